#pragma once

#include "ui/models/trace.h"
#include "ui/window/charts/time_chart.h"

namespace regwatch::ui {

/// A chart's axis and values for a trace, and for those that share its axis. It has no lines yet.
inline TimeChart::Spec specFor(const Trace& trace)
{
    TimeChart::Spec spec{.valueText = std::bind_front(&Trace::valueText, trace),
                         .startsAtZero = trace.isBoolean()};
    if (trace.isBoolean()) {
        spec.leastStep = 1;
        spec.markText = spec.valueText;
    }
    return spec;
}

} // namespace regwatch::ui
