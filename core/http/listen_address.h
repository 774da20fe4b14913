#pragma once

#include <QHostAddress>
#include <QList>

namespace regwatch::http {

struct ListenAddress {
    QList<QHostAddress> hosts; ///< never empty
    quint16 port = 0;

    /// Whether only this machine can connect.
    bool isLoopback() const;
};

/// Reads HOST:PORT as people type it. No host means all addresses, no text the default. Throws an Error.
ListenAddress parseListenAddress(const QString& typed);

/// "127.0.0.1:80" or "[::1]:80".
QString authority(const QHostAddress& host, quint16 port);

/// A client's address for people. One of IPv4 shows as such even if it came to an IPv6 socket.
QByteArray shownAddress(const QHostAddress& address);

} // namespace regwatch::http
