#pragma once

#include "core/base/history.h"

#include <QLocale>

namespace regwatch {

/// Like "99.982%", rounded down so that only a time without outages is 100%. A dash if no time counts.
QString availabilityText(const Uptime& time, const QLocale& locale);
/// A line for each child.
std::string availabilityCsv(const Availability& availability);

} // namespace regwatch
