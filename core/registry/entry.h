#pragma once

#include "core/base/row.h"
#include "core/registry/command.h"
#include "core/registry/interval_range.h"

#include <string>
#include <string_view>

namespace regwatch {

/// An entry's place in the table. Operators know it as the row's id.
using Slot = RowId;
constexpr Slot noSlot = UINT32_MAX;

/// Counts the commands that changed something. Zero is before them all.
using Revision = uint64_t;

/// What few registers have, kept apart so that the others do not pay for it.
struct Extras {
    std::string request; ///< empty if none is pending
    Time requestLapses = never;
    std::string held; ///< empty without a hold
    Time holdEnds = never;
    uint8_t returns = 0; ///< from an expiry, each soon after the last
    Time settles = never;

    bool isEmpty() const { return request.empty() && held.empty() && returns == 0; }
};

/// All that is known of one name. There may be millions: mind the size.
///
/// An entry outlasts its register while it is missing or requested. Its state is then
/// Removed.
class Entry {
public:
    std::string_view name() const { return {text_, nameSize_}; }
    std::string_view value() const { return {text_ + nameSize_, valueSize_}; }

    bool isVacant() const { return nameSize_ == 0; }
    /// Whether consumers see it. From the deadline on they do not, whether or not it was reaped yet.
    bool isLiveAt(Time now) const { return state == State::Active && now < deadline; }
    /// Whether operators see it.
    bool isListed() const { return state != State::Removed || missing; }
    Condition condition() const
    {
        if (flapping)
            return Condition::Flapping;
        return missing ? Condition::Silent : Condition::Fine;
    }

    Time deadline; ///< once expired, when it did
    Time created;
    Time updated;
    Duration ttl{};
    Revision shown = 0;   ///< of the last change that consumers can see
    Revision touched = 0; ///< of the last change of any kind, becoming vacant included
    IntervalRange intervals;
    State state : 2 = State::Removed;
    Cause cause : 2 = Cause::None;
    Condition announced : 2 = Condition::Fine;
    bool sliding : 1 = false;
    bool missing : 1 = false;
    bool flapping : 1 = false;
    bool setByOperator : 1 = false; ///< so `updated` says nothing about the provider's rhythm

private:
    friend class EntryTable;

    bool hasExtras_ : 1 = false;
    uint32_t metadata_ = 0;
    char* text_ = nullptr; ///< the name, then the value; the table owns it
    uint32_t nameSize_ : 11 = 0;
    uint32_t valueSize_ : 21 = 0;

public:
    uint32_t lastItem = 0; ///< scratch: which item of the running command is the last to name it
};

} // namespace regwatch
