#include "core/protocol/heartbeat_parameters.h"

#include "core/base/text.h"
#include "core/protocol/query.h"

#include <cctype>

namespace regwatch {
namespace {

bool startsWithKey(std::string_view text)
{
    const auto* const end = std::ranges::find_if(
        text, [](uchar c) { return std::isalnum(c) == 0 && c != '_' && c != '-' && c != '.'; });
    return end != text.begin() && end != text.end() && *end == '=';
}

/// A second "?" before the token counts as "&", or the token would become a part of the value.
std::string_view takeParameter(std::string_view& form)
{
    const auto isSeparator = [form](size_t at) {
        return form[at] == '&' ||
               ((form[at] == '?' || form[at] == ';') && equalsIgnoringCase(form.substr(at + 1, 6), "token="));
    };
    size_t end = 0;
    while (end < form.size() && !isSeparator(end))
        ++end;
    const std::string_view parameter = form.substr(0, end);
    form.remove_prefix(std::min(end + 1, form.size()));
    return parameter;
}

} // namespace

HeartbeatParameters::HeartbeatParameters(std::string_view query, std::string_view body)
{
    readEncoded(query);
    const QByteArrayView trimmed = QByteArrayView(withoutByteOrderMark(body)).trimmed();
    body = {trimmed.data(), size_t(trimmed.size())};
    if (!(startsWithKey(body) && readEncoded(body)) && !(body.starts_with("--") && readMultipart(body)))
        otherBody = body;
}

std::optional<std::string>* HeartbeatParameters::find(std::string_view key)
{
    for (const auto& [name, parameter] :
         {std::pair("value", &value), {"ttl", &ttl}, {"unit", &unit}, {"token", &token}}) {
        if (equalsIgnoringCase(key, name))
            return parameter;
    }
    return nullptr;
}

bool HeartbeatParameters::readEncoded(std::string_view form)
{
    bool found = false;
    while (!form.empty()) {
        std::string_view text = takeParameter(form);
        if (auto* const parameter = text.find('=') < text.size() ? find(takeUntil(text, '=')) : nullptr) {
            *parameter = formDecoded(text);
            found = true;
        }
    }
    return found;
}

/// As `curl -F` sends it. The first line is the boundary.
bool HeartbeatParameters::readMultipart(std::string_view form)
{
    constexpr size_t longestBoundary = 72;
    constexpr std::string_view nameStart = "; name=\"";
    const size_t lineEnd = form.substr(0, longestBoundary + 2).find("\r\n");
    if (lineEnd == std::string_view::npos)
        return false;
    const std::string boundary = "\r\n" + std::string(form.substr(0, lineEnd));
    bool found = false;
    for (size_t end = 0; (end = form.find(boundary)) != std::string_view::npos; form.remove_prefix(end + 2)) {
        const std::string_view part = form.substr(0, end);
        const size_t headEnd = part.find("\r\n\r\n");
        const size_t name = part.find(nameStart);
        if (headEnd == std::string_view::npos || name > headEnd)
            continue;
        std::string_view rest = part.substr(name + nameStart.size());
        if (auto* const parameter = find(takeUntil(rest, '"'))) {
            *parameter = part.substr(headEnd + 4);
            found = true;
        }
    }
    return found;
}

} // namespace regwatch
