#include "tests/client/faulty_proxy.h"

#include <QTcpSocket>

namespace regwatch::test {

FaultyProxy::FaultyProxy(const QUrl& target) : target_(target)
{
    listen(QHostAddress::LocalHost);
    connect(this, &QTcpServer::newConnection, this, [this] { admit(nextPendingConnection()); });
}

QUrl FaultyProxy::url() const
{
    return "http://127.0.0.1:" + QString::number(serverPort());
}

void FaultyProxy::cut()
{
    mode_ = Mode::Cut;
    qDeleteAll(findChildren<QTcpSocket*>(Qt::FindDirectChildrenOnly));
}

void FaultyProxy::stall()
{
    mode_ = Mode::Stall;
    ++stalls_;
}

void FaultyProxy::admit(QTcpSocket* client)
{
    if (mode_ == Mode::Cut)
        client->deleteLater();
    if (mode_ != Mode::Forward)
        return;
    auto* const server = new QTcpSocket(client);
    const auto isAlive = [this, born = stalls_] { return stalls_ == born; };
    connect(client, &QTcpSocket::readyRead, server, [=, this] {
        if (!isAlive())
            return;
        const QByteArray bytes = client->readAll();
        requests_ += bytes.left(bytes.left(8).indexOf(" /") + 1).trimmed();
        server->write(bytes);
    });
    connect(server, &QTcpSocket::readyRead, client, [=] {
        if (isAlive())
            client->write(server->readAll());
    });
    connect(client, &QTcpSocket::disconnected, client, &QObject::deleteLater);
    connect(server, &QTcpSocket::errorOccurred, client, [=] {
        if (isAlive())
            client->disconnectFromHost();
    });
    server->connectToHost(target_.host(), quint16(target_.port()));
}

} // namespace regwatch::test
