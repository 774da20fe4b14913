#pragma once

#include "core/base/result.h"
#include "core/registry/entry.h"

#include <memory>

namespace regwatch {

class EntryTable;
class LongPoll;
class Service;

/// A listed entry as operators see it.
Row makeRow(const EntryTable& entries, Slot slot, Time now);

/// Answers with the next page of a snapshot, or of the changes after it. `then` may run before this returns.
std::weak_ptr<LongPoll> readRows(Service& service, const RowQuery& query, Then<RowPage> then);

} // namespace regwatch
