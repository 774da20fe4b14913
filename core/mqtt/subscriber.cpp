#include "core/mqtt/subscriber.h"

#include "core/base/backoff.h"
#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/mqtt/connection.h"

#include <condition_variable>
#include <mutex>
#include <optional>
#include <thread>

#include <pthread.h>
#include <sys/eventfd.h>
#include <unistd.h>

namespace regwatch::mqtt {
namespace {

constexpr size_t mostQueuedBytes = 16 * limits::MiB;
constexpr size_t takenAtOnce = 256;
constexpr Duration overrunAfter = 5s;

size_t queuedBytesOf(const Publication& message)
{
    return sizeof message + message.topic.size() + size_t(message.value.size()) + 64;
}

} // namespace

/// What the thread works with. It may outlive the Subscriber, since nothing interrupts a connect().
struct Subscriber::Shared {
    ~Shared() { ::close(interruption); }

    void run(const Broker& broker);
    void listen(Connection& connection, int& failures);
    /// With the mutex held.
    void tellOwner() const { QMetaObject::invokeMethod(owner, &Subscriber::changed, Qt::QueuedConnection); }

    const int interruption = eventfd(0, EFD_CLOEXEC);
    const BootClock::time_point started = BootClock::now();
    std::mutex mutex;
    std::condition_variable wake;
    Subscriber* owner = nullptr; ///< null once the thread is to end
    bool hasEnded = false;
    State state;
    std::deque<Publication> queue;
    size_t queuedBytes = 0;
    std::optional<BootClock::time_point> fullSince;
};

void Subscriber::Shared::run(const Broker& broker)
{
    pthread_setname_np(pthread_self(), "mqtt");
    std::unique_lock lock(mutex);
    for (int failures = 0; owner;) {
        lock.unlock();
        State failed;
        std::optional<Connection> connection;
        try {
            listen(connection.emplace(broker), failures);
        } catch (const Error& error) {
            failed.problem = error.message();
            failed.deafFor = connection && connection->hasTimedOut() ? 2 * Connection::keepAlive : 0s;
        }
        connection.reset();
        lock.lock();
        state = failed;
        if (owner)
            tellOwner();
        wake.wait_for(lock, backOff(++failures, 500ms, 5s), [this] { return !owner; });
    }
    hasEnded = true;
    wake.notify_all();
}

void Subscriber::Shared::listen(Connection& connection, int& failures)
{
    for (bool hasRoom = true;;) {
        std::vector<Publication> batch;
        if (hasRoom)
            batch = connection.receive(interruption);
        else
            connection.idle();

        std::unique_lock lock(mutex);
        if (!owner)
            return;
        const bool isNews = connection.isSubscribed() && !state.isSubscribed;
        if (isNews) {
            state = {.isSubscribed = true};
            failures = 0;
        }
        if (isNews || (queue.empty() && !batch.empty()))
            tellOwner();
        for (Publication& message : batch) {
            queuedBytes += queuedBytesOf(message);
            queue.push_back(std::move(message));
        }
        if (queuedBytes >= mostQueuedBytes && !fullSince)
            fullSince = BootClock::now();
        hasRoom = wake.wait_for(lock, 500ms, [this] { return !owner || queuedBytes < mostQueuedBytes; });
    }
}

Subscriber::Subscriber(const Broker& broker) : shared_(std::make_shared<Shared>())
{
    shared_->owner = this;
    std::thread(&Shared::run, shared_, broker).detach();
}

Subscriber::~Subscriber()
{
    std::unique_lock lock(shared_->mutex);
    shared_->owner = nullptr;
    eventfd_write(shared_->interruption, 1);
    shared_->wake.notify_all();
    shared_->wake.wait_for(lock, 100ms, [this] { return shared_->hasEnded; });
}

Subscriber::State Subscriber::state() const
{
    const std::lock_guard lock(shared_->mutex);
    const BootClock::time_point now = BootClock::now();
    State state = shared_->state;
    state.isOverrun = shared_->fullSince && now - *shared_->fullSince > overrunAfter;
    if (!state.isSubscribed && state.problem.isEmpty() && now - shared_->started > Connection::keepAlive)
        state.problem = Message::tr("the broker does not answer");
    return state;
}

std::deque<Publication> Subscriber::take()
{
    const std::lock_guard lock(shared_->mutex);
    std::deque<Publication>& queue = shared_->queue;
    std::deque<Publication> batch;
    for (size_t bytes = 0; !queue.empty() && batch.size() < takenAtOnce && bytes < limits::MiB;
         queue.pop_front()) {
        bytes += queuedBytesOf(queue.front());
        shared_->queuedBytes -= queuedBytesOf(queue.front());
        batch.push_back(std::move(queue.front()));
    }
    if (shared_->queuedBytes < mostQueuedBytes / 2)
        shared_->fullSince.reset();
    shared_->wake.notify_all();
    return batch;
}

} // namespace regwatch::mqtt
