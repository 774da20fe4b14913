#pragma once

#include "core/registry/entry.h"

namespace regwatch {

/// Hands out the numbers that clients hold as cursors: revisions and event ids.
///
/// A crash or a fail-over can lose the last numbers given out. So whenever a server resumes, both series
/// jump to a number taken from the time, which no earlier run can have reached. No number is used twice,
/// and a cursor from the stretch that was skipped is known to be from a history that no longer exists.
class Revisions {
public:
    Revision current() const { return current_; }
    void advance() { ++current_; }
    /// Whether the registry was once at this revision. False for those before the last two resumptions.
    bool knows(Revision revision) const;

    EventId lastEvent() const { return lastEvent_; }
    /// Whether the id lies in the stretch that was skipped since the last event.
    bool skipped(EventId id) const { return id > lastEvent_ && id < nextEvent_; }
    EventId newEvent() { return lastEvent_ = nextEvent_++; }

    void resume(Time now);

private:
    template <typename T>
    friend struct Stored;
    Revision current_ = 0;
    Revision earlierRunStart_ = 0;
    Revision earlierRunEnd_ = 0;
    Revision runStart_ = 0;
    EventId lastEvent_ = 0;
    EventId nextEvent_ = 1;
};

} // namespace regwatch
