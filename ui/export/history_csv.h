#pragma once

#include "ui/export/csv_parts.h"
#include "ui/models/trace.h"

namespace regwatch::ui {

/// Every sample that the server has of these traces in a period, one trace after another.
CsvParts historyCsvParts(const QList<Trace>& traces, const Period& period);
/// A line for each child of a branch, as `regwatch report` prints it.
CsvParts availabilityCsvParts(const QByteArray& branch, const Period& period);

} // namespace regwatch::ui
