#pragma once

#include "core/incidents/outbox.h"
#include "core/notify/incident_mirror.h"
#include "core/notify/notifier.h"

#include <QDeadlineTimer>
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
    void sendNextAlert();
    void sendIncidents();
    void send(const Notice& notice);
    void finish(const Attempt& attempt);
    void noteSuccess(const Attempt& attempt);
    void noteFailure(const Attempt& attempt);
    bool isHopeless(Attempt::Fault fault) const;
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
    Outbox::Message message_; ///< of the attempt under way

    /// What is forgotten when the channel's settings change.
    struct Run {
        std::unique_ptr<QObject> attempt; ///< exists while the answer to one is awaited
        bool isNew = false;               ///< the stored problem is about earlier settings
        QDeadlineTimer pause;
        Time nextRefresh;
        Time failingSince;
        int failuresInARow = 0;
        int refusalsInARow = 0;
        bool tryNewest = false;
        uint64_t takenOutOfTurn = 0; ///< an alert that was taken while an earlier one was refused
    } run_;
};

} // namespace regwatch
