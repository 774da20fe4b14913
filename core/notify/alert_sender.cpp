#include "core/notify/alert_sender.h"

#include "core/notify/channel_type.h"
#include "core/service/service.h"

#include <QPointer>

#include <bit>

namespace regwatch {

namespace {

/// For what no signal tells of: becoming the leader, and a store that works again.
constexpr auto lookAgain = 250ms;

} // namespace

AlertSender::AlertSender(Service& service, Transport& transport, Channel channel, NotifyOptions options)
    : service_(service), transport_(transport), options_(std::move(options)), channel_(std::move(channel))
{
    connect(&service, &Service::alerted, this, [this] { timer_.start(0); });
    timer_.setSingleShot(true);
    timer_.setTimerType(Qt::PreciseTimer);
    timer_.callOnTimeout(this, &AlertSender::step);
    timer_.start(0);
}

const Outbox& AlertSender::outbox() const
{
    return service_.incidents().outbox();
}

void AlertSender::restart(const Channel& channel)
{
    if (channel.registers != channel_.registers)
        mirror_ = {}; // it may name what this receiver must not hear of
    channel_ = channel;
    progress_ = outbox().progressOf(channel_.name); // what is not saved may be about another queue
    isEdited_ = true;
    attempt_.reset();
    retries_ = {};
    nextRefresh_ = {};
    timer_.start(0);
}

ChannelStatus AlertSender::status() const
{
    return {channel_.name, std::ssize(outbox().unsentFor(channel_.name)), delivered_, failures_,
            outbox().progressOf(channel_.name).problem};
}

void AlertSender::step()
{
    const auto pause = retries_.pauseLeft();
    timer_.start(pause > 0ms ? std::min(pause, lookAgain) : lookAgain);
    // Every server reports it, from the store, so that the incident outlasts a restart or a time without a
    // leader.
    const Outbox::Progress stored = outbox().progressOf(channel_.name);
    service_.setTrouble(Trouble::ChannelFailed, channel_.name, stored.isIncident ? stored.problem : "");
    if (!service_.store().leads() || saving_ || attempt_ || pause > 0ms)
        return;

    progress_ = stored;
    const Outbox::Queue& queue = outbox().unsentFor(channel_.name);
    if (!queue.empty())
        progress_.countLostBefore(queue.front().number);
    if (const QString flaw = Transport::flawOf(channel_); !flaw.isEmpty()) { // told before an alert needs it
        progress_.problem = flaw.toUtf8();
        progress_.isIncident = true;
    } else if (typeOf(channel_).mirrorsIncidents) {
        return sendIncidents(queue);
    } else if (!queue.empty()) {
        return sendNextAlert(queue);
    } else if (isEdited_) { // and no alert will show whether the new settings work
        progress_.problem.clear();
        progress_.isIncident = false;
    }
    save();
}

void AlertSender::sendNextAlert(const Outbox::Queue& queue)
{
    if (queue.front().number == retries_.takenOutOfTurn()) {
        ++progress_.done;
        return save();
    }
    message_ = retries_.triesNewest() ? queue.back() : queue.front();
    send({message_.alert, service_.now().wall, progress_.lost});
}

void AlertSender::sendIncidents(const Outbox::Queue& queue)
{
    const Moment now = service_.now();
    if (queue.empty() && now.time < nextRefresh_)
        return;
    message_ = {queue.empty() ? progress_.done : queue.back().number};
    send(mirror_.update(service_.incidents(), channel_.name, progress_, now.wall));
}

void AlertSender::send(const Notice& notice)
{
    isEdited_ = false;
    attempt_ = std::make_unique<QObject>();
    transport_.send(channel_, notice, [this, awaited = QPointer(attempt_.get())](const Attempt& attempt) {
        if (awaited)
            finish(attempt);
    });
}

void AlertSender::finish(const Attempt& attempt)
{
    attempt_.reset();
    attempt.problem.isEmpty() ? noteSuccess(attempt) : noteFailure(attempt);
    progress_.problem = attempt.problem.toUtf8();
    timer_.start(0);
    save();
}

void AlertSender::noteSuccess(const Attempt& attempt)
{
    const char* const name = channel_.name.constData();
    ++delivered_;
    if (retries_.failuresInARow() > 0)
        qCInfo(serverLog, "Channel works again: channel=%s", name);
    if (!attempt.warning.isEmpty())
        qCWarning(serverLog, "Channel reached only some: channel=%s %s", name,
                  qUtf8Printable(attempt.warning));
    retries_.noteSuccess();
    progress_.lost = 0;
    progress_.isIncident = false;
    if (typeOf(channel_).mirrorsIncidents) {
        progress_.done = message_.number;
        progress_.firing = mirror_.open();
        nextRefresh_ = service_.now().time + options_.refreshInterval;
    } else if (message_.number == progress_.done + 1) {
        ++progress_.done;
    } else {
        retries_.noteTakenOutOfTurn(message_.number);
    }
}

void AlertSender::noteFailure(const Attempt& attempt)
{
    const char* const name = channel_.name.constData();
    const Moment now = service_.now();
    ++failures_;
    retries_.noteFailure(attempt, now.time, options_.firstRetry);
    progress_.isIncident |= now.time + attempt.retryAfter - retries_.failingSince() >=
                            options_.windowsUntilIncident * service_.options().policy.alertWindow;
    // A channel that is down for days must not fill the log.
    if (const int count = retries_.failuresInARow();
        std::has_single_bit(uint(count)) || attempt.problem != progress_.problem)
        qCWarning(serverLog, "Channel failed: channel=%s attempt=%d %s", name, count,
                  qUtf8Printable(attempt.problem));

    if (!typeOf(channel_).mirrorsIncidents && message_.number == progress_.done + 1 &&
        retries_.givesUp(attempt, message_, now.wall, outbox().unsentFor(channel_.name).size() > 1)) {
        qCCritical(serverLog, "Alert given up, the receiver refuses it: channel=%s id=%s", name,
                   message_.alert.id.constData());
        ++progress_.done;
        ++progress_.lost;
    }
}

/// Nothing more is sent until the store has it, or the same alert would go out again and again. A failure
/// like the last one writes nothing.
void AlertSender::save()
{
    const Outbox::Progress stored = outbox().progressOf(channel_.name);
    progress_.done = std::max(progress_.done, stored.done); // another server may have led meanwhile
    saving_ = progress_ != stored;
    if (!saving_)
        return;
    const std::string key = Outbox::Progress::keyOf(channel_.name);
    // An edit that the store takes first may give this name to another receiver's queue.
    service_.submit({.type = Command::Kind::PutDocument,
                     .items = {{key, progress_.encode()}},
                     .configurationVersion = service_.registry().configuration().version},
                    [self = QPointer(this)](const Outcome& outcome) {
                        if (self && outcome.refusal) {
                            QTimer::singleShot(lookAgain, self, &AlertSender::save);
                        } else if (self) {
                            self->saving_ = false;
                            self->timer_.start(0);
                        }
                    });
}

} // namespace regwatch
