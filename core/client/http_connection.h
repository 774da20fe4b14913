#pragma once

#include "core/base/error.h"
#include "core/base/limits.h"

#include <QObject>
#include <QUrl>

#include <functional>
#include <string>

class QNetworkAccessManager;
class QNetworkReply;

namespace regwatch::client {

/// How much goes into one URL or body: well within the server's limits, and the usual 1 MB of a proxy's.
constexpr size_t batchBytes = 512 * limits::KiB;

struct Endpoint {
    Endpoint(const QUrl& server, const QString& token);

    QString url; ///< without credentials or a trailing slash
    QByteArray token;
};

struct Call {
    QByteArray method = "GET";
    std::string path;
    std::string query;
    std::string body;
    const char* contentType = "application/json";
    Duration wait{};       ///< for which the server may hold the reply, or work on it
    Duration timeout = 5s; ///< of silence, beyond that
    /// If set, gets the body of a 200 reply piece by piece, in place of Reply::body.
    std::function<void(const QByteArray&)> takeBody;
};

/// How a call ended. It is plain data, so that it can be put into words on the thread that translates.
struct Reply {
    int status = 0; ///< zero unless a reply came
    QByteArray body;
    QByteArray location;
    QString networkError;
    bool timedOut = false;

    bool succeeded() const { return status / 100 == 2; }
};

/// Why a call did not succeed. It is Unavailable if the server was not reached.
Error explainFailure(const Endpoint& endpoint, const Reply& reply);
/// For a successful reply that could not be decoded.
Error explainBadReply(const Endpoint& endpoint, const QString& fault);

/// One HTTP connection, for one call at a time. A QNetworkAccessManager queues calls beyond six a host, and
/// after a network failure hands out dead connections one by one. With a manager each, no poll can hold up a
/// refresh, and the connection that timed out is the only one there was.
class HttpConnection : public QObject {
public:
    explicit HttpConnection(Endpoint endpoint, QObject* parent = nullptr);

    /// `then` runs later, unless the call is cancelled or this is destroyed.
    void send(const Call& call, std::function<void(const Reply&)> then);
    void cancel();
    bool isBusy() const { return reply_ != nullptr; }

private:
    Reply takeReply();

    Endpoint endpoint_;
    QNetworkAccessManager* network_ = nullptr;
    QNetworkReply* reply_ = nullptr;
};

} // namespace regwatch::client
