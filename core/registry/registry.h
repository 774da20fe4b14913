#pragma once

#include "core/base/branch_map.h"
#include "core/base/configuration.h"
#include "core/base/mutes.h"
#include "core/registry/blind_spots.h"
#include "core/registry/entry_table.h"
#include "core/registry/revisions.h"
#include "core/registry/schedule.h"
#include "core/registry/staged_batch.h"

#include <deque>
#include <map>
#include <set>
#include <span>
#include <unordered_map>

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

        qint64 endless = 0; ///< of the active ones
        // The TTLs of the other active ones, in two sums since one would overflow.
        qint64 ttlSeconds = 0;
        Duration ttlFractions{};

        void add(const Entry& entry, int sign);
        double averageTtlSeconds() const;
    };
    /// What is known of a branch that was passed to follow().
    struct Branch {
        Counts counts;
        qint64 bytes = 0;
        /// The slots that one of its registers has left, each with when.
        std::unordered_map<Slot, Revision> departures;
    };

    /// Time never runs backward here: an earlier one counts as the latest seen.
    Outcome apply(const Command& command, Moment now);

    // For the parts that follow each command with changes of their own, which must be as deterministic.
    /// An empty value erases the document.
    void putDocument(std::string_view key, std::string_view value);
    void setIncident(Slot slot, IncidentId incident);
    void setFindings(Slot slot, std::vector<TimedFinding> findings);

    /// Keeps figures of these branches from now on. They are this server's own, and decide nothing.
    void follow(const QList<QByteArray>& branches);
    const Branch& followed(std::string_view branch) const { return followed_.at(branch); }

    const EntryTable& entries() const { return entries_; }
    const Counts& counts() const { return counts_; }
    const Policy& policy() const { return policy_; }
    /// With its secrets, unless it was restored from a backup. No rule may depend on those.
    const Configuration& configuration() const { return configuration_; }
    const Revisions& revisions() const { return revisions_; }
    /// Those of the whole server.
    const BlindSpots& blindSpots() const { return blindSpots_; }
    /// Those of single branches. One that is going on reaches a little into the future.
    const std::map<std::string, BlindSpots>& branchBlindSpots() const { return branchBlindSpots_; }
    const Mutes& mutes() const { return mutes_; }
    const std::set<Slot>& pendingRequests() const { return pendingRequests_; }
    const Schedule& schedule() const { return schedule_; }
    Time time() const { return time_; }
    /// The memory that counts against the limit: that of the entries, less the documents.
    size_t storedBytes() const { return entries_.bytes() - documentBytes_; }
    /// The part of that which can give way. Metadata that registers share counts for each.
    size_t expiredBytes() const { return inGraceBytes_ + longMissingBytes_; }
    /// What the committed batches have yet to add to it.
    size_t reservedBytes() const;
    const std::map<uint64_t, StagedBatch>& batches() const { return batches_; }
    /// How many watched registers are below a branch of one or two parts.
    qint64 watchedIn(std::string_view branch) const;
    qint64 watchedOfDevice(std::string_view device) const;
    /// Empty if there is none.
    std::string_view document(std::string_view key) const;
    /// Those whose keys start so, each with the rest of its key. The views last until the next change.
    std::vector<std::pair<std::string_view, std::string_view>> documents(std::string_view prefix) const;
    /// The revision that was loaded from a store. What was touched before it is not known.
    Revision restoredRevision() const { return restored_; }

    /// How long a register must stay alive, or dead, to count as settled. A long TTL needs a longer look.
    Duration flapWindow(const Entry& entry) const
    {
        return std::max(policy_.flapWindow, 3 * entry.finiteTtl());
    }

    // When regwatch could hear a register.
    /// One that holds for this name and lies at least partly between the two times, or null.
    const BlindSpot* blindSpotBetween(std::string_view name, Time from, Time to) const;
    /// When regwatch will have been able to hear this name for `length` since `from`, unless another blind
    /// spot comes. For an empty name, only the blind spots of the whole server count.
    Time afterHearing(std::string_view name, Time from, Duration length) const;
    /// A blind spot that may be why a missing or expected entry was not heard in time, or null.
    const BlindSpot* excuseFor(Slot slot) const;
    /// The time of hearing that an entry with such an excuse gets.
    Duration allowanceFor(Slot slot) const;
    /// A missing register that is back by then may only have gone unheard. Zero if no blind spot is to blame.
    Time excusedUntil(Slot slot) const;
    /// Of the server or of any branch; zero if there was none.
    Time lastBlindSpotEnd() const;

    /// When the next Reap is needed, or `never`.
    Time nextDue() const { return std::min(schedule_.next(), mutes_.firstEnd()); }
    /// When the slot next needs a Reap, or `never`.
    Time dueTime(Slot slot) const;
    /// False if the command would leave the slot as it is, so that a read can go without one.
    bool concerns(const Command& command, Slot slot, Time now) const;
    /// Whether consumers of these names, or of the branch if there are none, would see something new since
    /// then. True for a revision that is not known.
    bool changedSince(std::span<const std::string> names, Revision revision,
                      std::string_view branch = {}) const;

    /// The names in the branch that consumers have lost since then and that have no entry any more. Nothing
    /// if that is no longer known.
    std::optional<std::vector<std::string>> vacatedSince(Revision revision, std::string_view branch) const;

    /// In front of the branch, in the key of the document that holds a mute.
    static constexpr std::string_view mutePrefix = "mute/";
    /// In front of the key of a document that backups leave out.
    static constexpr std::string_view secretPrefix = "secret/";

