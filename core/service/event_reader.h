#pragma once

#include "core/base/event.h"
#include "core/base/result.h"

#include <functional>
#include <memory>

namespace regwatch {

class LongPoll;
class Service;

/// Counts so many bytes against a budget for as long as its result exists, or throws an Error.
using Reserve = std::function<std::shared_ptr<void>(size_t bytes)>;

/// Answers a query of the feed, from memory or from the store. `then` may run before this returns. A page
/// that takes several turns of the event loop is accounted for with `reserve`.
std::weak_ptr<LongPoll> readEvents(Service& service, const EventQuery& query, Then<EventPage> then,
                                   Reserve reserve = {});

} // namespace regwatch
