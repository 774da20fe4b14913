// Registers share an incident if they share a branch and fell silent together: none was heard after another
// had missed its deadline. So a dead gateway's sensors find each other however far apart they expire, while a
// death that comes later is an incident of its own, with its own first alert.
#include "core/incidents/grouping.h"

#include "core/base/error.h"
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
constexpr int windowsThatWaveLasts = 30;

// No branch starts with a control character.
const QByteArray floodGroup = "\nflood";
const QByteArray overflowGroup = "\noverflow";
constexpr char deviceMark = '\t'; ///< in front of a device's name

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

/// Empty unless the group is that of one device.
std::string_view deviceOf(const IncidentRecord& record)
{
    return record.group.startsWith(deviceMark) ? view(record.group).substr(1) : std::string_view();
}

void countIn(IncidentShare& share, std::string_view device, const Registry& registry, Slot slot,
             const Complaint& complaint, Moment now)
{
    const Entry& entry = registry.entries()[slot];
    const std::string_view name = entry.name();
    const bool isFirst = ++share.affected == 1;
    share.branch = toBytes(isFirst ? name : device.empty() ? commonBranch(name, view(share.branch)) : device);
    const bool hasBranch = !isFirst && !share.branch.isEmpty();
    const qint64 watched =
        device.empty() ? registry.watchedIn(view(share.branch)) : registry.watchedOfDevice(device);
    share.total = std::max(share.count + 1, hasBranch ? watched : 0);
    ++share.count;
    NameSample::keepIfRoom(share.names, name);
    share.rule = complaint.rule;
    share.value =
        isFirst && !entry.sliding ? excerpt(complaint.value).toUtf8() : QByteArray(); // sessions are secret
    if (complaint.since < share.firstDeadline) {
        share.firstDeadline = complaint.since;
        share.opened = now.wall - (now.time - complaint.since);
    }
    share.lastHeard = std::max(share.lastHeard, registry.entries().lastHeard(slot));
    share.longestTtl = std::max(share.longestTtl, entry.finiteTtl());
    share.changed = now.time;
    share.wasFlapping = complaint.wasFlapping && (share.wasFlapping || isFirst);
    const bool isSilence = share.kind == Incident::Kind::Silent || share.kind == Incident::Kind::Unseen;
    if (const BlindSpot* spot = isSilence ? registry.excuseFor(slot) : nullptr)
        share.trouble = spot->cause;
    if (share.joined.count == 0)
        share.firstUntoldJoin = now.time;
    if (entry.refreshed && !std::exchange(share.refreshed, true))
        share.joined.names.clear(); // so that the alert names this one
    share.joined.add(name);
}

