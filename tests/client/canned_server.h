#pragma once

#include "tests/support/reserved_port.h"

#include <QTcpServer>
#include <QTcpSocket>
#include <QUrl>

namespace regwatch::test {

/// Answers each request with the same bytes and hangs up, to play servers that are not regwatch.
class CannedServer : public QTcpServer {
public:
    explicit CannedServer(const QByteArray& reply)
    {
        listen(QHostAddress::LocalHost, port_.number());
        connect(this, &QTcpServer::newConnection, this, [this, reply] {
            QTcpSocket* const socket = nextPendingConnection();
            connect(socket, &QTcpSocket::readyRead, this, [this, socket, reply] {
                received += socket->readAll();
                socket->write(reply);
                socket->disconnectFromHost();
            });
        });
    }

    static QByteArray reply(const QByteArray& statusAndHeaders, const QByteArray& body = {})
    {
        return "HTTP/1.1 " + statusAndHeaders +
               "\r\nConnection: close\r\nContent-Length: " + QByteArray::number(body.size()) + "\r\n\r\n" +
               body;
    }

    QUrl url() const { return "http://127.0.0.1:" + QString::number(serverPort()); }

    QByteArray received;

private:
    ReservedPort port_;
};

} // namespace regwatch::test
