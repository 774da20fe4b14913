#pragma once

#include "core/http/exchange.h"

#include <map>
#include <memory>

class QHttpServer;

namespace regwatch::http {

class Listener;

enum class Method : uint8_t { Get, Put, Post, Delete };

struct Route {
    Role needed = Role::Operator;
    Handler handler;
};

/// Has QHttpServer parse and route each request line that the guard lets through. It reads them from one
/// socket in memory, so it never sees an upgrade, half a request or a client's socket that could go away.
/// This is the only place that knows QHttpServer, whose interface changes between Qt versions.
class Router {
public:
    Router();
    ~Router();

    void add(Method method, const QString& path, Route route);
    /// QHttpServer takes sockets only from a server that listens. It must stay for as long as find() is used.
    void attach(Listener& listener);

    /// Throws an Error: 404, or a WrongMethod.
    const Route& find(const Head& head);

private:
    class Feed;
    using Resource = std::map<Method, Route>;

    std::unique_ptr<QHttpServer> server_;
    Listener* listener_ = nullptr;
    std::unique_ptr<Feed> feed_;
    std::map<QString, Resource> resources_;
    const Resource* matchedResource_ = nullptr;
    int matchedMethod_ = 0;
};

} // namespace regwatch::http
