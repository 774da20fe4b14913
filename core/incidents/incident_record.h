#pragma once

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

/// An incident with all that is needed to let it grow and to tell of it.
struct IncidentRecord : Incident {
    QByteArray group;  ///< only registers of the same group can join
    QByteArray extent; ///< the smallest branch that holds every register that ever joined
    // Whatever silenced its registers did so after the last write of any, and before the first deadline.
    Time lastHeard;
    Time firstDeadline;
    Duration longestTtl{};
    Time created;
    Time changed;           ///< when a register last joined or left, or the server's trouble last showed
    qint64 affected = 0;    ///< registers that ever joined
    bool refreshed = false; ///< one of them has a record of refreshes
    bool wasFlapping = false;

    // What the alerts have said of it, and what they have yet to.
    int timesTold = 0;
    Time toldAt;
    qint64 toldCount = 0;
    Time firstUntoldJoin;
    NameSample joined;
    NameSample returned;
    qint64 dismissed = 0;
    bool acknowledgementUntold = false;
    bool endUntold = false;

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

    bool hasUntold() const
    {
        return endUntold || acknowledgementUntold ||
               (isOpen() && (kind == Kind::Server || joined.count > 0 || returned.count > 0));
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
struct Stored<IncidentRecord> {
    static void fields(auto& field, auto& record)
    {
        field(1, record.id);
        field(2, record.kind);
        field(3, record.branch);
        field(4, record.count);
        field(5, record.total);
        field(6, record.names);
        field(7, record.opened);
        field(8, record.closed);
        field(9, record.acknowledged);
        field(10, record.throwAway);
        field(11, record.trouble);
        field(12, record.troubleLength);
        field(13, record.detail);
        field(14, record.group);
        field(15, record.lastHeard);
        field(16, record.firstDeadline);
        field(17, record.longestTtl);
        field(18, record.created);
        field(19, record.changed);
        field(20, record.affected);
        field(21, record.refreshed);
        field(22, record.wasFlapping);
        field(23, record.timesTold);
        field(24, record.toldAt);
        field(25, record.toldCount);
        field(26, record.firstUntoldJoin);
        field(27, record.joined.count);
        field(28, record.joined.names);
        field(29, record.returned.count);
        field(30, record.returned.names);
        field(31, record.dismissed);
        field(32, record.acknowledgementUntold);
        field(33, record.endUntold);
        field(34, record.extent);
        field(35, record.subject);
    }
};

} // namespace regwatch
