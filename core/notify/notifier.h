#pragma once

#include "core/base/result.h"
#include "core/notify/transport.h"

#include <QUrl>

#include <map>
#include <memory>

namespace regwatch {

class AlertSender;
class Service;

struct NotifyOptions {
    QList<QUrl> webhooks;     ///< secrets
    Duration timeout = 10s;   ///< of one delivery
    Duration firstRetry = 1s; ///< doubles from there
    /// A channel that fails for so many alert windows is an incident.
    int windowsUntilIncident = 6;
    /// An Alertmanager that has restarted knows all open incidents again after this long.
    Duration refreshInterval = 30s;
};

/// Throws an Error, which never shows the text. Blank text gives an empty URL.
QUrl parseWebhookUrl(const QString& text);

/// Keeps a sender at work for each configured channel and each --webhook.
///
/// All that it must remember is in the registry, so a restarted server carries on, and so does another one
/// that takes the lead. Make it on the service's thread once that has opened, and destroy it before closing.
class Notifier : public QObject {
public:
    Notifier(Service& service, const NotifyOptions& options);
    ~Notifier() override;

    AlertStatus status() const;

    /// Sends a test message now, past the queue. The channel need not be a configured one. `then` runs later,
    /// with what the receiver's answer means, or an Error that says why it did not take the message.
    void test(const Channel& channel, Then<QString> then);

private:
    void followConfiguration();

    Service& service_;
    const NotifyOptions options_;
    Transport transport_;
    std::map<QByteArray, std::unique_ptr<AlertSender>> senders_; ///< by the channel's name
};

} // namespace regwatch
