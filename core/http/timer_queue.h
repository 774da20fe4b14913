#pragma once

#include <QAbstractEventDispatcher>

#include <chrono>
#include <map>
#include <unordered_map>

namespace regwatch::http {

/// The half of an event dispatcher that keeps timers. All are precise, none fires early, and starting one is
/// O(log n).
class TimerQueue : public QAbstractEventDispatcher {
public:
    void registerTimer(int id, qint64 intervalMs, Qt::TimerType type, QObject* object) override;
    bool unregisterTimer(int id) override;
    bool unregisterTimers(QObject* object) override;
    QList<TimerInfo> registeredTimers(QObject* object) const override;
    int remainingTime(int id) override;

protected:
    /// Rounded up; -1 if there is no timer.
    int msUntilNextTimer() const;
    /// Fires each timer that is due, once: a zero timer waits for the next call. Returns whether any fired.
    bool fireDueTimers();

private:
    using Clock = std::chrono::steady_clock;
    using Schedule = std::multimap<Clock::time_point, int>;

    struct Timer {
        QObject* object;
        std::chrono::milliseconds interval;
        Qt::TimerType type;
        Schedule::iterator slot;
        uint64_t firing = 0; ///< set while its event is handled, so that a nested event loop leaves it alone
    };

    Schedule schedule_;
    std::unordered_map<int, Timer> timers_;
    uint64_t firings_ = 0;
};

} // namespace regwatch::http
