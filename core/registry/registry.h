#pragma once

#include "core/registry/entry_table.h"
#include "core/registry/mutes.h"
#include "core/registry/revisions.h"
#include "core/registry/schedule.h"

#include <set>
#include <span>

namespace regwatch {

/// The lifecycle rules. No I/O, no clock, no threads: the same commands at the same times give the same
/// state and the same events, on any server.
///
/// Time alone changes nothing here. Each command first applies what is due to the names it touches, so a
/// register expires exactly once, be it noticed by the sweep or by an access.
class Registry {
public:
    struct Tally {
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
    using Notes = std::map<std::string, std::string, std::less<>>;

    /// Time never runs backward here: an earlier one counts as the latest seen.
    Outcome apply(const Command& command, Moment now);

    const EntryTable& entries() const { return entries_; }
    const Tally& tally() const { return tally_; }
    const Policy& policy() const { return policy_; }
    const Revisions& revisions() const { return revisions_; }
    const Mutes& mutes() const { return mutes_; }
    /// State that others keep here to have it stored and shared along with the registers.
    const Notes& notes() const { return notes_; }
    const std::set<Slot>& pendingRequests() const { return pendingRequests_; }
    const Schedule& schedule() const { return schedule_; }
    Time time() const { return now_.time; }
    /// When serving last began after a time without any server.
    Time upSince() const { return upSince_; }
    /// Grows whenever an alert may have something new to say. It is not stored: only a difference counts.
    uint64_t alertChanges() const { return alertChanges_; }
    /// How long a register must stay alive, or dead, to count as settled.
    Duration flapWindow(const Entry& entry) const;

    /// When the slot next needs a Reap, or `never`.
    Time dueTime(Slot slot) const;
    /// False if a command of this kind would leave the slot as it is, so that a read can go without one.
    bool concerns(Command::Kind kind, Slot slot, Time now) const;
    /// Whether consumers of these names, or of all if there are none, would see something new since then.
    /// True for a revision that is not known.
    bool changedSince(std::span<const std::string> names, Revision revision) const;

    // The stored form: a header, a record for each entry, and an annex of mutes and notes. A store writes the
    // records that entries().nextTouched() finds. Each restore function throws an Error for damaged data.

    void encodeHeader(std::string& out) const;
    void encodeAnnex(std::string& out) const;
    void encodeRecord(Slot slot, std::string& out) const;
    Revision annexTouched() const { return annexTouched_; }

    /// On a new registry: the header first, then the rest in any order.
    void restoreHeader(std::string_view header);
    void restoreAnnex(std::string_view annex);
    void restoreRecord(Slot slot, std::string_view record);
    /// The revision that was restored. What was touched before it is not known.
    Revision restoredRevision() const { return restored_; }

private:
    using Item = Command::Item;

    // registry.cpp: running a command, and keeping every index in step with the entries.
    void applyToEntries(const Command& command);
    void beginEdit(Slot slot);
    void endEdit(Slot slot);
    void count(Slot slot, int sign);
    void markChanged();
    void markShown(Entry& entry);
    Event& record(EventType type, Cause cause, std::string_view name, std::string_view value = {});
    Event& record(EventType type, Cause cause, const Entry& entry);
    void boundMissingList(size_t itemCount);
    Revision& lastShownOfVacant(std::string_view name);

    // registry_limits.cpp: a command is refused whole, before any of it is applied.
    std::optional<Error> refusalOf(const Command& command) const;
    qint64 growthOf(const Command& command) const;

    // registry_commands.cpp: what each kind of command does. True if the item had its effect.
    bool applyItem(Command::Kind kind, Slot slot, const Item& item);
    bool write(Slot slot, const Item& item);
    bool set(Slot slot, const Item& item);
    bool request(Slot slot, const Item& item);
    bool takeRequest(Slot slot);
    bool hold(Slot slot, const Item& item);
    bool withdraw(Slot slot);
    bool remove(Slot slot);
    void resume(const Command& command);
    void changeAnnex(const Command& command);

    // registry_lifecycle.cpp: the transitions.
    void applyDue(Slot slot);
    void storeContent(Slot slot, std::string_view value, std::string_view metadata);
    void create(Slot slot);
    void expire(Slot slot, Cause cause);
    void end(Slot slot);
    void leaveMissingList(Slot slot);
    void release(Slot slot, Cause cause);
    void releaseIfUnlisted(Slot slot);
    void dropRequest(Slot slot);
    void settle(Slot slot);

    EntryTable entries_;
    Schedule schedule_;
    Revisions revisions_;
    Policy policy_;
    Mutes mutes_;
    Notes notes_;
    Moment now_;
    Time upSince_;

    Tally tally_;
    uint64_t alertChanges_ = 0;
    std::set<Slot> pendingRequests_;
    std::set<std::pair<Time, Slot>> longMissing_; ///< past their grace period, the longest gone first
    size_t longMissingBytes_ = 0;

    Revision lastShown_ = 0;
    Revision annexTouched_ = 0;
    Revision restored_ = 0;
    /// When names without an entry went, by hash. A collision only answers a long poll early.
    std::vector<Revision> vacantShown_ = std::vector<Revision>(8192);

    // Of the running command.
    Outcome outcome_;
    const Item* item_ = nullptr;
    Time dueBeforeEdit_;
    Condition conditionBeforeEdit_ = Condition::Fine;
    bool changedAny_ = false;
    std::vector<Slot> itemSlots_;
};

} // namespace regwatch
