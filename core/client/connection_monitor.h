#pragma once

#include "core/client/http_connection.h"
#include <regwatch/connection.h>

#include <QHash>
#include <QPointer>

namespace regwatch::client {

class RequestLoop;

/// What a Connection shares with its users: the address, and the state that follows from their request loops.
class ConnectionMonitor : public QObject {
    Q_OBJECT

public:
    ConnectionMonitor(Connection* owner, const QUrl& url, const ConnectionOptions& options);
    static std::shared_ptr<ConnectionMonitor> of(Connection& connection) { return connection.monitor_; }

    const Endpoint endpoint;
    const Duration pollWait;
    const Duration timeout;

    Connection::State state() const { return state_; }
    QString errorString() const { return errorString_; }

    void succeeded(const RequestLoop* loop);
    void failed(const RequestLoop* loop, const Error& error);
    /// The request loop has nothing more to try, so its last failure no longer counts.
    void retire(const RequestLoop* loop) { failing_.remove(loop); }

    /// Runs a call of the library's user, and turns its Error into a report and false.
    bool attempt(const std::function<void()>& call);

signals:
    void outageBegan();
    /// A request loop that could not reach the server now can; others may still be waiting to retry.
    void reachable();
    void outageEnded();

private:
    void report(const QString& message);
    void updateState();

    QPointer<Connection> owner_;
    QHash<const RequestLoop*, bool> failing_; ///< true for those that do not reach the server at all
    Connection::State state_ = Connection::State::Connecting;
    QString errorString_;
};

} // namespace regwatch::client
