#include "core/notify/alert_sender.h"

#include "core/base/backoff.h"
#include "core/notify/channel_type.h"
#include "core/service/service.h"

#include <QPointer>

#include <bit>

namespace regwatch {

namespace {

constexpr Duration longestRetryDelay = 1min;
constexpr int refusalsBeforeGivingUp = 3;
/// How long an operator has to put wrong settings right.
constexpr Duration timeToMendSettings = 24h;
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
    channel_ = channel;
    run_ = {.isNew = true};
    timer_.start(0);
}

ChannelStatus AlertSender::status() const
{
    return {channel_.name, std::ssize(outbox().unsentFor(channel_.name)), delivered_, failures_,
            outbox().progressOf(channel_.name).problem};
}

void AlertSender::step()
{
    const auto pause = std::chrono::milliseconds(run_.pause.remainingTime());
    timer_.start(pause > 0ms ? std::min(pause, lookAgain) : lookAgain);
    // From the store, so that the incident outlasts a restart or a change of leader.
    const Outbox::Progress stored = outbox().progressOf(channel_.name);
    const bool leads = service_.store().leads();
    service_.setTrouble(Trouble::ChannelFailed, channel_.name,
                        leads && stored.isIncident ? stored.problem : "");
    if (!leads || saving_ || run_.attempt || pause > 0ms)
        return;

    progress_ = stored;
    if (const QString flaw = Transport::flawOf(channel_); !flaw.isEmpty()) { // told before an alert needs it
        progress_.problem = flaw.toUtf8();
        progress_.isIncident = true;
    } else if (typeOf(channel_).mirrorsIncidents) {
        return sendIncidents();
    } else if (!outbox().unsentFor(channel_.name).empty()) {
        return sendNextAlert();
    } else if (run_.isNew) { // and no alert will show whether the new settings work
        progress_.problem.clear();
        progress_.isIncident = false;
    }
    save();
}

void AlertSender::sendNextAlert()
{
    const Outbox::Queue& queue = outbox().unsentFor(channel_.name);
    const uint64_t first = queue.front().number;
    progress_.lost += qint64(first - 1 - std::exchange(progress_.done, first - 1)); // pushed out of the queue
    if (first == run_.takenOutOfTurn) {
        progress_.done = first;
        return save();
    }
    message_ = run_.tryNewest ? queue.back() : queue.front();
    send({message_.alert, service_.now().wall, progress_.lost});
}

/// The alerts in the queue only say that it is time: one update stands for them all.
void AlertSender::sendIncidents()
{
    const Outbox::Queue& queue = outbox().unsentFor(channel_.name);
    const Moment now = service_.now();
    if (queue.empty() && now.time < run_.nextRefresh)
        return;
    message_ = {queue.empty() ? progress_.done : queue.back().number};
    send({.now = now.wall,
          .incidents =
              mirror_.update(service_.incidents().table(), channel_.name, progress_.firing, now.wall)});
}

void AlertSender::send(const Notice& notice)
{
    run_.isNew = false;
    run_.attempt = std::make_unique<QObject>();
    transport_.send(channel_, notice, [this, awaited = QPointer(run_.attempt.get())](const Attempt& attempt) {
        if (awaited)
            finish(attempt);
    });
}

void AlertSender::finish(const Attempt& attempt)
{
    run_.attempt.reset();
    run_.tryNewest = false;
    attempt.problem.isEmpty() ? noteSuccess(attempt) : noteFailure(attempt);
    progress_.problem = attempt.problem.toUtf8();
    timer_.start(0);
    save();
}

void AlertSender::noteSuccess(const Attempt& attempt)
{
    ++delivered_;
    if (run_.failuresInARow > 0)
        qCInfo(serverLog, "Channel works again: channel=%s", qUtf8Printable(excerpt(view(channel_.name))));
    if (!attempt.warning.isEmpty())
        qCWarning(serverLog, "Channel reached only some: channel=%s %s",
                  qUtf8Printable(excerpt(view(channel_.name))), qUtf8Printable(attempt.warning));
    run_.failuresInARow = run_.refusalsInARow = 0;
    progress_.lost = 0;
    progress_.isIncident = false;
    if (typeOf(channel_).mirrorsIncidents) {
        progress_.done = message_.number;
        progress_.firing = mirror_.open();
        run_.nextRefresh = service_.now().time + options_.refreshInterval;
    } else {
        (message_.number == progress_.done + 1 ? progress_.done : run_.takenOutOfTurn) = message_.number;
    }
}

void AlertSender::noteFailure(const Attempt& attempt)
{
    using enum Attempt::Fault;
    ++failures_;
    const Time now = service_.now().time;
    if (++run_.failuresInARow == 1)
        run_.failingSince = now;
    if (now + attempt.retryAfter - run_.failingSince >=
        options_.windowsUntilIncident * service_.options().policy.alertWindow)
        progress_.isIncident = true;
    // A channel that is down for days must not fill the log.
    if (std::has_single_bit(uint(run_.failuresInARow)) || attempt.problem.toUtf8() != progress_.problem)
        qCWarning(serverLog, "Channel failed: channel=%s attempt=%d %s",
                  qUtf8Printable(excerpt(view(channel_.name))), run_.failuresInARow,
                  qUtf8Printable(attempt.problem));

    if (!typeOf(channel_).mirrorsIncidents && message_.number == progress_.done + 1) {
        run_.refusalsInARow += attempt.fault == Content || attempt.fault == SettingsOrContent ? 1 : 0;
        if (isHopeless(attempt.fault)) {
            qCCritical(serverLog, "Alert given up, the receiver refuses it: channel=%s id=%s",
                       qUtf8Printable(excerpt(view(channel_.name))), message_.alert.id.constData());
            ++progress_.done;
            ++progress_.lost;
            run_.refusalsInARow = 0;
        }
        // Some services answer 400 to a message that they dislike, and others to all once a hook is deleted.
        // The newest alert tells which. It follows at once, or a hook that was mended in the pause would get
        // it first.
        run_.tryNewest = attempt.fault == SettingsOrContent &&
                         run_.refusalsInARow >= refusalsBeforeGivingUp &&
                         outbox().unsentFor(channel_.name).size() > 1;
    }
    const Duration pause =
        run_.tryNewest ? 0s : backOff(run_.failuresInARow, options_.firstRetry, longestRetryDelay);
    run_.pause.setRemainingTime(std::max(pause, attempt.retryAfter), Qt::PreciseTimer);
}

/// Whether the receiver will never take the alert that it has just refused.
bool AlertSender::isHopeless(Attempt::Fault fault) const
{
    const bool isRefusedOften = run_.refusalsInARow >= refusalsBeforeGivingUp;
    const bool isOld = service_.now().wall - message_.alert.time > timeToMendSettings;
    switch (fault) {
    case Attempt::Fault::Outage:
        return false;
    case Attempt::Fault::Settings:
        return isOld;
    case Attempt::Fault::Content:
        return isOld || isRefusedOften;
    case Attempt::Fault::SettingsOrContent:
        return isOld || (isRefusedOften && run_.takenOutOfTurn > message_.number);
    }
    return false;
}

/// Nothing more is sent until the store has it, or the same alert would go out again and again. A failure
/// like the last one writes nothing.
void AlertSender::save()
{
    saving_ = progress_ != outbox().progressOf(channel_.name);
    if (!saving_)
        return;
    const std::string key = Outbox::Progress::keyOf(channel_.name);
    service_.submit({Command::Kind::PutDocument, {{key, progress_.encode()}}},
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
