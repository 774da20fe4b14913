#include "core/http/router.h"

#include "core/base/text.h"
#include "core/http/access.h"
#include "core/http/head.h"
#include "core/http/listener.h"
#include "core/http/request_feed.h"
#include "core/http/response.h"
#include "core/http/socket.h"
#include "core/wire/query.h"

#include <QHttpServer>

namespace regwatch::http {
namespace {

using QtMethod = QHttpServerRequest::Method;

/// Compares the path, which takes a fraction of the time of the regular expression that it stands for.
class ExactPathRule final : public QHttpServerRouterRule {
public:
    ExactPathRule(const QString& path, RouterHandler handler)
        : QHttpServerRouterRule(path, std::move(handler)), path_(path)
    {
    }

private:
    bool matches(const QHttpServerRequest& request, QRegularExpressionMatch* /*match*/) const override
    {
        return request.url().path() == path_;
    }

    QString path_;
};

/// HEAD runs the GET handler and discards the body, so it is kept from routes whose GET takes something.
bool servesHead(const Route& get)
{
    return get.needed <= Role::Viewer;
}

std::optional<Method> routedAs(QtMethod method)
{
    switch (method) {
    case QtMethod::Get:
    case QtMethod::Head:
        return Method::Get;
    case QtMethod::Put:
        return Method::Put;
    case QtMethod::Post:
        return Method::Post;
    case QtMethod::Delete:
        return Method::Delete;
    default:
        return std::nullopt;
    }
}

QByteArray allowedMethods(const std::map<Method, Route>& resource)
{
    static constexpr const char* names[] = {"GET", "PUT", "POST", "DELETE"};
    QByteArrayList allowed;
    for (const auto& [method, route] : resource) {
        allowed += names[int(method)];
        if (method == Method::Get && servesHead(route))
            allowed += "HEAD";
    }
    return allowed.join(", ");
}

} // namespace

QByteArray Request::header(const QByteArray& name) const
{
    return parsed->value(name);
}

Router::Router(const Access& access) : access_(access), server_(std::make_unique<QHttpServer>())
{
    server_->setMissingHandler([](const QHttpServerRequest&, QHttpServerResponder&&) {});
}

Router::~Router() = default;

void Router::add(Method method, const QString& path, Route route)
{
    const auto [entry, isNew] = resources_.try_emplace(path);
    Resource* resource = &entry->second;
    (*resource)[method] = std::move(route);
    if (!isNew)
        return;
    const auto note = [this, resource](const QRegularExpressionMatch&, const QHttpServerRequest& request,
                                       QTcpSocket*) {
        matched_ = resource;
        parsed_ = &request;
    };
    const auto withoutArguments = [] {};
    server_->router()->addRule<decltype(withoutArguments)>(std::make_unique<ExactPathRule>(path, note));
}

void Router::attach(Listener& listener)
{
    server_->bind(&listener);
    listener.setParent(nullptr);
    listener_ = &listener;
}

void Router::screen(const Head& head, Socket& client)
{
    admit(head, {}, client);
}

void Router::serve(const Head& head, std::string_view body, Socket& client, const Reply& reply)
{
    // The handler runs once QHttpServer has returned, so that what it throws does not pass through Qt.
    const auto [route, role] = admit(head, body, client);
    const QByteArray query = head.query.empty() ? QByteArray() : parsed_->url().query().toUtf8();
    const QByteArray content = parsed_->body();
    route.handler({view(query), view(content), role, parsed_}, reply);
}

std::pair<const Route&, Role> Router::admit(const Head& head, std::string_view body, Socket& client)
{
    access_.checkSource(head);
    wire::checkEscapes(head.query); // QUrl would quietly take every "%" for a percent sign
    const Route& route = find(head, body);
    return {route, access_.authorize(head, !access_.isExposed() || client.isFromLoopback(), route.needed)};
}

const Route& Router::find(const Head& head, std::string_view body)
{
    matched_ = nullptr;
    // Should memory run out halfway, the feed and the half-read request in it are thrown away.
    std::unique_ptr<RequestFeed> feed = std::move(feed_);
    if (!feed) {
        feed = std::make_unique<RequestFeed>();
        listener_->addPendingConnection(feed.get());
    }
    feed->pass(head, body);
    feed_ = std::move(feed);
    if (!matched_)
        throw Error(
            Error::tr("there is nothing at %1; /openapi.json lists the routes").arg(excerpt(head.path)), 404);

    const auto method = routedAs(parsed_->method());
    const auto route = method ? matched_->find(*method) : matched_->end();
    if (route != matched_->end() && (parsed_->method() != QtMethod::Head || servesHead(route->second)))
        return route->second;
    const QByteArray allowed = allowedMethods(*matched_);
    throw WrongMethod(Error::tr("%1 takes %2, not %3")
                          .arg(excerpt(head.path), toString(view(allowed)), excerpt(head.method)),
                      allowed);
}

} // namespace regwatch::http
