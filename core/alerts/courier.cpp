#include "core/alerts/courier.h"

#include "core/alerts/message.h"
#include "core/service/service.h"

#include <QRandomGenerator>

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

Courier::Courier(Service& service, Ledger& ledger, const AlertOptions& options)
    : service_(service), ledger_(ledger), options_(options)
{
    if (options.webhook.isEmpty())
        return;
    webhook_ = std::make_unique<Webhook>(options.webhook, options.timeout);
    connect(webhook_.get(), &Webhook::finished, this, &Courier::finish);
}

void Courier::step()
{
    if (!ledger_.isReady())
        return;
    if (unrecorded_) {
        record(*unrecorded_);
        return;
    }
    const Journal& journal = ledger_.journal();
    const Alert* alert = journal.nextUnsent();
    if (!webhook_) {
        actWithoutWebhook(alert);
        return;
    }
    const Moment now = service_.now();
    if (!alert || now.time < nextAttempt_)
        return;
    if (alert->id != parcel_.alert.id)
        parcel_ = {*alert};
    parcel_.lost = journal.lost;
    nextAttempt_ = never;
    webhook_->post(alert->id, webhookBody(*alert, parcel_.lost, now.wall, options_.webhook));
}

void Courier::finish(const Attempt& attempt)
{
    const Moment now = service_.now();
    if (attempt.problem.isEmpty()) {
        ++delivered_;
        nextAttempt_ = now.time;
        if (parcel_.failures > 0)
            qCInfo(serverLog, "Webhook works again: id=%s", parcel_.alert.id.constData());
    } else {
        ++failures_;
        parcel_.refusals += isRefusal(attempt.status, now.wall - parcel_.alert.time) ? 1 : 0;
        const double chance = QRandomGenerator::global()->generateDouble();
        nextAttempt_ = now.time + std::max(retryDelay(options_.firstRetry, ++parcel_.failures, chance),
                                           attempt.retryAfter);
        qCWarning(serverLog, "Webhook failed: id=%s attempt=%d %s", parcel_.alert.id.constData(),
                  parcel_.failures, qUtf8Printable(attempt.problem));
    }
    unrecorded_ = attempt;
    emit attemptFinished();
}

void Courier::record(const Attempt& attempt)
{
    Journal journal = ledger_.journal();
    journal.problem = attempt.problem;
    const bool givingUp = !attempt.problem.isEmpty() && parcel_.refusals >= refusalsBeforeGivingUp;
    if (givingUp) {
        journal.giveUp(parcel_.alert.id);
    } else if (attempt.problem.isEmpty()) {
        journal.markSent(parcel_.alert.id);
        journal.lost = std::max<qint64>(journal.lost - parcel_.lost, 0);
    }
    ledger_.write(journal, [this, givingUp] {
        unrecorded_.reset();
        if (givingUp)
            logAlert(QtCriticalMsg, "Alert given up, the receiver refuses it", parcel_.alert);
    });
}

/// Alerts of an earlier run, or of another server, wait a while in case the flag was only forgotten.
void Courier::actWithoutWebhook(const Alert* unsent)
{
    const QString problem = unsent ? Error::tr("the server was started without --webhook") : QString();
    const bool stale = unsent && service_.now().wall - unsent->time > timeToMendUrl;
    if (!stale && problem == ledger_.journal().problem)
        return;
    Journal journal = ledger_.journal();
    journal.problem = problem;
    if (stale) {
        logAlert(QtCriticalMsg, "Alert given up, there is no webhook", *unsent);
        journal.markSent(unsent->id);
    }
    ledger_.write(journal, [] {});
}

Duration retryDelay(Duration first, int failures, double chance)
{
    const Duration full = std::min(first * (1 << std::min(failures - 1, 16)), longestRetryDelay);
    return std::chrono::ceil<Duration>(full * (1 - chance / 2));
}

} // namespace regwatch::alerts
