#pragma once

#include "core/alerts/alert_storage.h"
#include "core/alerts/alerting.h"
#include "core/alerts/webhook.h"

namespace regwatch::alerts {

/// Delivers the queue's unsent alerts in order, each until the receiver takes it or plainly never will.
class AlertSender : public QObject {
    Q_OBJECT

public:
    AlertSender(Service& service, AlertStorage& storage, const AlertOptions& options);

    /// Records the last attempt, or else makes the next if it is due.
    void step();

    qint64 delivered() const { return delivered_; }
    qint64 failures() const { return failures_; }

signals:
    void attemptFinished();

private:
    struct Delivery {
        Alert alert;
        qint64 lost = 0; ///< what the message says of earlier ones
        int failures = 0;
        int refusals = 0;
    };

    void finish(const Attempt& attempt);
    void record(const Attempt& attempt);
    void actWithoutWebhook(const Alert* unsent);

    Service& service_;
    AlertStorage& storage_;
    AlertOptions options_;
    std::unique_ptr<Webhook> webhook_;

    Delivery delivery_;
    std::optional<Attempt> unrecorded_;
    Time nextAttempt_ = Time::min(); ///< `never` during one
    qint64 delivered_ = 0;
    qint64 failures_ = 0;
};

} // namespace regwatch::alerts
