#pragma once

#include <QByteArray>
#include <QJsonValue>
#include <QMetaType>

#include <optional>
#include <type_traits>

namespace regwatch::client {

/// A JSON value, kept as text so that no key is reordered and no number rounded on its way.
class Json {
public:
    /// null
    Json() = default;
    Json(const QJsonValue& value);
    /// From a number, a bool, a string, a QJsonObject or a QJsonArray.
    template <typename T, typename = std::enable_if_t<std::is_constructible_v<QJsonValue, const T&>>>
    Json(const T& value) : Json(QJsonValue(value))
    {
    }
    /// Bytes could be a string or JSON: convert them to a QString, or use fromText().
    Json(const QByteArray&) = delete;

    /// Nothing unless `text` is one JSON value in UTF-8.
    static std::optional<Json> fromText(const QByteArray& text);

    /// Without space between its tokens.
    const QByteArray& text() const { return text_; }
    /// Sorts keys, and rounds numbers that fit neither a qint64 nor a double.
    QJsonValue toValue() const;
    bool isNull() const { return text_ == "null"; }

    friend bool operator==(const Json& a, const Json& b) { return a.text_ == b.text_; }
    friend bool operator!=(const Json& a, const Json& b) { return a.text_ != b.text_; }

private:
    friend struct CheckedJson;
    QByteArray text_ = QByteArrayLiteral("null");
};

} // namespace regwatch::client

Q_DECLARE_METATYPE(regwatch::client::Json)
