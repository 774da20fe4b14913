#include "core/store/sqlite/disk_thread.h"

#include <future>

namespace regwatch {

DiskThread::DiskThread(const QString& name)
    : thread_([this] {
          while (const std::function<void()> job = takeJob())
              job();
      })
{
    pthread_setname_np(thread_.native_handle(), qPrintable(name));
}

DiskThread::~DiskThread()
{
    add({});
    thread_.join();
}

void DiskThread::add(std::function<void()> job)
{
    {
        const std::scoped_lock lock(mutex_);
        jobs_.push_back(std::move(job));
    }
    added_.notify_one();
}

std::function<void()> DiskThread::takeJob()
{
    std::unique_lock lock(mutex_);
    added_.wait(lock, [this] { return !jobs_.empty(); });
    std::function<void()> job = std::move(jobs_.front());
    jobs_.pop_front();
    return job;
}

void DiskThread::run(std::function<void()> work, WhenReady done)
{
    add([this, work = std::move(work), done = std::move(done)]() mutable {
        const std::optional<Error> error = errorOf(work);
        if (done) // moved, so that what it holds is never destroyed on this thread
            QMetaObject::invokeMethod(&home_, [error, done = std::move(done)] { done(error); });
    });
}

void DiskThread::wait(const std::function<void()>& work)
{
    const auto result = std::make_shared<std::promise<std::optional<Error>>>();
    add([result, &work] { result->set_value(errorOf(work)); });
    if (const std::optional<Error> error = result->get_future().get())
        throw Error(*error);
}

} // namespace regwatch