void add(IncidentTable& table, const Registry& registry, IncidentId id, Slot slot, const Complaint& complaint,
         Moment now)
{
    const std::string_view name = registry.entries()[slot].name();
    table.addMember(id, slot);
    table.change(id, [&](IncidentRecord& record) {
        record.extent = toBytes(record.affected == 0 ? name : smallestBranchOf(name, view(record.extent)));
    });
    table.changeShares(id, table.channelsOf(id, slot), now.time, [&](IncidentShare& share) {
        countIn(share, deviceOf(table[id]), registry, slot, complaint, now);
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
        auto members = table.membersOf(table[id]);
        for (const Slot slot : std::vector(members.begin(), members.end())) {
            table.removeMember(id, slot);
            add(table, registry, flood, slot, {.since = registry.entries().silentSince(slot)}, now);
        }
        table.change(id, [&](IncidentRecord& record) {
            record.forEachShare([&](IncidentShare& share) { share.closed = now.wall; });
        });
        if (table[id].timesTold == 0)
            table.erase(id);
    }
    return true;
}

bool sharesCause(const IncidentRecord& record, const Registry& registry, Slot slot, Time since,
                 Duration window)
{
    const EntryTable& entries = registry.entries();
    const Entry& entry = entries[slot];
    switch (record.kind) {
    case Incident::Kind::Silent:
    case Incident::Kind::Unseen:
        if (!deviceOf(record).empty()) {
            // A blind spot hides when a register stopped, so it joins whatever its device has had since.
            const BlindSpot* spot = registry.excuseFor(slot);
            if (entry.cause == Cause::Offline || (spot && record.created >= spot->from))
                return true;
            // The registers of one device stop within about an interval, and so well within a TTL.
            return entries.lastHeard(slot) < record.lastHeard + record.longestTtl * 2 / 5 + window &&
                   since > record.lastHeard - window / 2;
        }
        // Among names that never return, a real device would wait for an update and never see its incident
        // close.
        if (entry.refreshed && !record.refreshed && record.timesTold > 0)
            return false;
        return entry.updated < record.firstDeadline + window / 2 && since > record.lastHeard - window / 2;
    case Incident::Kind::Rule: // sensors that feel the same thing report it within a TTL
        return record.timesTold == 0 ||
               (!record.acknowledged &&
                since < record.firstDeadline + std::min(entry.ttl, windowsThatWaveLasts * window));
    case Incident::Kind::Failed:
        return record.timesTold == 0;
    case Incident::Kind::Flapping:
    case Incident::Kind::Server:
        break;
    }
    return true;
}

IncidentId choose(IncidentTable& table, const Registry& registry, Slot slot, const Complaint& complaint,
                  Moment now)
{
    const Entry& entry = registry.entries()[slot];
    const Incident::Kind kind = complaint.kind;
    const Duration window = registry.policy().alertWindow;
    const bool mayBeThrowAway = kind == Incident::Kind::Silent && !entry.refreshed;
    if (mayBeThrowAway && isFlooded(table, window, now.time))
        return table.findOrOpen(kind, floodGroup, now.time);

    const QByteArray ofRule = complaint.rule.isEmpty() ? QByteArray() : '\n' + complaint.rule;
    const QByteArray& device = registry.entries().extras(slot).device;
    const bool isOfDevice =
        !device.isEmpty() && (kind == Incident::Kind::Silent || kind == Incident::Kind::Flapping);
    const QByteArray group = isOfDevice ? deviceMark + device : groupOf(registry, entry.name()) + ofRule;
    for (const IncidentId id : newest(table.openIn(group))) {
        if (table[id].kind == kind && sharesCause(table[id], registry, slot, complaint.since, window))
            return id;
    }
    if (mayBeThrowAway && noticeFlood(table, registry, group, now))
        return table.findOrOpen(kind, floodGroup, now.time);
    if (table.openCount() >= mostOpenIncidents)
        return table.findOrOpen(kind, overflowGroup + ofRule, now.time);
    return table.open(kind, group, now.time);
}

} // namespace

IncidentId joinIncident(IncidentTable& table, const Registry& registry, Slot slot, const Complaint& complaint,
                        Moment now)
{
    const IncidentId id = choose(table, registry, slot, complaint, now);
    add(table, registry, id, slot, complaint, now);
    return id;
}

void leaveIncident(IncidentTable& table, const Registry& registry, IncidentId id, Slot slot,
                   Departure departure, Moment now, Time when)
{
    const Audiences::Set channels = table.channelsOf(id, slot);
    table.removeMember(id, slot);
    table.changeShares(id, channels, now.time, [&](IncidentShare& share) {
        if (departure == Departure::Returned)
            share.returned.add(registry.entries()[slot].name());
        share.dismissed += departure == Departure::Dismissed ? 1 : 0;
        if (--share.count == 0 || !share.throwAway) // for a flood, it is when the last name joined
            share.changed = std::max(share.changed, when);
        if (share.count > 0)
            return;
        share.closed = now.wall - (now.time - share.changed);
        share.count = std::min(share.affected, share.total); // some may have joined twice
        share.endUntold = share.timesTold > 0 && share.returned.count + share.dismissed > 0;
    });
}

void shareOpenIncidents(IncidentTable& table, const Registry& registry, const ChannelEdits& edits, Moment now)
{
    for (const auto& renewed : table.adoptChannels(edits)) {
        table.change(renewed.first, [&](IncidentRecord& record) {
            const Complaint complaint{record.kind, record.firstDeadline, record.wasFlapping, record.rule,
                                      view(record.value)};
            for (const Slot slot : table.membersOf(record)) {
                const Audiences::Set channels = table.channelsOf(record.id, slot) & renewed.second;
                table.audiences().forEach(channels, [&](const Channel& channel) {
                    countIn(record.openShare(channel, now.time), deviceOf(record), registry, slot, complaint,
                            now);
                });
            }
        });
    }
}

bool isFlooded(const IncidentTable& table, Duration window, Time now)
{
    const IncidentTable::Ids& flood = table.openIn(floodGroup);
    return !flood.empty() && table[*flood.begin()].changed > now - windowsThatFloodLasts * window;
}

} // namespace regwatch
