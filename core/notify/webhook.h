#pragma once

#include "core/base/time.h"

#include <QThread>
#include <QUrl>

class QNetworkAccessManager;

namespace regwatch {

/// How one attempt at a delivery ended.
struct Attempt {
    int status = 0;  ///< zero if no reply came
    QString problem; ///< empty on success; never holds the URL, nor the reply, which might repeat it
    Duration retryAfter{};
};

/// Posts to one URL from a thread of its own, since Qt loads its TLS library and certificates on the thread
/// that first asks for them.
class Webhook : public QObject {
    Q_OBJECT

public:
    Webhook(QUrl url, Duration timeout);
    ~Webhook() override;

    /// Leads to exactly one finished().
    void post(const QByteArray& id, const QByteArray& body);

signals:
    void finished(const regwatch::Attempt& attempt);

private:
    void send(const QByteArray& id, const QByteArray& body);

    const QUrl url_;
    const Duration timeout_;
    QThread thread_;
    QNetworkAccessManager* network_; ///< lives and dies on thread_
};

/// The wait that a Retry-After header asks for, in seconds or as a date; zero if it is neither.
Duration parseRetryAfter(const QByteArray& header, WallTime now);

} // namespace regwatch
