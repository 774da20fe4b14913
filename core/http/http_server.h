#pragma once

#include "core/http/access.h"
#include "core/http/connection_pool.h"
#include "core/http/exchange.h"
#include "core/http/refused.h"
#include "core/http/router.h"

#include <QObject>

#include <memory>
#include <vector>

namespace regwatch::http {

/// QHttpServer with what it lacks for being left running: limits, time-outs, replies that wait or stream,
/// and access control. Create, use and destroy it on one thread.
class HttpServer : public QObject {
public:
    using Method = http::Method;

    /// Throws an Error if the options cannot be used; see Access.
    explicit HttpServer(const AccessOptions& options, Timeouts timeouts = {}, Capacity capacity = {});
    /// Closes all connections and runs no callback.
    ~HttpServer() override;

    /// See Router::add(). Add the busiest routes first.
    void route(Method method, const QString& path, Role needed, Handler handler,
               Reach reach = Reach::WholeServer);
    void route(Method method, const QString& path, Route route)
    {
        router_.add(method, path, std::move(route));
    }
    void observeRefusals(RefusalObserver observer);
    const Access& access() const { return access_; }

    /// Throws an Error, as for a port in use.
    void listen();
    /// Goes on under other rules, and cuts the connections that the old ones let in. Throws an Error, and
    /// then serves as before.
    void changeAccess(Access access);
    /// Where a program on this machine reaches the server, without a final slash. Empty before listen().
    QString url() const { return url_; }
    /// Whether it listens on more than loopback.
    bool isExposed() const { return access_.isExposed(); }
    qint64 connectionCount() const { return qint64(pool_.size()); }

    /// Stops accepting, gives the replies under way a bounded time to finish, and closes all connections.
    /// `done` runs on a later turn of the event loop.
    void close(std::function<void()> done);

private:
    void listenOn(const ListenAddress& address);

    Access access_;
    std::vector<std::unique_ptr<Listener>> listeners_;
    Router router_;
    ConnectionPool pool_;
    QString url_;
};

} // namespace regwatch::http
