#pragma once

#include "core/history/span_table.h"

namespace regwatch::history {

/// `known` is from the oldest kept until now.
Availability readAvailability(SpanTable& spans, const AvailabilityQuery& query, const Period& known);

} // namespace regwatch::history
