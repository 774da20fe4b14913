#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/server/device_body.h"

#include <ranges>

namespace regwatch {
namespace {

/// Takes the string at the start of `text`, with its quotes. Python's own form of a dictionary has single
/// ones.
std::string_view takeQuoted(std::string_view& text)
{
    size_t end = 1;
    while (end < text.size() && text[end] != text.front())
        end += text[end] == '\\' ? 2 : 1;
    const std::string_view quoted = text.substr(0, end + 1);
    text.remove_prefix(quoted.size());
    return quoted;
}

std::string unquoted(std::string_view quoted)
{
    try {
        if (quoted.find('\\') != std::string_view::npos)
            return std::string(JsonReader(quoted).string());
    } catch (const Error&) { // NOLINT(bugprone-empty-catch): it is then taken as it stands
    }
    return std::string(quoted.substr(1, quoted.size() - 2));
}

} // namespace

std::vector<std::string> namesInDeviceBody(std::string_view body)
{
    std::vector<std::string> names;
    int depth = 0;
    bool inRegisters = false;
    std::string_view lastQuoted;
    while (!body.empty() && names.size() < mostRefusedNames) {
        const char c = body.front();
        if (c == '"' || c == '\'') {
            lastQuoted = takeQuoted(body);
            continue;
        }
        body.remove_prefix(1);
        depth += c == '{' || c == '[' ? 1 : c == '}' || c == ']' ? -1 : 0;
        if (c == ':' && lastQuoted.size() > 2 && lastQuoted.size() < 6 * limits::nameBytes) {
            if (depth == 1)
                inRegisters = equalsIgnoringCase(unquoted(lastQuoted), "registers");
            else if (depth == 2 && inRegisters)
                names.push_back(unquoted(lastQuoted));
        }
        if (uchar(c) > ' ')
            lastQuoted = {};
    }
    return names;
}

std::vector<std::string> namesOf(std::span<const Command::Item> items)
{
    std::vector<std::string> names;
    for (const Command::Item& item : items | std::views::take(mostRefusedNames))
        names.emplace_back(item.name);
    return names;
}

} // namespace regwatch
