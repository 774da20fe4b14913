#include "core/service/worker.h"

namespace regwatch {

Worker::Worker(const QString& name)
{
    thread_.setObjectName(name);
    onThread_.moveToThread(&thread_);
    thread_.start();
}

Worker::~Worker()
{
    thread_.quit();
    thread_.wait();
}

void Worker::run(std::function<void()> work, WhenReady done)
{
    QMetaObject::invokeMethod(&onThread_, [this, work = std::move(work), done = std::move(done)]() mutable {
        std::optional<Error> failure;
        try {
            std::exchange(work, {})();
        } catch (const Error& error) {
            failure = error;
        } catch (const std::bad_alloc&) {
            failure = shortOfMemory();
        }
        // Moved, so that what `done` holds is never destroyed on this thread.
        QMetaObject::invokeMethod(this, [failure, done = std::move(done)] { done(failure); });
    });
}

} // namespace regwatch
