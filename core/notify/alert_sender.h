#pragma once

#include "core/incidents/outbox.h"
#include "core/notify/notifier.h"
#include "core/notify/webhook.h"

#include <QTimer>

namespace regwatch {

/// Delivers one channel's alerts in order, each until the receiver takes it or plainly never will.
class AlertSender : public QObject {
public:
    AlertSender(Service& service, size_t channel, const NotifyOptions& options);

    qint64 delivered() const { return delivered_; }
    qint64 failures() const { return failures_; }

private:
    void sendNext();
    void finish(const Attempt& attempt);
    void save(const Outbox::Progress& progress);

    Service& service_;
    const size_t channel_;
    const NotifyOptions options_;
    Webhook webhook_;
    QTimer timer_;
    bool busy_ = false; ///< with an attempt, or with recording one

    // The attempt under way.
    Outbox::Message message_;
    Outbox::Progress progress_;

    int failuresInARow_ = 0;
    int refusalsInARow_ = 0;
    bool tryNewest_ = false;
    uint64_t takenOutOfTurn_ = 0; ///< the count of an alert that was taken while an earlier one was refused
    qint64 delivered_ = 0;
    qint64 failures_ = 0;
};

} // namespace regwatch
