#pragma once

#include "core/client/link.h"
#include <regwatch/connection.h>

#include <QHash>
#include <QPointer>

namespace regwatch::client {

class Channel;

/// What a Connection shares with its users: the address, and the state that follows from their channels'.
class Switchboard : public QObject {
    Q_OBJECT

public:
    Switchboard(Connection* owner, const QUrl& url, const ConnectionOptions& options);
    static std::shared_ptr<Switchboard> of(Connection& connection) { return connection.board_; }

    const Endpoint endpoint;
    const Duration pollWait;
    const Duration timeout;

    Connection::State state() const { return state_; }
    QString errorString() const { return errorString_; }

    void succeeded(const Channel* channel);
    void failed(const Channel* channel, const Error& error);
    /// The channel has nothing more to try, so its last failure no longer counts.
    void retire(const Channel* channel) { failing_.remove(channel); }

    /// Runs a call of the library's user, and turns its Error into a report and false.
    bool attempt(const std::function<void()>& call);

signals:
    void outageBegan();
    /// A channel that could not reach the server now can; others may still be waiting to retry.
    void reachable();
    void outageEnded();

private:
    void report(const QString& message);
    void updateState();

    QPointer<Connection> owner_;
    QHash<const Channel*, bool> failing_; ///< true for those that do not reach the server at all
    Connection::State state_ = Connection::State::Connecting;
    QString errorString_;
};

} // namespace regwatch::client
