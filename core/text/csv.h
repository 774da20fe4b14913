#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <utility>

namespace regwatch {

/// One field of RFC 4180 CSV. Text that a spreadsheet would run as a formula gets an apostrophe in front;
/// a plain negative number stays a number.
std::string csvField(std::string_view text);

/// Appends a field with the text of each item, with their commas and a CRLF.
template <typename Items = std::initializer_list<std::string_view>, typename TextOf = std::identity>
void appendCsvRow(std::string& out, const Items& items, TextOf textOf = {})
{
    const char* separator = "";
    for (const auto& item : items)
        out.append(std::exchange(separator, ",")).append(csvField(std::invoke(textOf, item)));
    out += "\r\n";
}

} // namespace regwatch
