#include "core/http/listener.h"

#include "core/base/error.h"
#include "core/base/time.h"

#include <QNetworkProxy>
#include <QTimer>

#include <optional>

#include <netinet/in.h>
#include <netinet/tcp.h>
#include <sys/socket.h>

namespace regwatch::http {

Listener::Listener(Accept accept) : accept_(std::move(accept))
{
    setProxy(QNetworkProxy::NoProxy);
    // A fleet reconnects all at once after a restart. The system lowers this to its own maximum.
    setListenBacklogSize(65535);
    // Qt stops accepting when the process is out of descriptors, and would never start again.
    connect(this, &QTcpServer::acceptError, this, [this] {
        QTimer::singleShot(100ms, this, [this] {
            if (isListening())
                resumeAccepting();
        });
    });
}

/// Accepted sockets inherit these, which saves system calls for each connection.
void Listener::setInheritedOptions()
{
    const auto set = [this](int level, int option, int value) {
        setsockopt(int(socketDescriptor()), level, option, &value, sizeof value);
    };
    set(IPPROTO_TCP, TCP_NODELAY, 1);
    // A client that loses power or its network says nothing. Probes find that out within a minute.
    set(SOL_SOCKET, SO_KEEPALIVE, 1);
    set(IPPROTO_TCP, TCP_KEEPIDLE, 30);
    set(IPPROTO_TCP, TCP_KEEPINTVL, 10);
    set(IPPROTO_TCP, TCP_KEEPCNT, 3);
}

std::vector<std::unique_ptr<Listener>> Listener::open(const ListenAddress& address, const Accept& accept)
{
    // A port that the system picks for the first host may be taken on the second.
    for (int attemptsLeft = address.port == 0 ? 10 : 1;; --attemptsLeft) {
        std::vector<std::unique_ptr<Listener>> listeners;
        std::optional<Error> problem;
        quint16 port = address.port;
        for (const QHostAddress& host : address.hosts) {
            auto listener = std::make_unique<Listener>(accept);
            if (listener->listen(host, port)) {
                port = listener->serverPort();
                listener->setInheritedOptions();
                listeners.push_back(std::move(listener));
                continue;
            }
            const bool inUse = listener->serverError() == QAbstractSocket::AddressInUseError;
            const QString cause = inUse ? Message::tr("the port is in use; choose another with --listen, or "
                                                      "watch a running regwatch with --connect")
                                        : listener->errorString();
            if (inUse || !problem) {
                problem = Error(Message::tr("cannot listen on %1: %2").arg(authority(host, port), cause),
                                inUse ? Error::Kind::Conflict : Error::Kind::Invalid);
            }
            // A missing address, as ::1 without IPv6, does no harm. One that another program answers does.
            if (inUse) {
                listeners.clear();
                break;
            }
        }
        if (!listeners.empty())
            return listeners;
        if (attemptsLeft == 1)
            throw Error(*problem);
    }
}

} // namespace regwatch::http
