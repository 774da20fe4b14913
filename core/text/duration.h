#pragma once

#include "core/base/time.h"

#include <QString>

#include <string_view>

namespace regwatch {

/// Reads Go's form ("1h30m", "1.5s", "-2ms"), and also days, spaces and capitals. Empty text is zero, and
/// parts of a microsecond round up. Throws an Error that shows a right form.
Duration parseDuration(std::string_view text);

/// A duration that may not be negative. Zero stands for the default TTL, and the least is a millisecond.
Duration parseTtl(std::string_view text);
/// The same, but zero stays zero.
Duration parseTtlOrZero(std::string_view text);

/// A duration that must be more than zero.
Duration parseLength(std::string_view text);

/// The shortest exact form that Go and parseDuration() read: "10s", "1m30s", "250ms".
QString formatDuration(Duration duration);

} // namespace regwatch
