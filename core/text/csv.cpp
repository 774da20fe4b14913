#include "core/text/csv.h"

#include "core/base/text.h"

#include <algorithm>
#include <array>
#include <charconv>

namespace regwatch {
namespace {

bool isNegativeNumber(std::string_view text)
{
    double number = 0;
    return text.size() > 1 && text[0] == '-' && isDigit(text[1]) &&
           std::from_chars(text.begin(), text.end(), number).ptr == text.end();
}

bool looksLikeFormula(std::string_view text)
{
    // Spreadsheets skip leading spaces, and East Asian ones take the full-width signs too.
    constexpr std::array starts{"=", "+", "-", "@", "\t", "\r", "\n", "＝", "＋", "－", "＠"};
    text.remove_prefix(std::min(text.find_first_not_of(' '), text.size()));
    return std::ranges::any_of(starts, [&](const char* start) { return text.starts_with(start); }) &&
           !isNegativeNumber(text);
}

} // namespace

std::string csvField(std::string_view text)
{
    // A semicolon or a tab separates fields for some spreadsheets.
    const bool quoted = text.find_first_of(",;\"\t\r\n") != std::string_view::npos;
    std::string field = quoted ? "\"" : "";
    if (looksLikeFormula(text))
        field += '\'';
    for (const char c : text)
        field.append(c == '"' ? 2 : 1, c);
    if (quoted)
        field += '"';
    return field;
}

} // namespace regwatch
