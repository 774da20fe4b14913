#pragma once

#include "core/incidents/outbox.h"
#include "core/notify/attempt.h"

#include <QDeadlineTimer>

namespace regwatch {

/// Decides from a channel's failures when to try again, with which alert, and when to give one up.
class Retries {
public:
    int failuresInARow() const { return failuresInARow_; }
    Time failingSince() const { return failingSince_; }
    std::chrono::milliseconds pauseLeft() const { return std::chrono::milliseconds(pause_.remainingTime()); }
    /// Whether the next attempt is with the newest alert, and not the oldest.
    bool triesNewest() const { return triesNewest_; }
    /// The number of an alert that the receiver took while it refused an earlier one.
    uint64_t takenOutOfTurn() const { return takenOutOfTurn_; }

    void noteSuccess();
    void noteTakenOutOfTurn(uint64_t number) { takenOutOfTurn_ = number; }
    void noteFailure(const Attempt& attempt, Time now, Duration firstRetry);
    /// After noteFailure(), if that was of the oldest alert: whether the receiver will never take it.
    bool givesUp(const Attempt& attempt, const Outbox::Message& oldest, WallTime now, bool othersWait);

private:
    QDeadlineTimer pause_;
    Time failingSince_;
    int failuresInARow_ = 0;
    int refusalsInARow_ = 0;
    bool triesNewest_ = false;
    uint64_t takenOutOfTurn_ = 0;
};

} // namespace regwatch
