#pragma once

#include "core/incidents/incident_table.h"

namespace regwatch {

/// What is wrong with a register.
struct Complaint {
    Incident::Kind kind = Incident::Kind::Silent;
    Time since;
    bool wasFlapping = false;
    QByteArray rule;
    std::string_view value;
};

enum class Departure : uint8_t {
    Returned, ///< all is well with it again
    Dismissed,
    Moved, ///< to an incident of another kind
};

/// Puts a register into the incident that shares its cause, or into a new one.
IncidentId joinIncident(IncidentTable& table, const Registry& registry, Slot slot, const Complaint& complaint,
                        Moment now);

/// Takes it out again, and closes the incident, as of `when`, if it was the last.
void leaveIncident(IncidentTable& table, const Registry& registry, IncidentId id, Slot slot,
                   Departure departure, Moment now, Time when);

/// Takes up a new configuration: a channel that is new, or matches other names, hears of what is open anew.
void shareOpenIncidents(IncidentTable& table, const Registry& registry, const ChannelEdits& edits,
                        Moment now);

/// Whether so many names are expiring after a single write that all such are taken for throw-away names.
bool isFlooded(const IncidentTable& table, Duration window, Time now);

} // namespace regwatch
