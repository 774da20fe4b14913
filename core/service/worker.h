#pragma once

#include "core/service/store.h"

#include <QThread>

namespace regwatch {

/// A thread for long work that needs nothing of the registry, such as reading a large body. It takes one job
/// at a time, so that the memory which a job needs on the way is needed only once.
class Worker : public QObject {
public:
    explicit Worker(const QString& name = "worker");
    ~Worker() override;

    /// `done` runs later on the caller's thread, with the Error that `work` threw, if any.
    void run(std::function<void()> work, WhenReady done);

private:
    QThread thread_;
    QObject onThread_;
};

} // namespace regwatch
