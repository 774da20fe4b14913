#include "core/alerts/alert_sender.h"

#include "core/alerts/message.h"
#include "core/base/backoff.h"
#include "core/service/service.h"

#include <algorithm>

namespace regwatch::alerts {
namespace {

constexpr Duration longestRetryDelay = 1min;
constexpr int refusalsBeforeGivingUp = 3;
/// How long an operator has to put a wrong or missing URL right.
constexpr Duration timeToMendUrl = 24h;

/// Whether a status speaks against this message, so that waiting will not help but the next may get through.
bool isRefusal(int status, Duration age)
{
    if (status == 400 || status == 409 || status == 413 || status == 415 || status == 422)
        return true;
    return status >= 300 && status < 500 && status != 408 && status != 429 && age > timeToMendUrl;
}

} // namespace

AlertSender::AlertSender(Service& service, AlertStorage& storage, const AlertOptions& options)
    : service_(service), storage_(storage), options_(options)
{
    if (options.webhook.isEmpty())
        return;
    webhook_ = std::make_unique<Webhook>(options.webhook, options.timeout);
    connect(webhook_.get(), &Webhook::finished, this, &AlertSender::finish);
}

void AlertSender::step()
{
    if (!storage_.isReady())
        return;
    if (unrecorded_) {
        record(*unrecorded_);
        return;
    }
    const AlertQueue& queue = storage_.queue();
    const Alert* alert = queue.nextUnsent();
    if (!webhook_) {
        actWithoutWebhook(alert);
        return;
    }
    const Moment now = service_.now();
    if (!alert || now.time < nextAttempt_)
        return;
    if (alert->id != delivery_.alert.id)
        delivery_ = {*alert};
    delivery_.lost = queue.lost;
    nextAttempt_ = never;
    webhook_->post(alert->id, webhookBody(*alert, delivery_.lost, now.wall, options_.webhook));
}

void AlertSender::finish(const Attempt& attempt)
{
    const Moment now = service_.now();
    if (attempt.problem.isEmpty()) {
        ++delivered_;
        nextAttempt_ = now.time;
        if (delivery_.failures > 0)
            qCInfo(serverLog, "Webhook works again: id=%s", delivery_.alert.id.constData());
    } else {
        ++failures_;
        delivery_.refusals += isRefusal(attempt.status, now.wall - delivery_.alert.time) ? 1 : 0;

        nextAttempt_ =
            now.time + std::max(backOff(++delivery_.failures, options_.firstRetry, longestRetryDelay),
                                attempt.retryAfter);
        qCWarning(serverLog, "Webhook failed: id=%s attempt=%d %s", delivery_.alert.id.constData(),
                  delivery_.failures, qUtf8Printable(attempt.problem));
    }
    unrecorded_ = attempt;
    emit attemptFinished();
}

void AlertSender::record(const Attempt& attempt)
{
    AlertQueue queue = storage_.queue();
    queue.problem = attempt.problem;
    const bool givingUp = !attempt.problem.isEmpty() && delivery_.refusals >= refusalsBeforeGivingUp;
    if (givingUp) {
        queue.giveUp(delivery_.alert.id);
    } else if (attempt.problem.isEmpty()) {
        queue.markSent(delivery_.alert.id);
        queue.lost = std::max<qint64>(queue.lost - delivery_.lost, 0);
    }
    storage_.write(queue, [this, givingUp] {
        unrecorded_.reset();
        if (givingUp)
            logAlert(QtCriticalMsg, "Alert given up, the receiver refuses it", delivery_.alert);
    });
}

/// Alerts of an earlier run, or of another server, wait a while in case the flag was only forgotten.
void AlertSender::actWithoutWebhook(const Alert* unsent)
{
    const QString problem = unsent ? Message::tr("the server was started without --webhook") : QString();
    const bool stale = unsent && service_.now().wall - unsent->time > timeToMendUrl;
    if (!stale && problem == storage_.queue().problem)
        return;
    AlertQueue queue = storage_.queue();
    queue.problem = problem;
    if (stale) {
        logAlert(QtCriticalMsg, "Alert given up, there is no webhook", *unsent);
        queue.markSent(unsent->id);
    }
    storage_.write(queue, [] {});
}

} // namespace regwatch::alerts
