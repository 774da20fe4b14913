#pragma once

#include "core/http/bounds.h"
#include "core/http/connection.h"

#include <QTimer>

#include <atomic>
#include <vector>

namespace regwatch::http {

class Router;

/// Owns the connections and what they share: the clock for time-outs, the memory budget, scratch buffers.
class ConnectionPool {
public:
    /// Raises the limit on open descriptors of the process as far as it may.
    ConnectionPool(Router& router, const Timeouts& timeouts, const Capacity& capacity);

    /// Takes over an accepted socket. Past the capacity, its client is told so and dropped.
    void add(int descriptor);
    size_t size() const { return connections_.size(); }
    /// Lets the replies under way finish for a bounded time. `done` runs on a later turn.
    void close(std::function<void()> done);
    /// Drops them all, whatever they are doing.
    void cutAll() { forEach(&Connection::cut); }

    // For the connections.
    Router& router() const { return router_; }
    const Timeouts& timeouts() const { return timeouts_; }
    std::span<char> readBuffer() { return readBuffer_; }
    /// An empty string with room in it.
    std::string& writeBuffer();
    void resumeLater(std::shared_ptr<Connection> connection);
    /// Sets a connection's `account`, and evicts the largest holders if the budget is exceeded.
    void charge(size_t& account, size_t bytes);
    /// See Reply::charge().
    Charge chargeWork(size_t bytes);
    void remove(const Connection& connection);

    RefusalObserver onRefusal = [](const Refused&) {};

private:
    void forEach(const std::function<void(Connection&)>& visit);
    void refuse(int descriptor);
    void resumeDue();
    void enforceTimeouts();
    void evictLargest();

    Router& router_;
    Timeouts timeouts_;
    Capacity capacity_;
    std::vector<char> readBuffer_;
    std::string writeBuffer_;
    size_t chargedBytes_ = 0;
    /// Shared with the charges, which may outlive the pool and end on another thread.
    std::shared_ptr<std::atomic<size_t>> workBytes_ = std::make_shared<std::atomic<size_t>>(0);
    bool evicting_ = false;
    Connection::Clock::time_point nextWarning_;
    QTimer resumeTimer_;
    QTimer timeoutTimer_;
    QTimer shutdownTimer_;
    std::function<void()> whenClosed_;
    std::vector<std::shared_ptr<Connection>> connections_;
    std::vector<std::shared_ptr<Connection>> due_;
};

} // namespace regwatch::http
