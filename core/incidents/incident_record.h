#pragma once

#include "core/base/configuration.h"
#include "core/base/incident.h"
#include "core/base/names.h"
#include "core/base/tagged.h"

namespace regwatch {

/// Some registers: how many, and a few of their names.
struct NameSample {
    qint64 count = 0;
    QList<QByteArray> names;

    void add(std::string_view name)
    {
        ++count;
        keepIfRoom(names, name);
    }

    /// The first is always kept, so that a line never goes without an example.
    static bool keepIfRoom(QList<QByteArray>& names, std::string_view name)
    {
        size_t bytes = name.size();
        for (const QByteArray& kept : std::as_const(names))
            bytes += size_t(kept.size());
        if (!names.isEmpty() && (names.size() == 5 || bytes > 512))
            return false;
        names.insert(std::ranges::upper_bound(std::as_const(names), name, {}, view), toBytes(name));
        return true;
    }
};

/// An incident as one audience knows it, and what the alerts have told that audience so far. A channel knows
/// only the registers that it matches, so for it an incident can begin later and end sooner.
struct IncidentShare : Incident {
    QByteArray channel; ///< empty for the whole incident
    Duration remind{};  ///< the channel's
    // Whatever silenced its registers did so after the last write of any, and before the first deadline.
    Time lastHeard;
    Time firstDeadline;
    Duration longestTtl{};
    Time created;
    Time changed;           ///< when a register last joined or left, or the server's trouble last showed
    qint64 affected = 0;    ///< registers that ever joined
    bool refreshed = false; ///< one of them has a record of refreshes
    bool wasFlapping = false;

    int timesTold = 0;
    Time toldAt;
    Time remindedAt;
    qint64 toldCount = 0;
    Time firstUntoldJoin;
    NameSample joined;
    NameSample returned;
    qint64 dismissed = 0;
    bool acknowledgementUntold = false;
    bool endUntold = false;

    bool needsReminders() const { return remind > 0s && isOpen() && !acknowledged; }
    bool hasUntold() const
    {
        return endUntold || acknowledgementUntold || needsReminders() ||
               (isOpen() && (kind == Kind::Server || joined.count > 0 || returned.count > 0));
    }
};

/// A whole incident, with all that is needed to let it grow and to tell of it.
struct IncidentRecord : IncidentShare {
    QByteArray group;                  ///< only registers of the same group can join
    QByteArray extent;                 ///< the smallest branch that holds every register that ever joined
    std::vector<IncidentShare> shares; ///< of the channels, until each has been told of its end

    /// Calls `visit` with the whole and with each channel's share.
    void forEachShare(auto visit) const
    {
        visit(*this);
        std::ranges::for_each(shares, visit);
    }
    void forEachShare(auto visit)
    {
        visit(*this);
        std::ranges::for_each(shares, visit);
    }

    /// The channel's share, which this opens if it has none or only a closed one.
    IncidentShare& openShare(const Channel& audience, Time now)
    {
        const auto found = std::ranges::find(shares, audience.name, &IncidentShare::channel);
        if (found == shares.end()) {
            const Incident known{
                .id = id, .kind = kind, .acknowledged = acknowledged, .throwAway = throwAway, .rule = rule};
            return shares.emplace_back(
                IncidentShare{known, audience.name, audience.remind, {}, never, {}, now, now});
        }
        if (!found->isOpen()) { // and the channel has not heard of that yet
            found->closed = {};
            found->count = 0;
            found->endUntold = false;
        }
        return *found;
    }

    /// Whether a token that is confined to the branch may know of it.
    bool isWithin(std::string_view tokenBranch) const { return isInBranch(view(extent), tokenBranch); }
    /// Takes out of an Incident or an AlertGroup the total of a branch that is wider than the token's.
    void confine(auto& shown, std::string_view tokenBranch) const
    {
        if (isInBranch(view(shown.branch), tokenBranch))
            return;
        shown.branch = extent.endsWith('.') ? extent.chopped(1) : extent;
        shown.total = affected;
    }
};

template <>
struct Stored<Acknowledgement> {
    static void fields(auto& field, auto& acknowledgement)
    {
        field(1, acknowledgement.time);
        field(2, acknowledgement.by);
        field(3, acknowledgement.note);
    }
};

template <>
struct Stored<IncidentShare> {
    static void fields(auto& field, auto& share)
    {
        field(1, share.id);
        field(2, share.kind);
        field(3, share.branch);
        field(4, share.count);
        field(5, share.total);
        field(6, share.names);
        field(7, share.opened);
        field(8, share.closed);
        field(9, share.acknowledged);
        field(10, share.throwAway);
        field(11, share.trouble);
        field(12, share.troubleLength);
        field(13, share.detail);
        field(14, share.subject);
        field(15, share.rule);
        field(16, share.value);
        field(17, share.channel);
        field(18, share.remind);
        field(19, share.lastHeard);
        field(20, share.firstDeadline);
        field(21, share.longestTtl);
        field(22, share.created);
        field(23, share.changed);
        field(24, share.affected);
        field(25, share.refreshed);
        field(26, share.wasFlapping);
        field(27, share.timesTold);
        field(28, share.toldAt);
        field(29, share.remindedAt);
        field(30, share.toldCount);
        field(31, share.firstUntoldJoin);
        field(32, share.joined.count);
        field(33, share.joined.names);
        field(34, share.returned.count);
        field(35, share.returned.names);
        field(36, share.dismissed);
        field(37, share.acknowledgementUntold);
        field(38, share.endUntold);
    }
};

template <>
struct Stored<IncidentRecord> {
    static void fields(auto& field, auto& record)
    {
        Stored<IncidentShare>::fields(field, record);
        field(60, record.group);
        field(61, record.extent);
        field(62, record.shares);
    }
};

} // namespace regwatch
