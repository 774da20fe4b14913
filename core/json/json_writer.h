#pragma once

#include <QByteArray>

#include <string>
#include <string_view>

namespace regwatch {

/// Appends JSON to a string, with the commas. Unlike QJsonDocument it can embed a value's text unchanged.
class JsonWriter {
public:
    explicit JsonWriter(std::string& out) : out_(out) {}

    JsonWriter& beginObject() { return open('{'); }
    JsonWriter& endObject() { return close('}'); }
    JsonWriter& beginArray() { return open('['); }
    JsonWriter& endArray() { return close(']'); }

    JsonWriter& key(std::string_view name);
    /// `json` must be one valid value.
    JsonWriter& raw(std::string_view json);
    /// `text` must be valid UTF-8.
    JsonWriter& string(std::string_view text);
    JsonWriter& boolean(bool value) { return raw(value ? "true" : "false"); }
    JsonWriter& integer(qint64 value);
    JsonWriter& number(double value);

private:
    JsonWriter& open(char bracket);
    JsonWriter& close(char bracket);

    std::string& out_;
    bool needsComma_ = false;
};

/// Text as a JSON string.
QByteArray quoteJson(std::string_view text);

} // namespace regwatch
