#pragma once

#include "core/base/row.h"
#include "core/base/text.h"
#include "core/registry/command.h"
#include "core/registry/interval_range.h"

#include <string>
#include <string_view>

// The registry's words:
//   missing    what the manual calls silent: it has expired, and its provider has not written since
//   expected   an operator waits for its provider's first write
//   watched    its silence is an incident, or would be
//   heard      written by its provider, or known to be alive; in a blind spot nothing can be heard
namespace regwatch {

/// An entry's place in the table. Operators know it as the row's id.
using Slot = RowId;
constexpr Slot noSlot = UINT32_MAX;

/// Counts the commands that changed something. Zero is before them all.
using Revision = uint64_t;

struct TimedFinding : Finding {
    Time since;              ///< the condition has held, or in the stage Ending has not
    Duration longestPause{}; ///< in which it seemed to be ending

    bool operator==(const TimedFinding&) const = default;
};

/// What few registers have, kept apart so that the others do not pay for it.
struct Extras {
    std::string request; ///< empty if none is pending
    Time requestLapses = never;
    std::string held; ///< empty without a hold
    Time holdEnds = never;
    uint8_t returns = 0; ///< from an expiry, each soon after the last
    Time settles = never;

    Duration longestAway{};      ///< among those returns
    Time missedDeadline = never; ///< of a missing register whose deadline an operator has moved since

    QByteArray refusal; ///< why a write was refused since the last that was taken
    Time refused;

    Time expectedBy = never;
    std::vector<TimedFinding> findings;

    QByteArray device; ///< see Command::Item
    Time knownAlive;   ///< when that last was, other than by a write of this register

    bool isEmpty() const
    {
        return request.empty() && held.empty() && returns == 0 && missedDeadline == never &&
               refusal.isEmpty() && expectedBy == never && findings.empty() && device.isEmpty() &&
               knownAlive == Time();
    }
    static size_t bytesOfDevice(std::string_view name) { return name.empty() ? 0 : 256 + name.size(); }
    /// As counted against the memory limit.
    size_t bytes() const
    {
        return request.size() + held.size() + (findings.empty() ? 0 : 256 + 64 * findings.size()) +
               bytesOfDevice(view(device));
    }
};

/// The fixed-size part of an entry. There may be millions: mind the size.
struct EntryFacts {
    Time deadline; ///< once expired, when it did
    Time created;
    Time updated; ///< by its provider
    Duration ttl{};
    Revision shown = 0; ///< of the last change that consumers can see
    IncidentId incident = 0;
    IntervalRange intervals;
    State state : 2 = State::Removed;
    Cause cause : 3 = Cause::None;
    bool sliding : 1 = false;
    bool missing : 1 = false; ///< its provider has not written since it expired, even if an operator has
    bool flapping : 1 = false;
    bool refreshed : 1 = false;  ///< its provider has written more than once, so it is no throw-away name
    bool neverHeard : 1 = false; ///< an operator created it, and `updated` is when
    bool expected : 1 = false;   ///< an operator wants to know if no provider ever writes it
    bool hasOperatorsValue : 1 = false;
    bool hasExtras : 1 = false; ///< for EntryTable
    bool claimed : 1 = false;   ///< for Transaction
};

/// All that is known of one name.
///
/// An entry outlasts its register while it is missing, expected or requested. Its state is then Removed. So
/// is that of a document: a text that another part of regwatch keeps here, to have it stored and shared with
/// the registers.
class Entry : public EntryFacts {
public:
    /// In front of a document's key. No register's name can have it.
    static constexpr char documentMark = '\n';
    static constexpr int nameBits = 11;
    static constexpr int valueBits = 21;

    std::string_view name() const { return {text_, nameSize_}; }
    std::string_view value() const { return {text_ + nameSize_, valueSize_}; }

    bool isVacant() const { return nameSize_ == 0; }
    bool isDocument() const { return name().starts_with(documentMark); }
    /// Whether consumers see it. From the deadline on they do not, whether or not it was reaped yet.
    bool isLiveAt(Time now) const { return state == State::Active && now < deadline; }
    /// The time in which it should refresh; zero if there is none.
    Duration finiteTtl() const { return isEndless(ttl) ? Duration() : ttl; }
    /// Whether operators see it.
    bool isListed() const { return state != State::Removed || missing || expected; }
    /// Whether its silence is an incident, or would be.
    bool isWatched() const { return missing || expected || (state == State::Active && !sliding); }
    /// Whether a device has written it, and is meant to go on.
    bool hasAvailability() const { return (missing || (state == State::Active && !sliding)) && !neverHeard; }

    Revision touched = 0; ///< of the last change of any kind, becoming vacant included

private:
    friend class EntryTable;

    char* text_ = nullptr; ///< the name, then the value; the table owns it
    uint32_t metadata_ = 0;
    uint32_t nameSize_ : nameBits = 0;
    uint32_t valueSize_ : valueBits = 0;
};

} // namespace regwatch
