#pragma once

#include "core/history/history_options.h"
#include "core/history/observations.h"
#include "core/registry/registry.h"

namespace regwatch::history {

/// Turns what happens in a registry into observations, with one bit of memory for each register.
///
/// Values and first writes are found in passes over the slots that were touched, so a write costs nothing.
/// What is rare and must be exact, such as an outage, is taken from each command's outcome.
class Recorder {
public:
    Recorder(const Registry& registry, const HistoryOptions& options);

    void follow(const Command& command, const Outcome& outcome);
    /// Makes the next pass tell of every slot, and of the values since that revision and time.
    void restart(Revision sampledUpTo, Time time);
    /// Goes on with the pass, or begins one. True if that completed it.
    bool scan(Time now, Duration toWall);
    bool isInPass() const { return next_ != 0; }
    /// Whether a throw-away name was left out since the last call.
    bool takeOverflow() { return std::exchange(overflow_, false); }

    Observations& pending() { return pending_; }
    Observations take();

private:
    struct Cursor {
        Revision revision = 0;
        Time time;
    };

    void observe(Slot slot, Time at);
    bool isNew(Time created) const { return restarting_ && created >= lastPass_.time; }
    bool admits(Slot slot);
    void sample(Slot slot, bool isFirst, Time now, Duration toWall);
    void sampleHold(const Event& event);

    const Registry& registry_;
    HistoryOptions options_;
    Observations pending_;
    std::vector<bool> counted_; ///< for each slot, whether the history watches its register

    Cursor lastPass_;
    Cursor thisPass_;
    Slot next_ = 0;
    bool restarting_ = true;
    bool repeating_ = false; ///< this pass also records the values that have not changed

    double throwAwayBytes_ = 0; ///< recorded lately
    bool overflow_ = false;
};

} // namespace regwatch::history
