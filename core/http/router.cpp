#include "core/http/router.h"

#include "core/base/qt_versions.h"
#include "core/base/text.h"
#include "core/http/access.h"
#include "core/http/in_memory_socket.h"
#include "core/http/listener.h"
#include "core/http/socket.h"
#include "core/http/status.h"
#include "core/protocol/heartbeat.h"
#include "core/protocol/query.h"

#include <QHttpServer>

namespace regwatch::http {

namespace {

using QtMethod = QHttpServerRequest::Method;

/// HEAD runs the GET handler and discards the body, so it is refused where a GET has an effect: that of
/// a device takes its change requests.
std::pair<QHttpServerRequest::Methods, QByteArray> methodsFor(Method method, const Route& route)
{
    switch (method) {
    case Method::Get:
        if (route.needed > Role::Viewer && !route.isHeartbeat)
            return {QtMethod::Get, "GET"};
        return {QtMethod::Get | QtMethod::Head, "GET, HEAD"};
    case Method::Put:
        return {QtMethod::Put, "PUT"};
    case Method::Post:
        return {QtMethod::Post, "POST"};
    case Method::Delete:
        return {QtMethod::Delete, "DELETE"};
    }
    Q_UNREACHABLE();
}

bool needsNoEscape(char c)
{
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || isDigit(c) || c == '.' || c == '-' || c == '_';
}

/// QHttpServer matches the decoded path, where an escaped slash would end a segment and bytes that are not
/// UTF-8 would be replaced. So it gets each segment escaped twice, and an argument is decoded once more.
void writeRequestLine(std::string& line, const Head& head)
{
    // A method that QHttpServer does not know would match no rule, not even the one that answers 405.
    constexpr std::array<std::string_view, 5> routed{"GET", "PUT", "POST", "DELETE", "HEAD"};
    line = std::ranges::find(routed, head.method) != routed.end() ? head.method : "OPTIONS";
    line += ' ';
    // Slashes at the start, as from a base URL that ends in one, count as one. A final slash is dropped.
    std::string_view path = head.path.substr(std::min(head.path.find_first_not_of('/'), head.path.size()));
    do {
        const std::string_view segment = takeUntil(path, '/');
        line += '/';
        if (std::ranges::all_of(segment, needsNoEscape))
            line += segment;
        else
            line += view(toBytes(segment).percentDecoded().toPercentEncoding().replace('%', "%25"));
    } while (!path.empty());
    line += " HTTP/1.1\n\n";
}

/// Whether a heartbeat's body is small enough to be read before anything is known of its sender.
bool mayHoldToken(const Head& head)
{
    return head.contentLength > 0 && head.contentLength <= 64 * limits::KiB;
}

} // namespace

Router::Router(const Access& access) : access_(access), server_(std::make_unique<QHttpServer>())
{
    qt::setMissingHandler(*server_, [](const QHttpServerRequest&, qt::Responder) {});
}

Router::~Router() = default;

/// QHttpServer wants a handler parameter for each "<arg>". This calls itself, adding one each time.
template <typename... Arguments>
void Router::addRule(const QString& path, int methods, const Target& target)
{
    if constexpr (sizeof...(Arguments) < 2) {
        if (path.count("<arg>") > qsizetype(sizeof...(Arguments)))
            return addRule<QByteArray, Arguments...>(path, methods, target);
    }
    // The guard writes the replies, so the responder goes unused.
    auto handler = [this, target = std::make_shared<Target>(target)](const Arguments&... arguments,
                                                                     qt::Responder) {
        call_->matched = true;
        try {
            (*target)(*call_, {arguments.percentDecoded()...});
        } catch (...) {
            call_->thrown = std::current_exception();
        }
    };
    // QHttpServer takes a path for a regular expression.
    if (!server_->route(QString(path).replace('.', "\\."), QHttpServerRequest::Methods(methods),
                        std::move(handler)))
        qFatal("QHttpServer refuses the route %s", qPrintable(path));
}

void Router::add(Method method, const QString& path, Route route)
{
    Q_ASSERT(!listener_);
    const auto [methods, names] = methodsFor(method, route);
    allowed_[path][method] = names;
    addRule(path, methods.toInt(),
            [this, route = std::move(route)](const Call& call, const QByteArrayList& arguments) {
                if (!route.isHeartbeat)
                    checkEscapes(call.head.query);
                else if (!call.reply && mayHoldToken(call.head))
                    return; // it is judged when its body has come
                const Role role =
                    route.isHeartbeat ? authorizeHeartbeat(call, route) : authorize(call, call.head, route);
                if (call.reply)
                    route.handler({call.head, arguments, call.body, role, *call.token, call.client},
                                  *call.reply);
            });
}

Role Router::authorize(const Call& call, const Head& head, const Route& route) const
{
    const bool fromLoopback = !access_.isExposed() || call.client.peer().isLoopback();
    const Role role = access_.authorize(head, *call.token, fromLoopback, route.needed);
    if (call.token->isConfined() && route.reach != Reach::Branch && route.needed != Role::Anyone) {
        throw Error(Message::tr("this is about the whole server, and needs a token without a prefix"),
                    Error::Kind::Denied);
    }
    return role;
}

Role Router::authorizeHeartbeat(const Call& call, const Route& route) const
{
    const std::string parameter =
        access_.tokens().empty() ? std::string()
                                 : heartbeatToken(call.head.query, mayHoldToken(call.head) ? call.body : "");
    Access::checkIntent(call.head, !parameter.empty());
    // It would become a register's name, for all to see. A sender with a token knows where that belongs.
    const size_t shortest =
        parameter.empty() && call.head.authorization.empty() ? 0 : Tokens::longerThanWords;
    if (!access_.tokens().empty() &&
        view(access_.hideTokens(toBytes(call.head.path), shortest)) != call.head.path)
        throw Error(Message::tr("the path holds a token; write it as in /ping/NAME?token=TOKEN"));
    if (parameter.empty())
        return authorize(call, call.head, route);
    const std::string authorization = "Bearer " + parameter;
    Head head = call.head;
    head.authorization = authorization;
    call.token = &access_.tokenOf(head);
    return authorize(call, head, route);
}

void Router::attach(Listener& listener)
{
    const auto unanswered = std::exchange(allowed_, {}); // so that a second call adds no rules
    for (const auto [path, methods] : unanswered.asKeyValueRange()) {
        addRule(path, int(QtMethod::AnyKnown),
                [allow = methods.values().join(", ")](const Call& call, const auto&) {
                    throw StatusError(405,
                                      Message::tr("%1 takes %2, not %3")
                                          .arg(excerpt(plainPath(call.head.path)), toString(view(allow)),
                                               excerpt(call.head.method)),
                                      allow);
                });
    }
    server_->bind(&listener);
    listener.setParent(nullptr);
    listener_ = &listener;
}

void Router::dispatch(Call call)
{
    access_.checkSource(call.head);
    if (call.head.path.size() <= longestRoutedPath) {
        // From Qt 6.10 on, QHttpServer closes and deletes a socket that has been idle for a while.
        if (!socket_ || !socket_->isOpen()) {
            socket_ = new InMemorySocket(server_.get());
            listener_->addPendingConnection(socket_);
        }
        call_ = &call;
        // Should memory run out halfway, the next request must not find the rest of this one.
        auto discard = qScopeGuard([this] { socket_->abort(); });
        writeRequestLine(requestLine_, call.head);
        socket_->deliver(requestLine_);
        discard.dismiss();
    }
    if (call.thrown)
        std::rethrow_exception(call.thrown);
    if (!call.matched) {
        throw StatusError(404, Message::tr("there is nothing at %1; /openapi.json lists the routes")
                                   .arg(excerpt(plainPath(call.head.path))));
    }
}

} // namespace regwatch::http
