#pragma once

#include "core/incidents/incident_table.h"

namespace regwatch {

/// The incidents to send to a receiver that keeps its own list of them: the open ones, and those whose end it
/// may not know yet. Each update is complete, so the next one mends whatever either side has lost.
class IncidentMirror {
public:
    /// `firing` are the ones that the receiver last took as open. One that is muted, or no longer the
    /// channel's, counts as closed.
    QList<Incident> update(const IncidentTable& table, const QByteArray& channel,
                           const QList<IncidentId>& firing, WallTime now);
    /// Those that the last update gave as open, in rising order.
    QList<IncidentId> open() const;

private:
    std::map<IncidentId, Incident> known_;
};

} // namespace regwatch
