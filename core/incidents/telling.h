#pragma once

#include "core/base/alert.h"
#include "core/incidents/incident_table.h"

namespace regwatch {

/// When an alert should tell what is untold of an incident; `never` if it must wait for more to happen.
Time whenToTell(const IncidentTable& table, const Registry& registry, IncidentId id);

/// Makes the lines of an alert for each channel that is due one, and records that they were told. Those about
/// everything are under the empty name.
std::map<QByteArray, QList<AlertGroup>> tellWhatIsDue(IncidentTable& table, const Registry& registry,
                                                      Time now);

} // namespace regwatch
