#include "tests/support/webhook_receiver.h"

#include "tests/support/raw_client.h"

#include <QJsonDocument>
#include <QTcpSocket>

namespace regwatch::test {

QJsonObject WebhookReceiver::Post::json() const
{
    return QJsonDocument::fromJson(body).object();
}

WebhookReceiver::WebhookReceiver()
{
    QObject::connect(&server_, &QTcpServer::newConnection, &server_, [this] {
        while (QTcpSocket* socket = server_.nextPendingConnection())
            QObject::connect(socket, &QTcpSocket::readyRead, socket, [this, socket] { read(*socket); });
    });
    answerWith(200);
    listen();
}

QString WebhookReceiver::url() const
{
    return QString("http://127.0.0.1:%1/hooks/%2").arg(port_.number()).arg(secret);
}

bool WebhookReceiver::listen()
{
    return server_.listen(QHostAddress::LocalHost, port_.number());
}

void WebhookReceiver::answerWith(int status, const QByteArray& headers)
{
    answer = [=](QTcpSocket& socket) {
        socket.write("HTTP/1.1 " + QByteArray::number(status) + ' ' + secret + "\r\n" + headers +
                     "Connection: close\r\n\r\n" + secret);
        socket.disconnectFromHost();
    };
}

void WebhookReceiver::hang()
{
    answer = [](QTcpSocket&) {};
}

void WebhookReceiver::read(QTcpSocket& socket)
{
    const QByteArray input = socket.peek(socket.bytesAvailable());
    const qsizetype headEnd = input.indexOf("\r\n\r\n");
    const qsizetype bodySize = headerOf(input.left(headEnd + 2), "Content-Length").toLongLong();
    if (headEnd < 0 || input.size() < headEnd + 4 + bodySize)
        return;
    posts.append({socket.read(headEnd + 4), socket.read(bodySize)});
    answer(socket);
}

} // namespace regwatch::test
