#pragma once

#include "core/base/status.h"

#include <QObject>
#include <QUrl>

#include <memory>

namespace regwatch {

class Service;

struct AlertOptions {
    QUrl webhook;             ///< a secret; empty for none
    Duration window = 10s;    ///< changes within it become one alert
    Duration timeout = 10s;   ///< of one delivery
    Duration firstRetry = 1s; ///< doubles from there
};

/// Throws an Error, which never shows the text. Blank text gives an empty URL.
QUrl parseWebhookUrl(const QString& text);
/// Throws an Error unless it is a duration from 10 ms to an hour.
Duration parseAlertWindow(const QString& text);

/// Composes alerts and posts them to the webhook.
///
/// All that it must remember is in the registry, so a restarted server carries on, and so does another one
/// that takes the lead. Make it on the service's thread once that has opened, and destroy it before closing.
class Alerting : public QObject {
    Q_OBJECT

public:
    Alerting(Service& service, const AlertOptions& options);
    ~Alerting() override;

    AlertStatus status() const;

private:
    struct Parts;

    void step();

    Service& service_;
    std::unique_ptr<Parts> parts_;
};

} // namespace regwatch
