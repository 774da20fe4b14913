#pragma once

#include "tests/support/reserved_port.h"

#include <QJsonObject>
#include <QTcpServer>

#include <functional>

namespace regwatch::test {

/// A webhook's other end, on a free loopback port. It works while the event loop runs.
class WebhookReceiver {
public:
    /// Part of the URL, and so must never show up elsewhere.
    static constexpr const char* secret = "s3cret";

    struct Post {
        QByteArray head;
        QByteArray body;

        QJsonObject json() const;
        QString id() const { return json()["id"].toString(); }
        QString text() const { return json()["text"].toString(); }
    };

    WebhookReceiver();

    QString url() const;
    /// Connections are refused until listen() is called.
    void close() { server_.close(); }
    bool listen();

    /// Has each post answered with this status and these header lines, and a body that repeats the secret.
    void answerWith(int status, const QByteArray& headers = {});
    void hang();

    QList<Post> posts;
    std::function<void(QTcpSocket&)> answer;

private:
    void read(QTcpSocket& socket);

    ReservedPort port_;
    QTcpServer server_;
};

} // namespace regwatch::test
