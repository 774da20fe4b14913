#pragma once

#include "core/base/event.h"
#include "core/json/json_writer.h"
#include "core/protocol/query.h"

// GET /events. Whatever reads text throws an Error if it is at fault.
namespace regwatch {

void writeEvent(JsonWriter& writer, const Event& event);
std::string encodeEventPage(const EventPage& page);
EventPage decodeEventPage(std::string_view json);

EventQuery parseEventQuery(const Query& query);
std::string encodeEventQuery(const EventQuery& query);

} // namespace regwatch