private:
    static constexpr std::string_view configurationKey = "configuration";
    static constexpr std::string_view secretConfigurationKey = "secret/configuration";

    friend class Transaction;
    friend struct RegistryCodec;

    /// Adds an entry to the counts and the sets derived from the entries (+1), or takes it out again (-1).
    void index(Slot slot, int sign);
    void indexDocument(Slot slot, int sign);
    void countInBranches(std::string_view name, int sign);
    void addBranchBlindSpot(const BlindSpot& spot);
    void indexInFollowed(Slot slot, int sign);
    void noteDeparture(Slot slot);
    void noteVacancy(const Entry& entry);
    size_t vacantBucket(std::string_view name) const;

    EntryTable entries_;
    Schedule schedule_;
    Revisions revisions_;
    Policy policy_;
    Mutes mutes_;
    BlindSpots blindSpots_;
    std::map<std::string, BlindSpots> branchBlindSpots_;
    Time time_;

    Configuration configuration_;
    Counts counts_;
    std::set<Slot> pendingRequests_;
    /// Those past their grace period, in the order in which they give way: throw-away names, then the longest
    /// gone.
    std::set<std::tuple<bool, Time, Slot>> longMissing_;
    std::set<std::tuple<bool, Time, Slot>> inGrace_; ///< in the same order
    size_t inGraceBytes_ = 0;
    std::map<uint64_t, StagedBatch> batches_;
    BranchMap<Branch> followed_;
    std::unordered_map<size_t, uint32_t> watchedByBranch_; ///< by hash
    std::unordered_map<size_t, uint32_t> watchedByDevice_;
    std::set<Slot> documents_;
    size_t documentBytes_ = 0;
    size_t longMissingBytes_ = 0;
    struct Vacancy {
        Revision when = 0;
        Revision shown = 0;
        std::string name;
    };
    std::deque<Vacancy> vacancies_; ///< the latest few thousand
    Revision vacanciesKnownSince_ = 0;
    Revision lastShown_ = 0;
    Revision restored_ = 0;
    /// When names without an entry went, by the hash of the name and of its branches.
    /// A collision only answers a long poll early.
    std::vector<Revision> vacantShown_ = std::vector<Revision>(8192);
};

} // namespace regwatch
