#pragma once

#include "core/incidents/audiences.h"
#include "core/incidents/channel_edits.h"
#include "core/incidents/incident_record.h"
#include "core/registry/registry.h"

#include <functional>
#include <map>
#include <ranges>
#include <set>

namespace regwatch {

/// Holds the incidents and knows their registers. It has no rules. Each incident is a document of the
/// registry, and each entry names its incidents, so all of this can be rebuilt from there.
class IncidentTable {
public:
    static constexpr size_t mostClosed = 20'000;
    static constexpr Duration closedKeptFor = 400 * 24h;
    using Ids = std::set<IncidentId>;
    using Members = std::map<Slot, Audiences::Set>;

    explicit IncidentTable(Registry& registry);

    /// Null if there is none.
    const IncidentRecord* find(IncidentId id) const;
    const IncidentRecord& operator[](IncidentId id) const { return records_.at(id); }
    /// The slots of an open incident's registers, or of those in a channel's share.
    auto membersOf(const IncidentShare& share) const
    {
        const auto isShared = [wanted = audiences_.setOf(share.channel)](const Members::value_type& member) {
            return (member.second & wanted) == wanted;
        };
        return members_.at(share.id) | std::views::filter(isShared) | std::views::keys;
    }
    Audiences::Set channelsOf(IncidentId id, Slot member) const { return members_.at(id).at(member); }
    const Audiences& audiences() const { return audiences_; }
    bool holds(IncidentId id, Slot slot) const
    {
        return members_.contains(id) && members_.at(id).contains(slot);
    }
    size_t openCount() const { return members_.size(); }

    /// A muted one waits for nobody, so it does not count as unacknowledged.
    std::pair<qint64, qint64> openAndUnacknowledgedWithin(std::string_view branch) const;
    const Ids& openIn(const QByteArray& group) const;
    /// The open ones in which no register has a record of refreshes.
    const Ids& unrefreshed() const { return unrefreshed_; }
    const Ids& untold() const { return untold_; }
    Revision revision() const { return revision_; }
    /// For a change that shows in listings though no record has it, as a mute does.
    void touch() { revision_ = registry_.revisions().current(); }

    /// Whether mutes cover all its registers, however they were spelt.
    bool isMuted(const IncidentShare& share) const;
    /// As users see it.
    Incident describe(const IncidentShare& share) const;
    /// The open incidents as a channel knows them.
    QList<Incident> openFor(const QByteArray& channel) const;
    IncidentPage list(const IncidentQuery& query) const;

    IncidentId open(Incident::Kind kind, const QByteArray& group, Time now);
    IncidentId findOrOpen(Incident::Kind kind, const QByteArray& group, Time now);
    /// Calls `change(IncidentRecord&)`.
    template <typename Change>
    void change(IncidentId id, Change change)
    {
        IncidentRecord& record = records_.at(id);
        change(record);
        index(record);
        unsaved_.insert(id);
    }
    /// Calls `change(IncidentShare&)` for the whole and for the share of each of the channels, which is
    /// opened if need be.
    void changeShares(IncidentId id, Audiences::Set channels, Time now,
                      const std::function<void(IncidentShare&)>& change);
    /// Takes up a new configuration. A channel loses its share of an incident if it now matches other
    /// registers of it. Returns, for each open incident, the channels whose shares must be counted anew.
    std::map<IncidentId, Audiences::Set> adoptChannels(const ChannelEdits& edits);
    void addMember(IncidentId id, Slot slot);
    void removeMember(IncidentId id, Slot slot);
    void erase(IncidentId closed);
    /// Writes what has changed to the registry, and forgets the closed ones that are too old or too many.
    void save(WallTime now);

private:
    void index(IncidentRecord& record);
    bool touches(const IncidentRecord& record, std::string_view branch) const;

    Registry& registry_;
    Audiences audiences_;
    IncidentId lastId_ = 0;
    Revision revision_ = 0;
    std::map<IncidentId, IncidentRecord> records_;
    std::map<IncidentId, Members> members_; ///< of each open one
    std::map<QByteArray, Ids> openByGroup_;
    std::set<std::pair<WallTime, IncidentId>> closed_;
    Ids unrefreshed_;
    Ids untold_;
    Ids unsaved_;
};

} // namespace regwatch
