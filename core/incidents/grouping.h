#pragma once

#include "core/incidents/incident_table.h"

namespace regwatch {

/// Puts a silent or flapping register into the incident that shares its cause, or into a new one.
void joinIncident(IncidentTable& table, const Registry& registry, Slot slot, Incident::Kind kind,
                  bool wasFlapping, Moment now);

/// Whether so many names are expiring after a single write that all such are taken for throw-away names.
bool isFlooded(const IncidentTable& table, Duration window, Time now);

} // namespace regwatch
