#include "core/protocol/query.h"

#include "core/base/error.h"
#include "core/base/names.h"
#include "core/base/text.h"

#include <algorithm>
#include <array>

namespace regwatch {
namespace {

constexpr int notHex = -1;
constexpr auto hexDigits = [] {
    std::array<int16_t, 256> values{};
    values.fill(notHex);
    for (int16_t value = 0; value < 16; ++value)
        values["0123456789abcdef"[value]] = values["0123456789ABCDEF"[value]] = value;
    return values;
}();

/// Negative unless two hexadecimal digits follow the percent sign.
int escapedByte(std::string_view encoded, size_t percent)
{
    return percent + 2 < encoded.size()
               ? hexDigits[uchar(encoded[percent + 1])] * 16 | hexDigits[uchar(encoded[percent + 2])]
               : notHex;
}

} // namespace

std::string formDecoded(std::string_view encoded)
{
    std::string decoded(encoded);
    char* end = decoded.data();
    for (size_t at = 0; at < encoded.size(); ++at) {
        const int escaped = encoded[at] == '%' ? escapedByte(encoded, at) : notHex;
        *end++ = escaped >= 0 ? char(escaped) : encoded[at] == '+' ? ' ' : encoded[at];
        at += escaped >= 0 ? 2 : 0;
    }
    decoded.resize(size_t(end - decoded.data()));
    return decoded;
}

Query::Query(std::string_view encoded)
{
    while (!encoded.empty()) {
        std::string_view parameter = takeUntil(encoded, '&');
        if (parameter.empty())
            continue;
        const std::string_view key = takeUntil(parameter, '=');
        parameters_.emplace_back(formDecoded(key), formDecoded(parameter));
    }
}

std::optional<std::string_view> Query::value(std::string_view key) const
{
    for (auto parameter = parameters_.rbegin(); parameter != parameters_.rend(); ++parameter) {
        if (equalsIgnoringCase(parameter->first, key))
            return parameter->second;
    }
    return std::nullopt;
}

std::vector<std::string> Query::list(std::string_view key) const
{
    std::vector<std::string> parts;
    for (const auto& [name, value] : parameters_) {
        if (!equalsIgnoringCase(name, key))
            continue;
        for (std::string_view rest = value; !rest.empty();) {
            const QByteArrayView part = QByteArrayView(takeUntil(rest, ',')).trimmed();
            if (!part.isEmpty())
                parts.emplace_back(part.data(), size_t(part.size()));
        }
    }
    return parts;
}

std::vector<std::string> Query::names() const
{
    std::vector<std::string> names = list("names");
    for (const auto& [key, value] : parameters_) {
        if (equalsIgnoringCase(key, "name"))
            names.push_back(value);
    }
    std::ranges::for_each(names, checkName);
    std::ranges::sort(names);
    names.erase(std::unique(names.begin(), names.end()), names.end());
    return names;
}

void checkEscapes(std::string_view encoded)
{
    for (size_t at = 0; at < encoded.size(); ++at) {
        if (encoded[at] == '%' && escapedByte(encoded, at) < 0) {
            throw Error(Message::tr("the query has a malformed escape, \"%1\"; write a percent sign as %2")
                            .arg(excerpt(encoded.substr(at, 3)), "%25"));
        }
    }
}

void appendParameter(std::string& query, std::string_view key, std::string_view value)
{
    if (!query.empty())
        query += '&';
    query += key;
    query += '=';
    query += view(toBytes(value).toPercentEncoding());
}

} // namespace regwatch
