#include "core/client/http_connection.h"

#include "core/base/text.h"

#include <QJsonDocument>
#include <QNetworkAccessManager>
#include <QNetworkReply>

#include <algorithm>

namespace regwatch::client {
namespace {

/// Anything else could end the header that carries it.
bool isSendableToken(const QByteArray& token)
{
    return std::ranges::all_of(token, [](unsigned char c) { return c > ' ' && c != 0x7f; });
}

/// What a status means to a caller: mend the input, try again, or have somebody look at the server.
Error::Kind kindOf(int status)
{
    if (status == 400)
        return Error::Kind::Invalid;
    if (status == 413)
        return Error::Kind::TooLarge;
    if (status >= 502 && status <= 504) // 502 and 504 are a proxy's words for the same
        return Error::Kind::Unavailable;
    if (status == 409)
        return Error::Kind::Conflict;
    return status == 507 ? Error::Kind::Full : Error::Kind::Denied;
}

} // namespace

Endpoint::Endpoint(const QUrl& server, const QString& token)
    : url(server.toString(QUrl::RemoveUserInfo | QUrl::RemoveQuery | QUrl::RemoveFragment |
                          QUrl::FullyEncoded)),
      token(toBytes(withoutByteOrderMark(view(token.toUtf8()))).trimmed())
{
    while (url.endsWith('/'))
        url.chop(1);
}

Error explainFailure(const Endpoint& endpoint, const Reply& reply)
{
    const QString& url = endpoint.url;
    if (reply.timedOut)
        return Error(Message::tr("%1 does not answer").arg(url), Error::Kind::Unavailable);
    if (reply.status == 0)
        return Error(Message::tr("cannot reach %1: %2").arg(url, reply.networkError),
                     Error::Kind::Unavailable);
    if (reply.status / 100 == 3) {
        return Error(Message::tr("%1 redirects to %2; give the server's own address")
                         .arg(url, excerpt(view(reply.location.split('?').first()), 200)),
                     kindOf(reply.status));
    }
    // Qt drops the body of a 401.
    if (reply.status == 401) {
        if (!isSendableToken(endpoint.token))
            return Error(Message::tr("the token has a space or a control character in it"),
                         Error::Kind::Denied);
        if (!endpoint.token.isEmpty())
            return Error(Message::tr("%1 does not accept this token").arg(url), Error::Kind::Denied);
        return Error(Message::tr("%1 needs a token; regwatch takes one from $REGWATCH_TOKEN").arg(url),
                     Error::Kind::Denied)
            .withCause(Message::tr("%1 needs a token").arg(url));
    }

    constexpr qsizetype mostLines = 20;
    QStringList lines = QJsonDocument::fromJson(reply.body)["error"]
                            .toString()
                            .split('\n', Qt::SkipEmptyParts)
                            .mid(0, mostLines);
    for (QString& line : lines)
        line = excerpt(view(line.toUtf8()), 500);
    return Error(lines.isEmpty()
                     ? Message::tr("%1 answers with HTTP status %2").arg(url, QString::number(reply.status))
                     : lines.join('\n'),
                 kindOf(reply.status));
}

Error explainBadReply(const Endpoint& endpoint, const QString& fault)
{
    return Error(Message::tr("%1 does not answer like a regwatch server: %2").arg(endpoint.url, fault),
                 Error::Kind::Damaged);
}

HttpConnection::HttpConnection(Endpoint endpoint, QObject* parent)
    : QObject(parent), endpoint_(std::move(endpoint))
{
}

void HttpConnection::send(const Call& call, std::function<void(const Reply&)> then)
{
    cancel();
    QNetworkRequest request(
        QUrl(endpoint_.url + toString(call.path) + (call.query.empty() ? "" : "?") + toString(call.query)));
    // Qt would follow a redirect to any host, and take the token along.
    request.setAttribute(QNetworkRequest::RedirectPolicyAttribute, QNetworkRequest::ManualRedirectPolicy);
    // With HTTP/2, cancelling a stalled call would keep its connection.
    request.setAttribute(QNetworkRequest::Http2AllowedAttribute, false);
    request.setTransferTimeout(int(std::min<Duration>(call.wait + call.timeout, 24h) / 1ms));
    request.setHeader(QNetworkRequest::UserAgentHeader, "regwatch");
    if (!endpoint_.token.isEmpty() && isSendableToken(endpoint_.token))
        request.setRawHeader("Authorization", "Bearer " + endpoint_.token);

    if (!network_)
        network_ = new QNetworkAccessManager(this);
    if (call.body.empty()) {
        reply_ = network_->sendCustomRequest(request, call.method);
    } else {
        request.setHeader(QNetworkRequest::ContentTypeHeader, call.contentType);
        reply_ = network_->sendCustomRequest(request, call.method, toBytes(call.body));
    }
    if (call.takeBody) {
        connect(reply_, &QNetworkReply::readyRead, this, [reply = reply_, take = call.takeBody] {
            if (reply->attribute(QNetworkRequest::HttpStatusCodeAttribute) == 200)
                take(reply->readAll());
        });
    }
    connect(reply_, &QNetworkReply::finished, this, [this, then = std::move(then)] { then(takeReply()); });
}

void HttpConnection::cancel()
{
    // Deleting a reply ends its request too. abort() would record an error, and Qt prints "Internal problem"
    // if the network thread reports another just before or after that.
    delete std::exchange(reply_, nullptr);
}

Reply HttpConnection::takeReply()
{
    QNetworkReply* const finished = std::exchange(reply_, nullptr);
    finished->deleteLater();
    Reply reply{.status = finished->attribute(QNetworkRequest::HttpStatusCodeAttribute).toInt(),
                .body = finished->isOpen() ? finished->readAll() : QByteArray(),
                .location = finished->rawHeader("Location"),
                .timedOut = finished->error() == QNetworkReply::OperationCanceledError};
    if (finished->error() != QNetworkReply::NoError && reply.status < 300) {
        reply.status = 0; // also if the body was cut short
        reply.networkError = finished->errorString();
        // A manager keeps to the IP version that once worked, which a restarted server may not use.
        std::exchange(network_, nullptr)->deleteLater();
    }
    return reply;
}

} // namespace regwatch::client
