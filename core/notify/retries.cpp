#include "core/notify/retries.h"

#include "core/base/backoff.h"

namespace regwatch {

namespace {

constexpr Duration longestRetryDelay = 1min;
constexpr int refusalsBeforeGivingUp = 3;
/// How long an operator has to put wrong settings right.
constexpr Duration timeToMendSettings = 24h;

} // namespace

void Retries::noteSuccess()
{
    failuresInARow_ = refusalsInARow_ = 0;
    triesNewest_ = false;
}

void Retries::noteFailure(const Attempt& attempt, Time now, Duration firstRetry)
{
    if (++failuresInARow_ == 1)
        failingSince_ = now;
    triesNewest_ = false;
    pause_.setRemainingTime(
        std::max(backOff(failuresInARow_, firstRetry, longestRetryDelay), attempt.retryAfter),
        Qt::PreciseTimer);
}

bool Retries::givesUp(const Attempt& attempt, const Outbox::Message& oldest, WallTime now, bool othersWait)
{
    using enum Attempt::Fault;
    if (attempt.fault == Outage)
        return false;
    const bool isRefusedOften = attempt.fault != Settings && ++refusalsInARow_ >= refusalsBeforeGivingUp;
    if (now - oldest.alert.time > timeToMendSettings ||
        (isRefusedOften && (attempt.fault == Content || takenOutOfTurn_ > oldest.number))) {
        refusalsInARow_ = 0;
        return true;
    }
    // Some services answer 400 to a message that they dislike, and others to all once a hook is deleted. The
    // newest alert tells which. It follows at once, or a hook that was mended in the pause would get it
    // first.
    triesNewest_ = isRefusedOften && othersWait;
    if (triesNewest_)
        pause_.setRemainingTime(attempt.retryAfter, Qt::PreciseTimer);
    return false;
}

} // namespace regwatch
