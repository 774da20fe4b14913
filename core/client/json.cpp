#include "core/base/error.h"
#include "core/client/device_protocol.h"
#include "core/json/json_reader.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace regwatch::client {

// QJsonDocument holds only arrays and objects, so a value goes through it inside an array.
Json::Json(const QJsonValue& value)
    : text_(QJsonDocument(QJsonArray{value}).toJson(QJsonDocument::Compact).sliced(1).chopped(1))
{
}

QJsonValue Json::toValue() const
{
    return QJsonDocument::fromJson('[' + text_ + ']').array().at(0);
}

std::optional<Json> Json::fromText(const QByteArray& text)
{
    try {
        return CheckedJson::from(view(compactJson(view(text))));
    } catch (const Error&) {
        return std::nullopt;
    }
}

} // namespace regwatch::client
