#pragma once

#include "core/base/alert.h"

#include <QObject>
#include <QUrl>

#include <memory>
#include <vector>

namespace regwatch {

class AlertSender;
class Service;

struct NotifyOptions {
    QList<QUrl> webhooks;     ///< secrets
    Duration timeout = 10s;   ///< of one delivery
    Duration firstRetry = 1s; ///< doubles from there
};

/// Throws an Error, which never shows the text. Blank text gives an empty URL.
QUrl parseWebhookUrl(const QString& text);

/// Posts the alerts of the outbox to each webhook.
///
/// All that it must remember is in the registry, so a restarted server carries on, and so does another one
/// that takes the lead. Make it on the service's thread once that has opened, and destroy it before closing.
class Notifier {
public:
    Notifier(Service& service, const NotifyOptions& options);
    ~Notifier();

    AlertStatus status() const;

private:
    Service& service_;
    std::vector<std::unique_ptr<AlertSender>> senders_;
};

} // namespace regwatch
