#pragma once

#include "core/history/page.h"
#include "core/service/metrics.h"

#include <optional>
#include <vector>

namespace regwatch::history {

/// Whose availability a slot of the registry counts toward from now on, and how that register is.
struct Watch {
    Slot slot = 0;
    std::string name; ///< empty for nobody's
    Time at;          ///< when what held before ended
    Time since;       ///< its first write
    Time down = never;
    Time excusedUntil;  ///< the outage does not count if it ends by then
    bool isNew = false; ///< it came to life while the history was not told, so an earlier outage is over
};

/// A time in which a branch was blind or muted, or history was thinned.
struct Mark {
    /// The numbers are stored.
    enum class Kind : uint8_t { Blind, Muted, Thinned };

    Kind kind = Kind::Blind;
    std::string branch;
    Time from;
    Time to; ///< a mute, or a branch's blind spot, replaces the rest of the one before it
};

/// What the server's thread hands to the history's, to be recorded in this order.
struct Observations {
    /// Set if changes may have been missed. It is the end of the slots, each of which is about to be told.
    std::optional<Slot> restart;
    std::vector<Watch> watches;
    std::vector<Mark> marks;
    Page samples;
    std::vector<std::string> erased; ///< the names whose values are to go

    Time time;             ///< of the last command
    Revision revision = 0; ///< after it
    EventId lastEvent = 0;
    Time handedOver;
    Time nextDue = never;     ///< an outage from then on is still to be told, even if that is past
    Duration toWall{};        ///< what to add to a Time for the wall clock
    Revision sampledUpTo = 0; ///< no value from before it is still to come

    /// A measure of the work, in which a large value counts as several.
    size_t count() const
    {
        return watches.size() + marks.size() + erased.size() + samples.count() + samples.bytes() / 512;
    }
    WallTime wall(Time moment) const { return WallTime(moment.time_since_epoch() + toWall); }
};

/// A made-up time before a new history's start.
struct Past {
    Time from;
    Observations observations;
    Charts charts;
};

} // namespace regwatch::history
