#include "core/store/sqlite/disk_thread.h"

#include <future>

namespace regwatch {

std::optional<Error> errorOf(const std::function<void()>& work)
{
    try {
        work();
        return std::nullopt;
    } catch (const Error& error) {
        return error;
    } catch (const std::bad_alloc&) {
        return Error(Message::tr("there is not enough memory"), Error::Kind::Unavailable);
    }
}

DiskThread::DiskThread(const QString& name)
{
    thread_.setObjectName(name);
    thread_.setMaxThreadCount(1);
    thread_.setExpiryTimeout(-1);
}

void DiskThread::run(std::function<void()> work, WhenReady done)
{
    thread_.start([this, work = std::move(work), done = std::move(done)]() mutable {
        const std::optional<Error> error = errorOf(work);
        if (done) // moved, so that what it holds is never destroyed on this thread
            QMetaObject::invokeMethod(&home_, [error, done = std::move(done)] { done(error); });
    });
}

void DiskThread::wait(const std::function<void()>& work)
{
    const auto result = std::make_shared<std::promise<std::optional<Error>>>();
    thread_.start([result, &work] { result->set_value(errorOf(work)); });
    if (const std::optional<Error> error = result->get_future().get())
        throw Error(*error);
}

} // namespace regwatch
