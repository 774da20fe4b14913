#pragma once

#include <QObject>
#include <QUrl>

#include <chrono>
#include <memory>

namespace regwatch::client {

class ConnectionMonitor;

struct ConnectionOptions {
    QString token;
    /// How long the server may hold a poll. Keep it below the TTL of sliding registers that are consumed.
    std::chrono::milliseconds pollWait = std::chrono::seconds(5);
    /// A reply that is this much overdue means that the connection has stalled.
    std::chrono::milliseconds timeout = std::chrono::seconds(5);
};

/// The way to one server, shared by any number of providers, consumers and feeds. They retry by themselves
/// after a failure; this reports their state. They may outlive it.
class Connection : public QObject {
    Q_OBJECT

public:
    enum class State {
        Connecting, ///< nothing was answered yet
        Connected,
        Disconnected, ///< the server cannot be reached
        Refused,      ///< the server turns requests down, say for a wrong token
    };
    Q_ENUM(State)

    /// `url` is like http://localhost:8080, with a path if a reverse proxy needs one.
    explicit Connection(const QUrl& url, const ConnectionOptions& options = {}, QObject* parent = nullptr);

    State state() const;
    /// The message of the last errorOccurred().
    QString errorString() const;

signals:
    void stateChanged(regwatch::client::Connection::State state);
    /// A request failed, or a call returned false. An outage is reported once, not for each retry.
    void errorOccurred(const QString& message);

private:
    friend class ConnectionMonitor;
    std::shared_ptr<ConnectionMonitor> monitor_;
};

} // namespace regwatch::client
