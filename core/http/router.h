#pragma once

#include "core/http/exchange.h"

#include <map>
#include <memory>

class QHttpServer;

namespace regwatch::http {

class Access;
class Listener;
class RequestFeed;
class Socket;
struct Head;

enum class Method : uint8_t { Get, Put, Post, Delete };

struct Route {
    Role needed = Role::Operator;
    Handler handler;
};

/// Has QHttpServer parse and route the requests that the guard lets through, and runs their handlers on what
/// it parsed. This is the only place that knows QHttpServer, whose interface changes between Qt versions.
class Router {
public:
    explicit Router(const Access& access);
    ~Router();

    void add(Method method, const QString& path, Route route);
    /// QHttpServer takes sockets only from a server that listens. It must stay for as long as requests come.
    void attach(Listener& listener);

    /// For a request whose body is still to come: throws the Error that serve() would refuse it with.
    void screen(const Head& head, Socket& client);
    /// Throws an Error if the request is refused, or its handler throws one.
    void serve(const Head& head, std::string_view body, Socket& client, const Reply& reply);

private:
    using Resource = std::map<Method, Route>;

    std::pair<const Route&, Role> admit(const Head& head, std::string_view body, Socket& client);
    const Route& find(const Head& head, std::string_view body);

    const Access& access_;
    std::unique_ptr<QHttpServer> server_;
    Listener* listener_ = nullptr;
    std::unique_ptr<RequestFeed> feed_;
    std::map<QString, Resource> resources_;
    // What QHttpServer last routed. It reuses the request for the next one.
    const Resource* matched_ = nullptr;
    const QHttpServerRequest* parsed_ = nullptr;
};

} // namespace regwatch::http
