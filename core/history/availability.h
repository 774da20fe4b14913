#pragma once

#include "core/history/span_table.h"

namespace regwatch::history {

/// `known` is from the oldest kept until now.
Availability readAvailability(SpanTable& spans, const AvailabilityQuery& query, const Period& known);

/// Adds the outages and marks of a register, and clips all its stretches to the period.
void addOutages(SpanTable& spans, std::string_view name, const Period& known, RegisterHistory& history);

/// The period of a query, with its defaults filled in.
Period filledIn(const Period& asked, const Period& known);

} // namespace regwatch::history
