#include "core/notify/alert_sender.h"

#include "core/base/backoff.h"
#include "core/notify/message.h"
#include "core/service/service.h"

#include <QPointer>

namespace regwatch {

namespace {

constexpr Duration longestRetryDelay = 1min;
constexpr int refusalsBeforeGivingUp = 3;
/// How long an operator has to put a wrong URL right.
constexpr Duration timeToMendUrl = 24h;
/// For what no signal tells of: becoming the leader, and a store that works again.
constexpr auto lookAgain = 250ms;

} // namespace

AlertSender::AlertSender(Service& service, size_t channel, const NotifyOptions& options)
    : service_(service), channel_(channel), options_(options),
      webhook_(options.webhooks.at(qsizetype(channel)), options.timeout)
{
    connect(&webhook_, &Webhook::finished, this, &AlertSender::finish);
    connect(&service, &Service::alerted, this, [this] {
        if (failuresInARow_ == 0)
            timer_.start(0);
    });
    timer_.setSingleShot(true);
    timer_.setTimerType(Qt::PreciseTimer);
    timer_.callOnTimeout(this, &AlertSender::sendNext);
    timer_.start(0);
}

void AlertSender::sendNext()
{
    if (busy_)
        return;
    timer_.start(lookAgain);
    const Outbox& outbox = service_.incidents().outbox();
    const auto unsent = outbox.unsentFor(channel_);
    if (unsent.empty() || !service_.store().leads())
        return;
    progress_ = outbox.progressOf(channel_);
    const uint64_t first = unsent.front()->counts[channel_];
    progress_.lost +=
        qint64(first - 1 - std::exchange(progress_.done, first - 1)); // pushed out of the outbox
    if (first == takenOutOfTurn_) {
        progress_.done = first;
        return save(progress_);
    }
    message_ = *(tryNewest_ ? unsent.back() : unsent.front());
    busy_ = true;
    webhook_.post(message_.alert.id, webhookBody(message_.alert, progress_.lost, service_.now().wall,
                                                 options_.webhooks.at(qsizetype(channel_))));
}

void AlertSender::finish(const Attempt& attempt)
{
    const char* const id = message_.alert.id.constData();
    const uint64_t count = message_.counts[channel_];
    const bool inTurn = count == progress_.done + 1;
    progress_.problem = attempt.problem.toUtf8();
    Duration pause{};
    if (attempt.problem.isEmpty()) {
        ++delivered_;
        if (failuresInARow_ > 0)
            qCInfo(serverLog, "Webhook works again: id=%s", id);
        failuresInARow_ = refusalsInARow_ = 0;
        progress_.lost = 0;
        (inTurn ? progress_.done : takenOutOfTurn_) = count;
    } else {
        ++failures_;
        pause =
            std::max(backOff(++failuresInARow_, options_.firstRetry, longestRetryDelay), attempt.retryAfter);
        qCWarning(serverLog, "Webhook failed: id=%s attempt=%d %s", id, failuresInARow_,
                  progress_.problem.constData());
        const int status = attempt.status;
        const bool blamesMessage = status == 409 || status == 413 || status == 415 || status == 422 ||
                                   (status == 400 && takenOutOfTurn_ > count);
        const bool blamesUrl = status >= 300 && status < 500 && status != 408 && status != 429;
        refusalsInARow_ += blamesMessage || status == 400 ? 1 : 0;
        if (inTurn && ((blamesMessage && refusalsInARow_ >= refusalsBeforeGivingUp) ||
                       (blamesUrl && service_.now().wall - message_.alert.time > timeToMendUrl))) {
            qCCritical(serverLog, "Alert given up, the receiver refuses it: id=%s", id);
            progress_.done = count;
            ++progress_.lost;
            refusalsInARow_ = 0;
        }
    }
    // Some services answer 400 to a message that they dislike, and others to all once a hook is deleted. The
    // newest alert tells which. It follows at once, or a hook that was mended in the pause would get it
    // first.
    tryNewest_ = attempt.status == 400 && inTurn && refusalsInARow_ >= refusalsBeforeGivingUp &&
                 service_.incidents().outbox().unsentFor(channel_).size() > 1;
    save(progress_);
    timer_.start(std::chrono::ceil<std::chrono::milliseconds>(tryNewest_ ? attempt.retryAfter : pause));
}

/// Nothing more is sent until the store has it, or the same alert would go out again and again.
void AlertSender::save(const Outbox::Progress& progress)
{
    busy_ = true;
    const std::string key = Outbox::Progress::keyOf(channel_);
    service_.submit({Command::Kind::PutDocument, {{key, progress.encode()}}},
                    [self = QPointer(this), progress](const Outcome& outcome) {
                        if (self && outcome.refusal) {
                            QTimer::singleShot(lookAgain, self, [self, progress] { self->save(progress); });
                        } else if (self) {
                            self->busy_ = false;
                            if (!self->timer_.isActive() || self->failuresInARow_ == 0)
                                self->timer_.start(0);
                        }
                    });
}

} // namespace regwatch
