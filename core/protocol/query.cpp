#include "core/protocol/query.h"

#include "core/base/error.h"
#include "core/base/names.h"
#include "core/base/text.h"

#include <algorithm>
#include <charconv>

namespace regwatch {
namespace {

char escapedByte(std::string_view encoded, size_t percent)
{
    const std::string_view digits = encoded.substr(percent + 1, 2);
    unsigned char byte = 0;
    if (digits.size() < 2 || std::from_chars(digits.begin(), digits.end(), byte, 16).ptr != digits.end()) {
        throw Error(Message::tr("the query has a malformed escape, \"%1\"; write a percent sign as %2")
                        .arg(excerpt(encoded.substr(percent, 3)), "%25"));
    }
    return char(byte);
}

std::string decodeComponent(std::string_view encoded)
{
    std::string decoded;
    decoded.reserve(encoded.size());
    for (size_t i = 0; i < encoded.size(); ++i) {
        if (encoded[i] != '%') {
            decoded += encoded[i] == '+' ? ' ' : encoded[i];
            continue;
        }
        decoded += escapedByte(encoded, i);
        i += 2;
    }
    return decoded;
}

} // namespace

Query::Query(std::string_view encoded)
{
    while (!encoded.empty()) {
        std::string_view parameter = takeUntil(encoded, '&');
        if (parameter.empty())
            continue;
        const std::string_view key = takeUntil(parameter, '=');
        parameters_.emplace_back(decodeComponent(key), decodeComponent(parameter));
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
    for (size_t at = encoded.find('%'); at != std::string_view::npos; at = encoded.find('%', at + 1))
        escapedByte(encoded, at);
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
