#include "core/http/http_server.h"

#include "core/http/listener.h"

namespace regwatch::http {

HttpServer::HttpServer(const AccessOptions& options, Timeouts timeouts, Capacity capacity)
    : access_(options), router_(access_), pool_(router_, timeouts, capacity)
{
}

HttpServer::~HttpServer() = default;

void HttpServer::route(Method method, const QString& path, Role needed, Handler handler, Reach reach)
{
    router_.add(method, path, {needed, std::move(handler), reach});
}

void HttpServer::observeRefusals(RefusalObserver observer)
{
    pool_.onRefusal = std::move(observer);
}

void HttpServer::listen()
{
    listenOn(access_.address());
}

void HttpServer::changeAccess(Access access)
{
    const ListenAddress before{access_.address().hosts, listeners_.front()->serverPort()};
    const ListenAddress& after = access.address();
    if (after.port != before.port) {
        listenOn(after);
    } else if (after.hosts != before.hosts) {
        // The port is free for other addresses only once it has been given up.
        for (const auto& listener : listeners_)
            listener->close();
        try {
            listenOn(after);
        } catch (const Error&) {
            listenOn(before);
            throw;
        }
    }
    pool_.cutAll();
    access_ = std::move(access);
}

void HttpServer::listenOn(const ListenAddress& address)
{
    listeners_ = Listener::open(address, [this](int descriptor) { pool_.add(descriptor); });
    Listener& first = *listeners_.front();
    router_.attach(first);
    const QHostAddress host = first.serverAddress();
    const bool isAll = host.isEqual(QHostAddress::Any, QHostAddress::ConvertUnspecifiedAddress);
    url_ = "http://" + authority(isAll ? QHostAddress(QHostAddress::LocalHost) : host, first.serverPort());
}

void HttpServer::close(std::function<void()> done)
{
    for (const auto& listener : listeners_)
        listener->close();
    pool_.close(std::move(done));
}

} // namespace regwatch::http
