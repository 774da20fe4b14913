#include "core/incidents/incident_table.h"

#include "core/base/names.h"

#include <ranges>

namespace regwatch {

namespace {

constexpr std::string_view incidentPrefix = "incident/";
constexpr std::string_view lastIdKey = "last-incident";
constexpr int searchedForRefusal = 1000;

std::string keyOf(IncidentId id)
{
    return std::string(incidentPrefix) + std::to_string(id);
}

/// An entry names such an incident itself. Each of the others is named by one of its findings.
bool isAboutSilence(Incident::Kind kind)
{
    return kind != Incident::Kind::Rule && kind != Incident::Kind::Failed;
}

} // namespace

IncidentTable::IncidentTable(Registry& registry)
    : registry_(registry), audiences_(registry.configuration().channels),
      lastId_(toBytes(registry.document(lastIdKey)).toUInt()), revision_(registry.revisions().current())
{
    const EntryTable& entries = registry.entries();
    for (Slot slot = 0; slot < entries.end(); ++slot) {
        const auto add = [&](IncidentId id) {
            if (id != 0)
                members_[id][slot] = audiences_.hearing(entries[slot].name());
        };
        add(entries[slot].incident);
        std::ranges::for_each(entries.extras(slot).findings, add, &Finding::incident);
    }
    for (const auto& [key, document] : registry.documents(incidentPrefix)) {
        const auto record = TaggedReader::read<IncidentRecord>(document);
        index(records_[record.id] = record);
    }
}

const IncidentRecord* IncidentTable::find(IncidentId id) const
{
    const auto record = records_.find(id);
    return record == records_.end() ? nullptr : &record->second;
}

const IncidentTable::Ids& IncidentTable::openIn(const QByteArray& group) const
{
    static const Ids none;
    const auto ids = openByGroup_.find(group);
    return ids == openByGroup_.end() ? none : ids->second;
}

bool IncidentTable::isMuted(const IncidentShare& share) const
{
    const auto covers = [this](std::string_view name) {
        return registry_.mutes().covers(name, registry_.time());
    };
    if (share.names.isEmpty() || registry_.mutes().ends().empty())
        return false;
    // The sample of names mostly spares a look at every member, but it may hold some that have left.
    const bool coversSample = std::ranges::all_of(share.names, covers, view);
    if (!share.isOpen() || (coversSample ? covers(view(share.branch + '.')) : share.count == share.affected))
        return coversSample;
    return std::ranges::all_of(membersOf(share), covers,
                               [this](Slot slot) { return registry_.entries()[slot].name(); });
}

Incident IncidentTable::describe(const IncidentShare& share) const
{
    Incident incident = share;
    const bool isPart = share.affected < records_.at(share.id).affected;
    if (isPart) // "3 of 25" would say that the other 22 are well
        incident.total = std::min(share.total, share.affected);
    if (!incident.isOpen())
        return incident;
    incident.muted = isMuted(share);
    Time lastRefused;
    for (const Slot slot : membersOf(share) | std::views::take(searchedForRefusal)) {
        if (const Extras& extras = registry_.entries().extras(slot); extras.refused > lastRefused)
            std::tie(lastRefused, incident.refusal) = std::tie(extras.refused, extras.refusal);
    }
    if (share.affected <= 1)
        return incident;
    if (!isPart && !incident.branch.isEmpty())
        incident.total = std::max(incident.total, registry_.watchedIn(view(incident.branch)));
    incident.names.clear();
    for (const Slot slot : membersOf(share)) {
        if (!NameSample::keepIfRoom(incident.names, registry_.entries()[slot].name()))
            break;
    }
    return incident;
}

QList<Incident> IncidentTable::openFor(const QByteArray& channel) const
{
    QList<Incident> open;
    for (const IncidentId id : members_ | std::views::keys) {
        records_.at(id).forEachShare([&](const IncidentShare& share) {
            if (share.channel == channel && share.isOpen())
                open.append(describe(share));
        });
    }
    return open;
}

IncidentPage IncidentTable::list(const IncidentQuery& query) const
{
    IncidentPage page;
    const auto end = query.before == 0 ? records_.end() : records_.lower_bound(query.before);
    for (const auto& [id, record] : std::ranges::subrange(records_.begin(), end) | std::views::reverse) {
        const auto unwanted = record.isOpen() ? IncidentQuery::State::Closed : IncidentQuery::State::Open;
        if (query.state == unwanted || !record.isWithin(view(query.within)) || record.opened > query.to ||
            (!record.isOpen() && record.closed < query.from) || !touches(record, view(query.branch)))
            continue;
        page.more = page.incidents.size() == query.limit;
        if (page.more)
            break;
        record.confine(page.incidents.emplaceBack(describe(record)), view(query.within));
    }
    return page;
}

std::pair<qint64, qint64> IncidentTable::openAndUnacknowledgedWithin(std::string_view branch) const
{
    std::pair<qint64, qint64> counts;
    for (const IncidentId id : members_ | std::views::keys) {
        if (const IncidentRecord& record = records_.at(id); record.isWithin(branch)) {
            ++counts.first;
            counts.second += record.acknowledged || isMuted(record) ? 0 : 1;
        }
    }
    return counts;
}

/// A closed incident no longer knows all its registers, so there it is enough that its branch holds this one.
bool IncidentTable::touches(const IncidentRecord& record, std::string_view branch) const
{
    if (isInBranch(view(record.branch), branch) || record.isWithin(branch))
        return true;
    if (record.kind == Incident::Kind::Server || !isInBranch(branch, view(record.branch)))
        return false;
    if (!record.isOpen())
        return !record.branch.isEmpty() || std::ranges::any_of(record.names, [&](const QByteArray& name) {
            return isInBranch(view(name), branch);
        });
    return std::ranges::any_of(members_.at(record.id) | std::views::keys, [&](Slot slot) {
        return isInBranch(registry_.entries()[slot].name(), branch);
    });
}

IncidentId IncidentTable::open(Incident::Kind kind, const QByteArray& group, Time now)
{
    const IncidentId id = ++lastId_;
    records_[id] = {{{id, kind}}};
    change(id, [&](IncidentRecord& record) {
        record.group = group;
        record.created = record.changed = now;
        record.firstDeadline = never;
    });
    return id;
}

IncidentId IncidentTable::findOrOpen(Incident::Kind kind, const QByteArray& group, Time now)
{
    const Ids& ids = openIn(group);
    const auto found = std::ranges::find(ids, kind, [this](IncidentId id) { return records_.at(id).kind; });
    return found != ids.end() ? *found : open(kind, group, now);
}

void IncidentTable::changeShares(IncidentId id, Audiences::Set channels, Time now,
                                 const std::function<void(IncidentShare&)>& change)
{
    this->change(id, [&](IncidentRecord& record) {
        audiences_.forEach(channels, [&](const Channel& channel) { change(record.openShare(channel, now)); });
        change(record);
    });
}

std::map<IncidentId, Audiences::Set> IncidentTable::adoptChannels(const ChannelEdits& edits)
{
    std::map<IncidentId, Audiences::Set> renewed;
    if (audiences_.channels() == registry_.configuration().channels)
        return renewed;
    const Audiences before = std::exchange(audiences_, Audiences(registry_.configuration().channels));
    QMap<QByteArray, Audiences::Set> placeByPresentName;
    for (const Channel& channel : before.channels())
        placeByPresentName[edits.value(channel.name, channel.name)] = before.setOf(channel.name);
    std::vector<Audiences::Set> earlierPlaces;
    for (const Channel& channel : audiences_.channels())
        earlierPlaces.push_back(placeByPresentName.value(channel.name));
    for (auto& [id, members] : members_) {
        Audiences::Set& changed = renewed[id];
        for (auto& [slot, channels] : members) {
            const Audiences::Set earlier =
                std::exchange(channels, audiences_.hearing(registry_.entries()[slot].name()));
            for (size_t place = 0; place < earlierPlaces.size(); ++place)
                changed[place] = changed[place] || channels[place] != (earlier & earlierPlaces[place]).any();
        }
    }
    for (const auto& [id, record] : records_) {
        if (record.shares.empty())
            continue;
        change(id, [&](IncidentRecord& changed) {
            for (IncidentShare& share : changed.shares)
                share.channel = edits.value(share.channel, share.channel);
            Audiences::Set& outdated = renewed[changed.id];
            std::erase_if(changed.shares, [&](const IncidentShare& share) {
                const Audiences::Set channel = audiences_.setOf(share.channel);
                if (!audiences_.hearsAll(share.channel,
                                         share.names + share.joined.names + share.returned.names))
                    outdated |= channel;
                return (channel & ~outdated).none();
            });
            for (IncidentShare& share : changed.shares)
                share.remind = audiences_.find(share.channel)->remind;
        });
    }
    std::erase_if(renewed, [this](const auto& entry) {
        return entry.second.none() || !members_.contains(entry.first);
    });
    return renewed;
}

void IncidentTable::addMember(IncidentId id, Slot slot)
{
    members_.at(id)[slot] = audiences_.hearing(registry_.entries()[slot].name());
    if (isAboutSilence(records_.at(id).kind)) {
        Q_ASSERT(registry_.entries()[slot].incident == 0);
        registry_.setIncident(slot, id);
    }
}

void IncidentTable::removeMember(IncidentId id, Slot slot)
{
    [[maybe_unused]] const size_t removed = members_.at(id).erase(slot);
    Q_ASSERT(removed == 1);
    if (registry_.entries()[slot].incident == id)
        registry_.setIncident(slot, 0);
}

void IncidentTable::erase(IncidentId closed)
{
    closed_.erase({records_.extract(closed).mapped().closed, closed});
    untold_.erase(closed);
    unsaved_.insert(closed);
}

void IncidentTable::save(WallTime now)
{
    while (!closed_.empty() && (closed_.size() > mostClosed || closed_.begin()->first < now - closedKeptFor))
        erase(closed_.begin()->second);
    if (unsaved_.empty())
        return;
    for (const IncidentId id : std::exchange(unsaved_, {}))
        registry_.putDocument(keyOf(id), find(id) ? toStored(records_.at(id)) : std::string());
    registry_.putDocument(lastIdKey, std::to_string(lastId_));
    revision_ = registry_.revisions().current();
}

void IncidentTable::index(IncidentRecord& record)
{
    std::erase_if(record.shares,
                  [](const IncidentShare& share) { return !share.isOpen() && !share.hasUntold(); });
    const auto include = [&](Ids& ids, bool wanted) {
        wanted ? void(ids.insert(record.id)) : void(ids.erase(record.id));
    };
    const bool open = record.isOpen();

    include(unrefreshed_,
            open && record.kind == Incident::Kind::Silent && !record.refreshed && !record.throwAway);
    include(untold_, record.hasUntold() || std::ranges::any_of(record.shares, &IncidentShare::hasUntold));
    include(openByGroup_[record.group], open);
    if (open) {
        members_.try_emplace(record.id);
        return;
    }
    if (openByGroup_[record.group].empty())
        openByGroup_.erase(record.group);
    Q_ASSERT(!members_.contains(record.id) || members_[record.id].empty());
    members_.erase(record.id);
    closed_.emplace(record.closed, record.id);
    record.shares.shrink_to_fit(); // a closed one is kept for over a year
}

} // namespace regwatch
