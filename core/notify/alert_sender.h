#pragma once

#include "core/incidents/outbox.h"
#include "core/notify/incident_mirror.h"
#include "core/notify/notifier.h"
#include "core/notify/retries.h"

#include <QTimer>

namespace regwatch {

/// Delivers one channel's alerts in order, each until the receiver takes it or plainly never will.
class AlertSender : public QObject {
public:
    AlertSender(Service& service, Transport& transport, Channel channel, NotifyOptions options);

    const Channel& channel() const { return channel_; }
    /// Starts afresh with these settings: what failed so far is tried again at once.
    void restart(const Channel& channel);
    ChannelStatus status() const;

private:
    void step();
    void sendNextAlert(const Outbox::Queue& queue);
    void sendIncidents(const Outbox::Queue& queue);
    void send(const Notice& notice);
    void finish(const Attempt& attempt);
    void noteSuccess(const Attempt& attempt);
    void noteFailure(const Attempt& attempt);
    void save();

    const Outbox& outbox() const;

    Service& service_;
    Transport& transport_;
    const NotifyOptions options_;
    Channel channel_;
    IncidentMirror mirror_;
    QTimer timer_;
    qint64 delivered_ = 0;
    qint64 failures_ = 0;

    Outbox::Progress progress_; ///< as it is to be saved
    bool saving_ = false;
    std::unique_ptr<QObject> attempt_; ///< exists while the answer to one is awaited
    Outbox::Message message_;          ///< of that attempt
    Retries retries_;
    Time nextRefresh_;
    bool isEdited_ = false; ///< the stored problem is about earlier settings
};

} // namespace regwatch
