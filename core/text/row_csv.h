#pragma once

#include "core/base/row.h"

#include <string>

namespace regwatch {

/// Programs read both, so neither may change its columns.
enum class RowCsv : uint8_t {
    Listing, ///< of the command line: what consumers see, as JSON
    Export,  ///< of the window: every field, with strings as plain text
};

std::string csvHeadings(RowCsv layout);
/// `now` is the moment that the row's durations refer to.
void appendCsvLine(std::string& out, RowCsv layout, const Row& row, WallTime now);

/// The state's name, "missing" for a register on the missing list, or "expected".
inline std::string_view stateOrMissing(const Row& row)
{
    return row.missing ? "missing" : row.isOnlyExpected() ? "expected" : nameOf(row.state);
}

} // namespace regwatch
