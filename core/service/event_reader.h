#pragma once

#include "core/base/event.h"
#include "core/base/result.h"

#include <memory>

namespace regwatch {

class LongPoll;
class Service;

/// Answers a query of the feed, from memory or from the store. `then` may run before this returns.
std::weak_ptr<LongPoll> readEvents(Service& service, const EventQuery& query, Then<EventPage> then);

} // namespace regwatch
