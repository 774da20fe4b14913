#include "core/notify/webhook.h"

#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/text/duration.h"
#include "core/text/timestamp.h"

#include <QMetaEnum>
#include <QNetworkAccessManager>
#include <QNetworkReply>
#include <QTimer>

#include <algorithm>
#include <memory>

namespace regwatch {
namespace {

constexpr qint64 replyBytesRead = 64 * limits::KiB;
constexpr Duration longestRetryAfter = 1h;

/// QNetworkReply::errorString() can hold the URL.
QString describe(QNetworkReply::NetworkError error)
{
    switch (error) {
    case QNetworkReply::ConnectionRefusedError:
        return Message::tr("the receiver refused the connection");
    case QNetworkReply::RemoteHostClosedError:
        return Message::tr("the receiver closed the connection without a reply");
    case QNetworkReply::HostNotFoundError:
        return Message::tr("the receiver's host name was not found");
    case QNetworkReply::SslHandshakeFailedError:
        return Message::tr("the TLS handshake failed");
    default:
        return Message::tr("the receiver cannot be reached (%1)")
            .arg(QMetaEnum::fromType<QNetworkReply::NetworkError>().valueToKey(error));
    }
}

Attempt judge(const QNetworkReply& reply, const QString& knownCause)
{
    const int status = reply.attribute(QNetworkRequest::HttpStatusCodeAttribute).toInt();
    if (status < 200)
        return {0, knownCause.isEmpty() ? describe(reply.error()) : knownCause};
    if (status < 300)
        return {status};
    const QString problem =
        status < 400
            ? Message::tr("the receiver answered with a redirect (HTTP %1); give the URL that it leads to")
            : Message::tr("the receiver answered HTTP %1");
    return {status, problem.arg(status), parseRetryAfter(reply.rawHeader("Retry-After"), wallNow())};
}

} // namespace

Webhook::Webhook(QUrl url, Duration timeout)
    : url_(std::move(url)), timeout_(timeout), network_(new QNetworkAccessManager)
{
    network_->moveToThread(&thread_);
    connect(&thread_, &QThread::finished, network_, &QObject::deleteLater);
    thread_.setObjectName("webhook");
    thread_.start();
}

Webhook::~Webhook()
{
    thread_.quit();
    thread_.wait();
}

void Webhook::post(const QByteArray& id, const QByteArray& body)
{
    QMetaObject::invokeMethod(network_, [this, id, body] { send(id, body); });
}

void Webhook::send(const QByteArray& id, const QByteArray& body)
{
    QNetworkRequest request(url_.adjusted(QUrl::RemoveUserInfo));
    request.setAttribute(QNetworkRequest::RedirectPolicyAttribute, QNetworkRequest::ManualRedirectPolicy);
    // With HTTP/2, giving up on a request would keep its connection, and every retry would use that dead one.
    request.setAttribute(QNetworkRequest::Http2AllowedAttribute, false);
    request.setRawHeader("Content-Type", "application/json; charset=UTF-8");
    request.setRawHeader("User-Agent", "regwatch");
    request.setRawHeader("Regwatch-Alert-Id", id);
    request.setRawHeader("Accept-Encoding", "identity"); // which also keeps Qt from inflating the reply
    if (!url_.userInfo().isEmpty()) {                    // Qt would wait to be challenged
        const QString credentials = url_.userName() + ':' + url_.password();
        request.setRawHeader("Authorization", "Basic " + credentials.toUtf8().toBase64());
    }

    QNetworkReply* reply = network_->post(request, body);
    reply->setReadBufferSize(replyBytesRead);
    struct Cause {
        QString text;
        bool reported = false;
    };
    const auto cause = std::make_shared<Cause>();
    connect(reply, &QNetworkReply::sslErrors, reply, [cause](const QList<QSslError>& errors) {
        cause->text = Message::tr("the TLS handshake failed: %1").arg(errors.value(0).errorString());
    });
    // Deleting a reply ends its request too, and unlike abort() never makes Qt warn.
    const auto finish = [this, reply, cause] {
        if (!std::exchange(cause->reported, true))
            QMetaObject::invokeMethod(
                this, [this, attempt = judge(*reply, cause->text)] { emit finished(attempt); });
        reply->deleteLater();
    };
    connect(reply, &QNetworkReply::finished, reply, finish);
    connect(reply, &QNetworkReply::readyRead, reply, [reply, finish] {
        if (reply->bytesAvailable() >= replyBytesRead)
            finish();
    });
    // Qt's own time-out starts anew with each byte.
    QTimer::singleShot(std::chrono::ceil<std::chrono::milliseconds>(timeout_), reply, [this, cause, finish] {
        cause->text = Message::tr("the receiver did not answer within %1").arg(formatDuration(timeout_));
        finish();
    });
}

Duration parseRetryAfter(const QByteArray& header, WallTime now)
{
    bool isNumber = false;
    double seconds = header.toDouble(&isNumber);
    if (!isNumber) {
        const QString date = QString::fromLatin1(header).replace("GMT", "+0000");
        seconds = double(toDateTime(now).secsTo(QDateTime::fromString(date, Qt::RFC2822Date)));
    }
    if (!(seconds > 0))
        return {};
    return std::chrono::ceil<Duration>(
        std::chrono::duration<double>(std::min(seconds, toSeconds(longestRetryAfter))));
}

} // namespace regwatch
