#include "core/alerts/alerting.h"

#include "core/alerts/announcer.h"
#include "core/alerts/courier.h"
#include "core/service/service.h"
#include "core/wire/duration.h"

#include <QRegularExpression>
#include <QTimer>

#include <algorithm>

namespace regwatch {

struct Alerting::Parts {
    Parts(Service& service, const AlertOptions& options)
        : ledger(service), announcer(service, ledger, options.window, !options.webhook.isEmpty()),
          courier(service, ledger, options), pause(std::chrono::ceil<std::chrono::milliseconds>(
                                                 std::clamp<Duration>(options.window / 20, 5ms, 250ms)))
    {
    }

    alerts::Ledger ledger;
    alerts::Announcer announcer;
    alerts::Courier courier;
    /// Looking at a few counters now and then costs the writes nothing, as a signal for each would.
    QTimer timer;
    std::chrono::milliseconds pause;
};

Alerting::Alerting(Service& service, const AlertOptions& options)
    : service_(service), parts_(std::make_unique<Parts>(service, options))
{
    const auto stepSoon = [this] { parts_->timer.start(0); };
    connect(&parts_->ledger, &alerts::Ledger::submitted, this, stepSoon);
    connect(&parts_->courier, &alerts::Courier::attemptFinished, this, stepSoon);
    connect(&service, &Service::replaced, this, [this] { parts_->announcer.reset(); });
    connect(&service, &Service::statusWanted, this, [this](Status* status) {
        const alerts::Journal& journal = parts_->ledger.journal();
        status->alerts = {journal.recent(), journal.unsentCount(), parts_->courier.delivered(),
                          parts_->courier.failures(), journal.problem};
    });
    parts_->timer.setSingleShot(true);
    parts_->timer.callOnTimeout(this, &Alerting::step);
    stepSoon();
}

Alerting::~Alerting() = default;

void Alerting::step()
{
    parts_->timer.start(parts_->pause);
    if (!service_.store().leads()) {
        parts_->announcer.reset();
        return;
    }
    parts_->courier.step();
    if (parts_->announcer.step())
        parts_->timer.start(0);
}

QUrl parseWebhookUrl(const QString& text)
{
    const QString trimmed = QString(text).remove(QChar::ByteOrderMark).trimmed();
    if (trimmed.isEmpty())
        return {};
    if (!trimmed.startsWith("http://", Qt::CaseInsensitive) &&
        !trimmed.startsWith("https://", Qt::CaseInsensitive))
        throw Error(Error::tr("the webhook's URL must start with https:// or http://"));
    if (trimmed.contains(QRegularExpression(R"([\p{Z}\p{C}])")))
        throw Error(Error::tr("the webhook's URL contains a space or an invisible character"));
    QUrl url(trimmed);
    if (!url.isValid() || url.host().isEmpty())
        throw Error(Error::tr("the webhook's URL has no valid host and port"));
    if (url.hasFragment())
        throw Error(Error::tr("the webhook's URL contains a \"#\"; write it as %23"));
    return url;
}

Duration parseAlertWindow(const QString& text)
{
    const Duration window = wire::parseLength(text.toStdString());
    if (window < 10ms || window > 1h)
        throw Error(Error::tr("\"%1\" is not between 10ms and 1h").arg(excerpt(text.toStdString())));
    return window;
}

} // namespace regwatch
