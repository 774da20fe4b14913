#include "core/http/timer_queue.h"

#include <QCoreApplication>

#include <algorithm>
#include <climits>

namespace regwatch::http {
namespace {

int msUntil(std::chrono::steady_clock::time_point due)
{
    const auto left = std::chrono::ceil<std::chrono::milliseconds>(due - std::chrono::steady_clock::now());
    return int(std::clamp<qint64>(left.count(), 0, INT_MAX));
}

} // namespace

void TimerQueue::registerTimer(int id, qint64 intervalMs, Qt::TimerType type, QObject* object)
{
    const std::chrono::milliseconds interval(intervalMs);
    timers_.emplace(id, Timer{object, interval, type, schedule_.emplace(Clock::now() + interval, id)});
}

bool TimerQueue::unregisterTimer(int id)
{
    const auto found = timers_.find(id);
    if (found == timers_.end())
        return false;
    schedule_.erase(found->second.slot);
    timers_.erase(found);
    return true;
}

bool TimerQueue::unregisterTimers(QObject* object)
{
    const QList<TimerInfo> timers = registeredTimers(object);
    for (const TimerInfo& timer : timers)
        unregisterTimer(timer.timerId);
    return !timers.isEmpty();
}

QList<TimerQueue::TimerInfo> TimerQueue::registeredTimers(QObject* object) const
{
    QList<TimerInfo> result;
    for (const auto& [id, timer] : timers_) {
        if (timer.object == object)
            result.emplace_back(id, int(timer.interval.count()), timer.type);
    }
    return result;
}

int TimerQueue::remainingTime(int id)
{
    const auto found = timers_.find(id);
    return found == timers_.end() ? -1 : msUntil(found->second.slot->first);
}

int TimerQueue::msUntilNextTimer() const
{
    for (const auto& [due, id] : schedule_) {
        if (!timers_.at(id).firing)
            return msUntil(due);
    }
    return -1;
}

bool TimerQueue::fireDueTimers()
{
    bool fired = false;
    // Whatever is started or repeated from here on is due at `now` or later, which ends the loop.
    const Clock::time_point now = Clock::now();
    while (!schedule_.empty() && schedule_.begin()->first < now) {
        auto node = schedule_.extract(schedule_.begin());
        const int id = node.mapped();
        Timer& timer = timers_.at(id);
        node.key() += timer.interval;
        if (node.key() < now)
            node.key() = now + timer.interval;
        timer.slot = schedule_.insert(std::move(node));
        if (timer.firing)
            continue;

        const uint64_t firing = timer.firing = ++firings_;
        QTimerEvent event(id);
        QCoreApplication::sendEvent(timer.object, &event);
        fired = true;
        // The handler may have stopped the timer, and its id may be another's by now.
        if (const auto same = timers_.find(id); same != timers_.end() && same->second.firing == firing)
            same->second.firing = 0;
    }
    return fired;
}

} // namespace regwatch::http
