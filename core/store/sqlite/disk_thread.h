#pragma once

#include "core/base/error_of.h"
#include "core/service/store.h"

#include <condition_variable>
#include <deque>
#include <mutex>
#include <thread>

namespace regwatch {

/// A thread for calls that may block on a disk. It runs them in order, and finishes them before it ends.
///
/// Not one of Qt's: those are never joined, and may still be ending while the process exits. Nor can
/// ThreadSanitizer see their locks.
class DiskThread {
public:
    explicit DiskThread(const QString& name);
    ~DiskThread();
    Q_DISABLE_COPY_MOVE(DiskThread)

    /// Runs `work` there, then `done` on the thread that made this object, unless that is gone by then.
    void run(std::function<void()> work, WhenReady done = {});
    /// Runs `work` there and waits for it. Passes on its Error.
    void wait(const std::function<void()>& work);

private:
    void add(std::function<void()> job);
    /// Waits for one.
    std::function<void()> takeJob();

    QObject home_;
    std::mutex mutex_;
    std::condition_variable added_;
    std::deque<std::function<void()>> jobs_; ///< an empty one ends the thread
    std::thread thread_;
};

} // namespace regwatch
