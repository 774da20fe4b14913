#pragma once

#include "core/base/time.h"

#include <QDateTime>

#include <string>
#include <string_view>

namespace regwatch {

/// RFC 3339 in UTC, to the millisecond: 2027-01-02T03:10:00.000Z.
std::string formatTimestamp(WallTime time);
/// Throws an Error unless the text is RFC 3339.
WallTime parseTimestamp(std::string_view text);

QDateTime toDateTime(WallTime time);

} // namespace regwatch
