#pragma once

#include "core/history/value_table.h"

namespace regwatch::history {

/// Adds what the values of a register were in the history's period. `kept` is from the oldest time that may
/// be shown until now.
void addSamples(ValueTable& values, const HistoryQuery& query, const Period& kept, RegisterHistory& history);

} // namespace regwatch::history
