#pragma once

#include "core/http/exchange.h"

#include <QMap>
#include <QPointer>

#include <exception>
#include <memory>

class QHttpServer;

namespace regwatch::http {

class Access;
class InMemorySocket;
class Listener;
class Socket;

enum class Method : uint8_t { Get, Put, Post, Delete };

/// Which tokens a route is for.
enum class Reach : uint8_t {
    WholeServer, ///< one that is confined to a branch gets a 403
    Branch,      ///< all: the handler keeps to the branch of Request::token
};

struct Route {
    Role needed = Role::Operator;
    Handler handler;
    Reach reach = Reach::WholeServer;
    /// For senders that can only fetch a URL: HEAD does what GET does, and the token may be a parameter.
    bool isHeartbeat = false;
};

/// Has QHttpServer route the requests that the guard lets through.
///
/// QHttpServer is given what it routes by: the method and the path. It picks the route, captures the path's
/// arguments and calls the handler. The query, headers and body stay in the guard's buffer, so they are not
/// copied, and QHttpServer's own limits on them, which vary with its version, never apply.
class Router {
public:
    explicit Router(const Access& access);
    ~Router();

    /// Each "<arg>" in the path, of up to two, stands for one segment. Routes are tried in this order.
    void add(Method method, const QString& path, Route route);
    /// After the last add(). QHttpServer takes sockets only from a server that listens, which must stay until
    /// another is attached.
    void attach(Listener& listener);

    const Access& access() const { return access_; }
    // Both point `token` to that of a heartbeat's parameters, if it has one there.

    /// For a request whose body is still to come: throws the Error that serve() would refuse it with.
    void screen(const Head& head, const Token*& token, Socket& client) { dispatch({head, token, client}); }
    /// Throws an Error if the request is refused, or its handler throws one.
    void serve(const Head& head, const Token*& token, std::string_view body, Socket& client,
               const Reply& reply)
    {
        dispatch({head, token, client, body, &reply});
    }

private:
    /// The request that QHttpServer is routing.
    struct Call {
        const Head& head;
        const Token*& token;
        Socket& client;
        std::string_view body;
        const Reply* reply = nullptr; ///< null while screening
        bool matched = false;
        std::exception_ptr thrown; ///< kept until QHttpServer has returned, since Qt is not exception-safe
    };
    using Target = std::function<void(const Call&, const QByteArrayList& arguments)>;

    template <typename... Arguments>
    void addRule(const QString& path, int methods, const Target& target);
    Role authorize(const Call& call, const Head& head, const Route& route) const;
    Role authorizeHeartbeat(const Call& call, const Route& route) const;
    void dispatch(Call call);

    const Access& access_;
    std::unique_ptr<QHttpServer> server_;
    QMap<QString, QMap<Method, QByteArray>> allowed_; ///< by path, for the Allow header
    Listener* listener_ = nullptr;
    QPointer<InMemorySocket> socket_;
    std::string requestLine_;
    Call* call_ = nullptr;
};

} // namespace regwatch::http
