#pragma once

#include "core/registry/alert_state.h"
#include "core/registry/entry_table.h"
#include "core/registry/revisions.h"
#include "core/registry/schedule.h"

#include <set>
#include <span>

namespace regwatch {

/// The registers and their indexes. No I/O, no clock, no threads: the same commands at the same times give
/// the same state and the same events, on any server. Time alone changes nothing here; only a Transaction
/// does.
class Registry {
public:
    struct Counts {
        qint64 active = 0;
        qint64 inGrace = 0;
        qint64 missing = 0;
        qint64 flapping = 0;
        qint64 unannounced = 0; ///< entries whose condition is not the one last announced
        // The TTLs of the active ones, in two sums since one would overflow.
        qint64 ttlSeconds = 0;
        Duration ttlFractions{};

        double averageTtlSeconds() const;
    };

    /// Time never runs backward here: an earlier one counts as the latest seen.
    Outcome apply(const Command& command, Moment now);

    const EntryTable& entries() const { return entries_; }
    const Counts& counts() const { return counts_; }
    const Policy& policy() const { return policy_; }
    const Revisions& revisions() const { return revisions_; }
    const AlertState& alertState() const { return alertState_; }
    const Mutes& mutes() const { return alertState_.mutes; }
    const std::set<Slot>& pendingRequests() const { return pendingRequests_; }
    const Schedule& schedule() const { return schedule_; }
    Time time() const { return time_; }
    /// When serving last began after a time without any server.
    Time upSince() const { return upSince_; }
    /// The revision that was loaded from a store. What was touched before it is not known.
    Revision restoredRevision() const { return restored_; }

    /// How long a register must stay alive, or dead, to count as settled. A long TTL needs a longer look.
    Duration flapWindow(const Entry& entry) const { return std::max(policy_.flapWindow, 3 * entry.ttl); }
    /// When the slot next needs a Reap, or `never`.
    Time dueTime(Slot slot) const;
    /// False if the command would leave the slot as it is, so that a read can go without one.
    bool concerns(const Command& command, Slot slot, Time now) const;
    /// Whether consumers of these names, or of all if there are none, would see something new since then.
    /// True for a revision that is not known.
    bool changedSince(std::span<const std::string> names, Revision revision) const;

private:
    friend class Transaction;
    friend struct RegistryCodec;

    /// Adds an entry to the counts and the sets derived from the entries (+1), or takes it out again (-1).
    void index(Slot slot, int sign);
    size_t vacantBucket(std::string_view name) const;

    EntryTable entries_;
    Schedule schedule_;
    Revisions revisions_;
    Policy policy_;
    AlertState alertState_;
    Time time_;
    Time upSince_;
    Counts counts_;
    std::set<Slot> pendingRequests_;
    std::set<std::pair<Time, Slot>> longMissing_; ///< past their grace period, the longest gone first
    size_t longMissingBytes_ = 0;
    Revision lastShown_ = 0;
    Revision restored_ = 0;
    /// When names without an entry went, by hash. A collision only answers a long poll early.
    std::vector<Revision> vacantShown_ = std::vector<Revision>(8192);
};

} // namespace regwatch
