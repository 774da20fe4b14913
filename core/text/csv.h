#pragma once

#include <span>
#include <string>
#include <string_view>

namespace regwatch {

/// One field of RFC 4180 CSV. Text that a spreadsheet would run as a formula gets an apostrophe in front;
/// a plain negative number stays a number.
std::string csvField(std::string_view text);

/// Appends such fields, with their commas and a CRLF.
void appendCsvRow(std::string& out, std::span<const std::string_view> fields);

inline void appendCsvRow(std::string& out, std::initializer_list<std::string_view> fields)
{
    appendCsvRow(out, std::span(fields.begin(), fields.size()));
}

} // namespace regwatch
