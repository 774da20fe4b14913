#pragma once

#include "core/base/history.h"
#include "core/json/json_writer.h"
#include "core/protocol/query.h"

// GET /history and GET /availability. Whatever reads text throws an Error if it is at fault.
namespace regwatch {

/// The parameters "from" and "to". A date alone is the start of that day.
Period parsePeriod(const Query& query, WallTime now);
void appendPeriod(std::string& query, const Period& period);

HistoryQuery parseHistoryQuery(const Query& query, WallTime now);
std::string encodeHistoryQuery(const HistoryQuery& query);
void writeValueSample(JsonWriter& writer, const ValueSample& sample);
std::string encodeRegisterHistory(const RegisterHistory& history);
RegisterHistory decodeRegisterHistory(std::string_view json);

AvailabilityQuery parseAvailabilityQuery(const Query& query, WallTime now);
std::string encodeAvailabilityQuery(const AvailabilityQuery& query);
std::string encodeAvailability(const Availability& availability);
Availability decodeAvailability(std::string_view json);

} // namespace regwatch
