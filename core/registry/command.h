#pragma once

#include "core/base/action.h"
#include "core/base/error.h"
#include "core/base/row.h"

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace regwatch {

class ByteReader;

/// The settings that decide what a command does. They travel in a command themselves, so that servers which
/// share a registry cannot disagree on them.
struct Policy {
    Duration grace = 5min;
    Duration flapWindow = 10min;
    uint64_t maxBytes = uint64_t(2) << 30;
    uint64_t maxMissing = 100'000; ///< besides those still in their grace period

    Duration alertWindow = 10s;
    uint32_t webhooks = 0; ///< how many --webhook flags there are

    /// The time of hearing that a register gets, after a blind spot, before its silence counts.
    Duration blindAllowance(Duration ttl) const { return std::min<Duration>(ttl, 15min) + 3 * alertWindow; }
    bool operator==(const Policy&) const = default;
};

/// The only way to change a registry. It holds views: whoever receives one uses or encodes it before
/// returning.
struct Command {
    /// The numbers are stored: add new kinds at the end.
    enum class Kind : uint8_t {
        Resume, ///< a server starts or reconnects: adopts `policy`, and moves all ids past any that were lost
        Reap,   ///< applies what is due; the sweep and expiry on access are both this command
        Write,
        Read, ///< Reap, and restarts the TTL of sliding registers
        Withdraw,
        RequestChange,
        TakeRequest,
        ReturnRequest, ///< undoes TakeRequest, unless a newer request has come
        PutDocument,   ///< keeps `value` under the key `name`; an empty value erases it
        ReportTrouble, ///< the server has had `trouble` from `since` until now; `note` may say more, and an
                       ///< item names what it is with
        Review,        ///< Reap, and opens incidents for those of the names that have been silent long enough
        Notify,        ///< composes an alert, with the id `note`, from what is due to be told
        NoteRefusal,   ///< a write of these names was refused, for the reason in `note`
        // A batch that is too large for one command; see transaction_batches.cpp.
        StagePart,     ///< keeps the one item's value, an encoded command, as `part` of `batch`
        CommitBatch,   ///< admits `batch`, which must have `part` parts, or refuses and drops it
        ContinueBatch, ///< hands out the next part of a committed batch, to be applied at once
        DropBatch,     ///< forgets a batch unless it is committed
        Configure, ///< the first item's value is the stored Configuration without secrets, the second's with
                   ///< them
        // For inputs that know more of a device than its writes.
        Renew, ///< the device is alive, though it has not written these: restarts each with `ttl`, also if it
               ///< is missing. Sets `value` and `metadata` where given; with a `ttl` of zero, does only that.
        ReportGone,      ///< the device of these, last known alive at `since`, is gone: they fall silent now
        ReportBlindSpot, ///< each name is a branch that is unheard, for `trouble`, from `since` until
                         ///< `length` from now
        Count,           ///< not a kind
    };

    using Type = std::variant<Kind, Action::Kind>;

    struct Item {
        std::string_view name;
        std::string_view value;
        std::string_view metadata;
        Duration ttl{}; ///< zero keeps the TTL, and in a Set the deadline too
        bool sliding = false;
        bool keepMetadata = false;
        bool failed = false; ///< Write: the job behind it reports a failure
        Duration length{};   ///< of a hold or a mute, or the time that an expected register has
        /// The name for its device, if that is known. Registers share an incident about their silence only if
        /// they share this.
        std::string_view device;
        bool hasOperatorsValue = false; ///< Write: an operator's later value has replaced the device's

        bool operator==(const Item&) const = default;
    };

    Type type = Kind::Reap;
    std::vector<Item> items;
    Policy policy;              ///< Resume
    bool afterDowntime = false; ///< Resume: no server was running, so devices could not refresh

    std::string_view by; ///< this and the note go into the events that it causes
    std::string_view note;
    Trouble trouble = Trouble::None;
    Time since;
    uint64_t batch = 0;
    uint32_t part = 0;
    uint64_t configurationVersion = 0; ///< unless this is zero, it is refused under any other configuration
    bool isAdmitted = false; ///< it is a part of a committed batch, and cannot be refused. Not stored.

    template <typename Names>
    static Command onNames(Type type, const Names& names)
    {
        Command command{type};
        command.items.reserve(std::size(names));
        for (const auto& name : names)
            command.items.push_back({name});
        return command;
    }

    bool is(Type other) const { return type == other; }
    bool writesContent() const { return is(Kind::Write) || is(Action::Kind::Set); }
    bool mayAddEntries() const
    {
        return writesContent() || is(Kind::RequestChange) || is(Action::Kind::Request) ||
               is(Action::Kind::Expect);
    }
    bool addsData() const { return mayAddEntries() || is(Kind::StagePart) || is(Kind::Renew); }
    bool operator==(const Command&) const = default;
};

/// What a command did. The pointers are to its items.
struct Outcome {
    struct TakenRequest {
        std::string name;
        std::string value;
    };

    /// A provider's write.
    struct Heard {
        RowId slot = 0;
        bool failed = false;
        bool isRepeat = false; ///< of the value that it wrote before
        Time previous;         ///< that write; or this one, if the register expired in between
    };

    /// A provider's write that ends an outage, with what the entry knew of that.
    struct Return {
        RowId slot = 0;
        Time created;
        Time silentSince;
        Time excusedUntil;
    };

    std::optional<Error> refusal; ///< if set, the command did nothing, or it is unknown whether it did
    std::span<const Command::Item> refusedItems; ///< if they are still at hand
    qint64 count = 0;                            ///< items that had their effect
    std::vector<Event> events;
    std::vector<const Command::Item*> changed;   ///< in what consumers see
    std::vector<const Command::Item*> written;   ///< created or given other content, as opposed to refreshed
    std::vector<const Command::Item*> requested; ///< now have a request pending
    std::vector<TakenRequest> taken;             ///< by TakeRequest
    /// For the incidents: the entries that began or ceased to be missing, flapping or expected, each with the
    /// incident that it was in.
    std::vector<std::pair<RowId, IncidentId>> healthChanged;
    std::vector<Return> returns;     ///< for the history, as is the next
    std::vector<RowId> watchChanged; ///< began or ceased to be missing, or ceased to have an availability
    std::vector<Heard> heard;        ///< those that may matter to a finding
    std::vector<std::pair<RowId, IncidentId>>
        findingsLost;           ///< with their register, and the incidents that they were in
    qint64 lostToBlindSpot = 0; ///< expiries that a blind spot may well have caused
    qint64 gaveWay = 0;         ///< expired registers that were forgotten to make room
    std::string nextPart;       ///< ContinueBatch; empty if the batch is done
};

void encode(std::string& out, const Command& command);
/// The command's views point into the reader's data.
Command decodeCommand(ByteReader& in);
/// The same, from the fields alone.
Command decodeCommand(std::string_view fields);

} // namespace regwatch
