#pragma once

#include "core/base/status.h"
#include "core/json/json_writer.h"

// GET /stats, GET /operator/history and alerts. Whatever reads text throws an Error if it is at fault.
namespace regwatch {

std::string encodeStatus(const Status& status);
Status decodeStatus(std::string_view json);

std::string encodeChartSamples(const QList<Sample>& samples);
QList<Sample> decodeChartSamples(std::string_view json);

/// "5m", "1h" or "24h", in any form of those durations. Empty text is five minutes.
Span parseSpan(std::string_view text);

/// Writes the alert's members into an object that is already open.
void writeAlert(JsonWriter& writer, const Alert& alert);
Alert decodeAlert(std::string_view json);

} // namespace regwatch
