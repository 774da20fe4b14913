#pragma once

#include "core/history/span_table.h"

namespace regwatch::history {

/// Adds the outages and marks of a register, and clips all its stretches to the period.
void addOutages(SpanTable& spans, std::string_view name, const Period& known, RegisterHistory& history);

} // namespace regwatch::history
