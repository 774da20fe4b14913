#pragma once

#include "core/base/action.h"
#include "core/base/event.h"
#include "core/base/incident.h"

namespace regwatch {

/// The numbers are stored.
enum class State : uint8_t {
    Active,
    Expired, ///< in its grace period
    Removed, ///< past its grace period; operators see it only while it is on the missing list
};

constexpr std::string_view nameOf(State value)
{
    switch (value) {
    case State::Active:
        return "active";
    case State::Expired:
        return "expired";
    case State::Removed:
        return "removed";
    }
    return {};
}

/// Whether a TTL is so long that it stands for none.
constexpr bool isEndless(Duration ttl)
{
    return ttl >= std::chrono::years(100);
}

/// A small number that stands for a register while the server knows it. Afterwards it may be given to
/// another name; the lowest free one is always used, so the ids of N registers stay near N.
using RowId = uint32_t;

/// Something wrong in what a device sent: its value breaks a rule, or its job has failed.
struct Finding {
    /// The numbers are stored.
    enum class Stage : uint8_t {
        Pending, ///< the rule's condition holds, but has not for long enough
        Broken,
        Ending,    ///< it is fine again, but has not been for long enough to end the incident
        Repeating, ///< as Pending, for a rule about unchanged values. That is normal, so no row has it.
    };

    QByteArray rule; ///< empty for a failed job
    Stage stage = Stage::Pending;
    IncidentId incident = 0;

    bool operator==(const Finding&) const = default;
};

constexpr std::string_view nameOf(Finding::Stage stage)
{
    switch (stage) {
    case Finding::Stage::Pending:
        return "pending";
    case Finding::Stage::Broken:
        return "broken";
    case Finding::Stage::Ending:
        return "ending";
    case Finding::Stage::Repeating:
        return "repeating";
    }
    return {};
}

/// A register as operators see it. Times are distances from the moment its page was made.
struct Row {
    RowId id = 0;
    State state = State::Active;
    Cause cause = Cause::None; ///< of the expiry
    bool sliding = false;
    bool missing = false; ///< expired by TTL, and neither written by its provider since nor dismissed
    bool flapping = false;
    /// No device has written it yet. Unless it is active, `ttl` and `remaining` are of the time that it has
    /// for that, and both zero if there is no limit.
    bool expected = false;
    IncidentId incident = 0; ///< the open one about its silence
    QByteArray name;
    QByteArray value;    ///< the provider's, as JSON
    QByteArray metadata; ///< JSON; empty if there is none
    QByteArray request;  ///< the pending change request, as JSON; empty if there is none
    QByteArray held;     ///< what consumers see in place of `value`, as JSON; empty without a hold
    Duration ttl{};
    Duration remaining{}; ///< until the deadline; once expired, minus the time since the expiry
    Duration holdRemaining{};
    Duration sinceCreated{};
    Duration sinceUpdate{};      ///< since its provider's last write, be it a change or a refresh
    Duration shortestInterval{}; ///< between recent writes of its provider; zero until there were two
    Duration longestInterval{};
    QByteArray refusal; ///< why a write was refused since the last that was taken; empty if none was
    Duration sinceRefusal{};
    QList<Finding> findings;
    bool hasOperatorsValue = false; ///< `value` was set by an operator, and not sent by the provider

    /// What consumers see, or last saw.
    const QByteArray& shownValue() const { return held.isEmpty() ? value : held; }

    /// Whether `value` is an operator's, written after the provider fell silent.
    bool hasStandInValue() const { return missing && (hasOperatorsValue || state == State::Active); }

    Standing standing() const { return {true, state == State::Active, !held.isEmpty(), missing || expected}; }
    bool isIn(IncidentId id) const
    {
        return incident == id || std::ranges::count(findings, id, &Finding::incident) > 0;
    }
    /// Whether all that is known of it is that it should exist.
    bool isOnlyExpected() const { return expected && state != State::Active; }
    bool operator==(const Row&) const = default;
};

struct RowQuery {
    QByteArray since;  ///< a page's cursor; empty for a snapshot
    Duration wait{};   ///< for the first change, if there is none yet
    QByteArray branch; ///< see isInBranch()
    int limit = 1000;
    bool onlyMissing = false;
    QByteArray within; ///< the branch of the reader's token; the server fills it in
};

/// A part of a snapshot, or of the changes after it. A row that changed often appears once.
struct RowPage {
    bool reset = false; ///< a snapshot starts here: forget all rows
    bool more = false;  ///< the next page is ready; the first page without this completes a snapshot
    QList<Row> rows;    ///< each replaces the row of that id, which may have had another name
    QList<RowId> gone;  ///< may include ids that were never sent
    QByteArray cursor;
};

} // namespace regwatch
