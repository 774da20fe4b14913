// Registers share an incident if they share a branch and fell silent together: none was heard after another
// had missed its deadline. So a dead gateway's sensors find each other however far apart they expire, while a
// death that comes later is an incident of its own, with its own first alert.
#include "core/incidents/grouping.h"

#include "core/base/names.h"

#include <ranges>

namespace regwatch {

namespace {

/// A branch with more registers is taken for a gateway, and a smaller one for a device behind a gateway.
constexpr qint64 mostRegistersOfDevice = 8;
constexpr size_t mostOpenIncidents = 10'000;
/// How many of the newest open incidents are looked at, which bounds the work for one register.
constexpr int candidates = 32;

// It is a flood if incidents of names that were written once fill an alert, or keep causing alerts.
constexpr size_t mostUntoldLoneNames = 10;
constexpr size_t mostAlertsOfUnrefreshed = 5;
constexpr int windowsThatAlertsCount = 360;
constexpr int windowsThatFloodLasts = 30;

// No branch starts with a control character.
const QByteArray floodGroup = "\nflood";
const QByteArray overflowGroup = "\noverflow";

auto newest(const IncidentTable::Ids& ids)
{
    return ids | std::views::reverse | std::views::take(candidates);
}

std::string_view firstPart(std::string_view name)
{
    return name.substr(0, name.find('.'));
}

/// Only branches of up to two parts, since the registry counts no others.
std::string_view commonBranch(std::string_view name, std::string_view other)
{
    for (const std::string_view branch : {topBranch(name), firstPart(name)}) {
        if (!branch.empty() && isInBranch(other, branch))
            return branch;
    }
    return {};
}

QByteArray groupOf(const Registry& registry, std::string_view name)
{
    const std::string_view top = topBranch(name);
    return toBytes(!top.empty() && registry.watchedIn(top) > mostRegistersOfDevice ? top : firstPart(name));
}

void add(IncidentTable& table, const Registry& registry, IncidentId id, Slot slot, Moment now,
         bool wasFlapping = false)
{
    const Entry& entry = registry.entries()[slot];
    const std::string_view name = entry.name();
    const Time deadline = std::min(registry.entries().silentSince(slot), now.time);
    table.addMember(id, slot);
    table.change(id, [&](IncidentRecord& record) {
        record.branch = toBytes(++record.affected == 1 ? name : commonBranch(name, view(record.branch)));
        record.extent = toBytes(record.affected == 1 ? name : smallestBranchOf(name, view(record.extent)));
        const bool hasBranch = record.affected > 1 && !record.branch.isEmpty();
        record.total = std::max(record.count + 1, hasBranch ? registry.watchedIn(view(record.branch)) : 0);
        ++record.count;
        NameSample::keepIfRoom(record.names, name);
        if (deadline < record.firstDeadline) {
            record.firstDeadline = deadline;
            record.opened = now.wall - (now.time - deadline);
        }
        record.lastHeard = std::max(record.lastHeard, entry.updated);
        record.longestTtl = std::max(record.longestTtl, entry.ttl);
        record.changed = now.time;
        record.wasFlapping = wasFlapping && (record.wasFlapping || record.affected == 1);
        if (const BlindSpot* spot = registry.blindSpots().between(entry.updated, deadline);
            spot && record.kind == Incident::Kind::Silent)
            record.trouble = spot->cause;
        if (record.joined.count == 0)
            record.firstUntoldJoin = now.time;
        if (entry.refreshed && !std::exchange(record.refreshed, true))
            record.joined.names.clear(); // so that the alert names this one
        record.joined.add(name);
    });
}

/// Starts the incident of a flood if there is one. It takes over those of lone names that no alert has told
/// of yet, and those of such names in `group`, where the flood comes from.
bool noticeFlood(IncidentTable& table, const Registry& registry, const QByteArray& group, Moment now)
{
    std::vector<IncidentId> absorbed;
    size_t lone = 0;
    std::set<Time> alerts;
    for (const IncidentId id : newest(table.unrefreshed())) {
        const IncidentRecord& record = table[id];
        const bool isLone =
            record.timesTold == 0 && registry.watchedIn(view(record.group)) <= mostRegistersOfDevice;
        lone += isLone ? 1 : 0;
        if (record.timesTold > 0 &&
            record.created > now.time - windowsThatAlertsCount * registry.policy().alertWindow)
            alerts.insert(record.toldAt);
        if ((isLone || record.group == group) && !record.acknowledged)
            absorbed.push_back(id);
    }
    if (lone < mostUntoldLoneNames && alerts.size() < mostAlertsOfUnrefreshed)
        return false;
    const IncidentId flood = table.findOrOpen(Incident::Kind::Silent, floodGroup, now.time);
    table.change(flood, [](IncidentRecord& record) { record.throwAway = true; });
    for (const IncidentId id : absorbed) {
        for (const Slot slot : std::set(table.membersOf(id))) {
            table.removeMember(id, slot);
            add(table, registry, flood, slot, now);
        }
        table.change(id, [&](IncidentRecord& record) { record.closed = now.wall; });
        if (table[id].timesTold == 0)
            table.erase(id);
    }
    return true;
}

IncidentId choose(IncidentTable& table, const Registry& registry, Slot slot, Incident::Kind kind, Moment now)
{
    const Entry& entry = registry.entries()[slot];
    const Duration window = registry.policy().alertWindow;
    const bool mayBeThrowAway = kind == Incident::Kind::Silent && !entry.refreshed;
    if (mayBeThrowAway && isFlooded(table, window, now.time))
        return table.findOrOpen(kind, floodGroup, now.time);

    const QByteArray group = groupOf(registry, entry.name());
    for (const IncidentId id : newest(table.openIn(group))) {
        const IncidentRecord& record = table[id];
        const bool together = entry.updated < record.firstDeadline + window / 2 &&
                              registry.entries().silentSince(slot) > record.lastHeard - window / 2;
        // Among names that never return, a real device would wait for an update and never see its incident
        // close.
        const bool wouldBeBuried = entry.refreshed && !record.refreshed && record.timesTold > 0;
        if (record.kind == kind && (kind == Incident::Kind::Flapping || (together && !wouldBeBuried)))
            return id;
    }
    if (mayBeThrowAway && noticeFlood(table, registry, group, now))
        return table.findOrOpen(kind, floodGroup, now.time);
    if (table.openCount() >= mostOpenIncidents)
        return table.findOrOpen(kind, overflowGroup, now.time);
    return table.open(kind, group, now.time);
}

} // namespace

void joinIncident(IncidentTable& table, const Registry& registry, Slot slot, Incident::Kind kind,
                  bool wasFlapping, Moment now)
{
    add(table, registry, choose(table, registry, slot, kind, now), slot, now, wasFlapping);
}

bool isFlooded(const IncidentTable& table, Duration window, Time now)
{
    const IncidentTable::Ids& flood = table.openIn(floodGroup);
    return !flood.empty() && table[*flood.begin()].changed > now - windowsThatFloodLasts * window;
}

} // namespace regwatch
