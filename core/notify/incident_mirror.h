#pragma once

#include "core/incidents/incident_tracker.h"
#include "core/notify/notice.h"

namespace regwatch {

/// The incidents to send to a receiver that keeps its own list of them: the open ones, those that it has
/// missed, and those whose end it may not know yet. Each update is complete, so the next one mends whatever
/// either side has lost.
class IncidentMirror {
public:
    /// Stands for all alerts in the channel's queue. An incident that is muted, or no longer the channel's,
    /// counts as closed.
    Notice update(const IncidentTracker& incidents, const QByteArray& channel,
                  const Outbox::Progress& progress, WallTime now);
    /// Those that the last update gave as open, in rising order.
    QList<IncidentId> open() const;

private:
    std::map<IncidentId, MirroredIncident> known_;
};

} // namespace regwatch
