#include "core/json/json_writer.h"

#include "core/base/find_byte.h"
#include "core/base/text.h"

#include <array>
#include <charconv>
#include <cmath>

#include <boost/json/serialize.hpp>

namespace regwatch {
namespace {

template <typename Number>
JsonWriter& writeNumber(JsonWriter& writer, Number value)
{
    std::array<char, 32> digits{};
    return writer.raw({digits.data(), std::to_chars(digits.begin(), digits.end(), value).ptr});
}

} // namespace

JsonWriter& JsonWriter::key(std::string_view name)
{
    string(name);
    out_ += ':';
    needsComma_ = false;
    return *this;
}

JsonWriter& JsonWriter::raw(std::string_view json)
{
    if (needsComma_)
        out_ += ',';
    out_ += json;
    needsComma_ = true;
    return *this;
}

JsonWriter& JsonWriter::string(std::string_view text)
{
    if (hasByte(text, [](auto c) { return (c < ' ') | (c == '"') | (c == '\\'); }))
        return raw(boost::json::serialize(boost::json::string_view(text.data(), text.size())));
    open('"');
    out_ += text;
    return close('"');
}

JsonWriter& JsonWriter::integer(qint64 value)
{
    return writeNumber(*this, value);
}

JsonWriter& JsonWriter::number(double value)
{
    return std::isfinite(value) ? writeNumber(*this, value) : raw("null");
}

JsonWriter& JsonWriter::open(char bracket)
{
    if (needsComma_)
        out_ += ',';
    out_ += bracket;
    needsComma_ = false;
    return *this;
}

JsonWriter& JsonWriter::close(char bracket)
{
    out_ += bracket;
    needsComma_ = true;
    return *this;
}

QByteArray quoteJson(std::string_view text)
{
    std::string json;
    JsonWriter(json).string(text);
    return toBytes(json);
}

} // namespace regwatch
