#include "core/notify/incident_mirror.h"

#include "core/text/alert_text.h"

namespace regwatch {

namespace {

/// As Alertmanager asks of its clients, in case it restarts before it has passed the end on.
constexpr Duration endRepeatedFor = 5min;

/// A record's names may be outside the channel, so they stay out.
MirroredIncident withoutNames(const IncidentRecord& record)
{
    return {{.id = record.id, .kind = record.kind, .opened = record.opened, .rule = record.rule},
            record.created};
}

bool hasUntoldEnd(const IncidentTable& table, const QByteArray& channel)
{
    return std::ranges::any_of(table.untold(), [&](IncidentId id) {
        return std::ranges::any_of(table[id].shares, [&](const IncidentShare& share) {
            return share.channel == channel && share.endUntold;
        });
    });
}

bool mayTellOfEnd(const AlertGroup& line)
{
    return line.closed || (line.incident == 0 && !isBadNews(line));
}

} // namespace

Notice IncidentMirror::update(const IncidentTracker& incidents, const QByteArray& channel,
                              const Outbox::Progress& progress, WallTime now)
{
    const IncidentTable& table = incidents.table();
    const auto isFiring = [&](IncidentId id) { return std::ranges::binary_search(progress.firing, id); };
    Notice notice{.alert = {.time = now}, .now = now, .lost = progress.lost};

    for (const IncidentId id : progress.firing) { // after a restart, only these ids are known
        if (const IncidentRecord* record = table.find(id))
            known_.try_emplace(id, withoutNames(*record));
    }
    for (auto& [id, incident] : known_) {
        if (incident.isOpen())
            incident.closed = now;
    }
    bool hasLaterEnd = !progress.problem.isEmpty() && hasUntoldEnd(table, channel);
    // The queue tells of all that began since the last update that was taken. What is still open follows.
    for (const Outbox::Message& message : incidents.outbox().unsentFor(channel) | std::views::reverse) {
        bool hasUnnamed = false; // an alert sums up the incidents for which it has no room
        for (const AlertGroup& line : message.alert.groups | std::views::filter(isBadNews)) {
            const IncidentRecord* record = table.find(line.incident);
            hasUnnamed |= !record;
            if (!record || isFiring(record->id))
                continue;
            MirroredIncident& incident = known_[record->id] = withoutNames(*record);
            incident.closed = now + pagesIfFiringFor;
            incident.missed = line;
        }
        hasLaterEnd |= std::ranges::any_of(message.alert.groups, mayTellOfEnd);
        notice.lost += hasUnnamed && hasLaterEnd && !progress.problem.isEmpty() ? 1 : 0;
    }
    for (const Incident& incident : table.openFor(channel)) {
        if (!incident.muted)
            known_[incident.id] = {incident, table[incident.id].created};
        else if (known_.contains(incident.id) && known_[incident.id].missed)
            known_.erase(incident.id);
    }
    std::erase_if(known_, [&](const auto& entry) {
        const Incident& incident = entry.second;
        return !incident.isOpen() && now - incident.closed > endRepeatedFor && !isFiring(incident.id);
    });

    for (const auto& [id, incident] : known_)
        notice.incidents.append(incident);
    return notice;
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
