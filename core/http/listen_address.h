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

} // namespace regwatch::http
