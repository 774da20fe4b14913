#include "core/notify/incident_mirror.h"

namespace regwatch {

namespace {

/// As Alertmanager asks of its clients, in case it restarts before it has passed the end on.
constexpr Duration endRepeatedFor = 5min;

} // namespace

QList<Incident> IncidentMirror::update(const IncidentTable& table, const QByteArray& channel,
                                       const QList<IncidentId>& firing, WallTime now)
{
    // After a restart only the ids are known. A record's names may be outside the channel, so they stay out.
    for (const IncidentId id : firing) {
        if (const IncidentRecord* record = table.find(id); record)
            known_.try_emplace(
                id, Incident{.id = id, .kind = record->kind, .opened = record->opened, .rule = record->rule});
    }
    for (auto& [id, incident] : known_) {
        if (incident.isOpen())
            incident.closed = now;
    }
    for (const Incident& incident : table.openFor(channel)) {
        if (!incident.muted)
            known_[incident.id] = incident;
    }
    std::erase_if(known_, [&](const auto& entry) {
        const Incident& incident = entry.second;
        return !incident.isOpen() && now - incident.closed > endRepeatedFor &&
               !std::ranges::binary_search(firing, incident.id);
    });

    QList<Incident> incidents;
    for (const auto& [id, incident] : known_)
        incidents.append(incident);
    return incidents;
}

QList<IncidentId> IncidentMirror::open() const
{
    QList<IncidentId> ids;
    for (const auto& [id, incident] : known_) {
        if (incident.isOpen())
            ids.append(id);
    }
    return ids;
}

} // namespace regwatch
