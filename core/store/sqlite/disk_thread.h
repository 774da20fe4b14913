#pragma once

#include "core/service/store.h"

#include <QThreadPool>

namespace regwatch {

/// The Error that `work` throws, if any.
std::optional<Error> errorOf(const std::function<void()>& work);

/// A thread for calls that may block on a disk. It runs them in order, and finishes them before it ends.
class DiskThread {
public:
    explicit DiskThread(const QString& name);

    /// Runs `work` there, then `done` on the thread that made this object, unless that is gone by then.
    void run(std::function<void()> work, WhenReady done = {});
    /// Runs `work` there and waits for it. Passes on its Error.
    void wait(const std::function<void()>& work);

private:
    QObject home_;
    QThreadPool thread_;
};

} // namespace regwatch
