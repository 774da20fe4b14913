#include "core/http/connection_pool.h"

#include "core/base/limits.h"
#include "core/http/listen_address.h"
#include "core/http/response.h"

#include <QFile>

#include <algorithm>

#include <sys/resource.h>
#include <unistd.h>

namespace regwatch::http {
namespace {

/// Returns how many connections fit, with some descriptors left for the store, webhooks and the window.
size_t raiseDescriptorLimit()
{
    rlimit limit{};
    getrlimit(RLIMIT_NOFILE, &limit);
    const rlimit raised{limit.rlim_max, limit.rlim_max};
    const size_t descriptors = setrlimit(RLIMIT_NOFILE, &raised) == 0 ? limit.rlim_max : limit.rlim_cur;
    return descriptors - std::min<size_t>(64, descriptors / 2);
}

/// Under a memory cap, clients get a small share: what they took, the registry and the store would lack.
size_t affordableBufferBytes()
{
    quint64 cap = 2048 * limits::MiB;
    for (const auto resource : {RLIMIT_AS, RLIMIT_DATA}) {
        if (rlimit limit{}; getrlimit(resource, &limit) == 0)
            cap = std::min<quint64>(cap, limit.rlim_cur);
    }
    QFile container("/sys/fs/cgroup/memory.max"); // "max" reads as 0
    if (const quint64 bytes =
            container.open(QIODevice::ReadOnly) ? container.readAll().trimmed().toULongLong() : 0)
        cap = std::min(cap, bytes);
    return cap / 8;
}

std::chrono::milliseconds inMs(Duration duration)
{
    return std::chrono::ceil<std::chrono::milliseconds>(duration);
}

} // namespace

ConnectionPool::ConnectionPool(Router& router, const Timeouts& timeouts, const Capacity& capacity)
    : router_(router), timeouts_(timeouts), capacity_(capacity), readBuffer_(64 * limits::KiB)
{
    const size_t room = raiseDescriptorLimit();
    if (capacity_.connections == 0)
        capacity_.connections = room;
    if (capacity_.bufferBytes == 0)
        capacity_.bufferBytes = affordableBufferBytes();

    resumeTimer_.callOnTimeout([this] { resumeDue(); });
    // One look at all connections now and then is far cheaper than a timer that each request restarts.
    timeoutTimer_.setInterval(
        inMs(std::min<Duration>({4s, timeouts.request, timeouts.idle, timeouts.stall}) / 4));
    timeoutTimer_.callOnTimeout([this] { enforceTimeouts(); });
    shutdownTimer_.setSingleShot(true);
    shutdownTimer_.callOnTimeout([this] { cutAll(); });
}

void ConnectionPool::add(int descriptor)
{
    if (connections_.size() >= capacity_.connections)
        return refuse(descriptor);
    std::shared_ptr<Connection> connection;
    try {
        connection = std::make_shared<Connection>(*this, descriptor);
        connection->place = connections_.size();
        connections_.push_back(connection);
    } catch (const std::bad_alloc&) {
        if (!connection)
            ::close(descriptor);
    }
    if (!timeoutTimer_.isActive())
        timeoutTimer_.start();
}

void ConnectionPool::refuse(int descriptor)
{
    if (const auto now = Connection::Clock::now(); now >= nextWarning_) {
        nextWarning_ = now + 1min;
        qWarning(
            "Refusing new connections: %zu are open, as many as the limit on open files allows (ulimit -n)",
            connections_.size());
    }
    Socket socket(descriptor, {});
    // Closing on an unread request would reset the connection, and could destroy the reply.
    std::span<char> request = readBuffer();
    socket.receive(request);
    const Error error(Message::tr("the server has too many connections; try again later"));
    onRefusal({{.from = shownAddress(socket.peer()), .status = 503, .cause = error.cause()}});
    // An EventSource tries again after a dropped connection, but never after a status other than 200.
    if (QByteArrayView(request.data(), std::ssize(request)).contains("text/event-stream"))
        return;
    const std::string body = errorBody(error);
    std::string& head = writeBuffer();
    ResponseHead{503, jsonType, body.size()}.appendTo(head);
    socket.send({head, body});
}

void ConnectionPool::remove(const Connection& connection)
{
    const size_t place = connection.place;
    Q_ASSERT(connections_[place].get() == &connection && connection.chargedBytes() == 0);
    connections_[place].swap(connections_.back());
    connections_[place]->place = place;
    connections_.pop_back();
    if (whenClosed_)
        resumeTimer_.start();
}

void ConnectionPool::close(std::function<void()> done)
{
    whenClosed_ = std::move(done);
    forEach(&Connection::retire);
    shutdownTimer_.start(inMs(timeouts_.shutdown));
    resumeTimer_.start();
}

std::string& ConnectionPool::writeBuffer()
{
    writeBuffer_.clear();
    return writeBuffer_;
}

void ConnectionPool::resumeLater(std::shared_ptr<Connection> connection)
{
    due_.push_back(std::move(connection));
    if (!resumeTimer_.isActive())
        resumeTimer_.start();
}

void ConnectionPool::resumeDue()
{
    for (const auto& connection : std::exchange(due_, {}))
        connection->resume();
    if (!due_.empty())
        return;
    resumeTimer_.stop();
    // Queued, so that it may destroy the server.
    if (whenClosed_ && connections_.empty())
        QTimer::singleShot(0, &resumeTimer_, std::exchange(whenClosed_, {}));
}

void ConnectionPool::enforceTimeouts()
{
    const auto now = Connection::Clock::now();
    forEach([now](Connection& connection) { connection.enforceTimeouts(now); });
    if (connections_.empty())
        timeoutTimer_.stop();
}

void ConnectionPool::charge(size_t& account, size_t bytes)
{
    // Capped, so that one reply larger than the whole budget can still be delivered.
    bytes = std::min(bytes, capacity_.bufferBytes / 2);
    const bool grows = bytes > account;
    chargedBytes_ += bytes - std::exchange(account, bytes);
    if (grows && chargedBytes_ + *workBytes_ > capacity_.bufferBytes && !evicting_)
        evictLargest();
}

/// Work cannot be evicted, so it gets only a share of the budget, and large requests only a share of that.
Charge ConnectionPool::chargeWork(size_t bytes)
{
    const size_t budget = capacity_.bufferBytes;
    bytes = std::min(bytes, budget / 2);
    if (*workBytes_ + bytes > (bytes > budget / 256 ? budget / 2 : budget / 8 * 5))
        throw shortOfMemory();
    *workBytes_ += bytes;
    return {workBytes_.get(), [total = workBytes_, bytes](void*) { *total -= bytes; }};
}

/// Devices' small requests are the last to go. Freeing a quarter at once keeps these passes rare.
void ConnectionPool::evictLargest()
{
    const size_t goal = capacity_.bufferBytes / 4 * 3 - *workBytes_;
    evicting_ = true;
    for (size_t large = capacity_.bufferBytes / 2; large > 0 && chargedBytes_ > goal; large /= 2) {
        forEach([&](Connection& connection) {
            if (chargedBytes_ > goal && connection.chargedBytes() >= large)
                connection.evict();
        });
    }
    evicting_ = false;
}

/// Allocates nothing, since it is the way out of a shortage. `visit` may close any connection: a removal
/// fills its gap from the back, so going backwards misses none.
void ConnectionPool::forEach(const std::function<void(Connection&)>& visit)
{
    for (size_t left = connections_.size(); left > 0; left = std::min(left - 1, connections_.size()))
        visit(*std::shared_ptr(connections_[left - 1]));
}

} // namespace regwatch::http
