#include "core/http/router.h"

#include "core/base/text.h"
#include "core/http/head.h"
#include "core/http/listener.h"
#include "core/http/response.h"

#include <QHttpServer>
#include <QTcpSocket>

namespace regwatch::http {
namespace {

using QtMethod = QHttpServerRequest::Method;

constexpr size_t longestPath = 256;
constexpr size_t longestMethod = 16;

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

class Router::Feed final : public QTcpSocket {
public:
    Feed()
    {
        setOpenMode(ReadOnly);
        setSocketState(ConnectedState);
    }
    ~Feed() override { setSocketState(UnconnectedState); }

    /// Returns once QHttpServer has handled the request.
    void show(std::string_view method, std::string_view path)
    {
        text_.assign(method).append(1, ' ').append(path).append(" HTTP/1.1\n\n");
        emit readyRead();
    }

private:
    qint64 readData(char* data, qint64 maxSize) override
    {
        const size_t count = text_.copy(data, size_t(maxSize));
        text_.erase(0, count);
        return qint64(count);
    }

    std::string text_;
};

Router::Router() : server_(std::make_unique<QHttpServer>())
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
        matchedResource_ = resource;
        matchedMethod_ = int(request.method());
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

const Route& Router::find(const Head& head)
{
    // QUrl would take what follows "//" for a host. A base URL that ends in a slash leads to such paths.
    std::string_view path = head.path;
    while (path.starts_with("//"))
        path.remove_prefix(1);

    matchedResource_ = nullptr;
    if (path.size() <= longestPath) {
        // Should memory run out halfway, the feed and the half-read request in it are thrown away.
        std::unique_ptr<Feed> feed = std::move(feed_);
        if (!feed) {
            feed = std::make_unique<Feed>();
            listener_->addPendingConnection(feed.get());
        }
        feed->show(head.method.substr(0, longestMethod), path);
        feed_ = std::move(feed);
    }
    if (!matchedResource_)
        throw Error(Error::tr("there is nothing at %1").arg(excerpt(head.path)), 404);

    const auto method = routedAs(QtMethod(matchedMethod_));
    const auto route = method ? matchedResource_->find(*method) : matchedResource_->end();
    if (route != matchedResource_->end() &&
        (QtMethod(matchedMethod_) != QtMethod::Head || servesHead(route->second)))
        return route->second;
    const QByteArray allowed = allowedMethods(*matchedResource_);
    throw WrongMethod(
        Error::tr("%1 takes %2, not %3").arg(excerpt(path), toString(view(allowed)), excerpt(head.method)),
        allowed);
}

} // namespace regwatch::http
