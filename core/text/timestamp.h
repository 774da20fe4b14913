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

/// A time as people type it: RFC 3339, a local date with or without a time, "now", or how long ago, like
/// "7d". Throws an Error that shows these forms.
WallTime parseTypedTime(std::string_view text, WallTime now);
QDateTime toDateTime(WallTime time);

} // namespace regwatch
