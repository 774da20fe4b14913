#pragma once

#include "core/base/event.h"
#include "core/json/json_writer.h"
#include "core/protocol/query.h"

// GET /events. Whatever reads text throws an Error if it is at fault.
namespace regwatch {

std::string_view eventTypeName(EventType type);
EventType parseEventType(std::string_view name);
std::string_view causeName(Cause cause);

void writeEvent(JsonWriter& writer, const Event& event);
std::string encodeEventPage(const EventPage& page);
EventPage decodeEventPage(std::string_view json);

EventQuery parseEventQuery(const Query& query);
std::string encodeEventQuery(const EventQuery& query);

} // namespace regwatch
