#include "core/alerts/alerting.h"

#include "core/alerts/alert_sender.h"
#include "core/alerts/announcer.h"
#include "core/service/service.h"
#include "core/text/duration.h"

#include <QRegularExpression>
#include <QTimer>

#include <algorithm>

namespace regwatch {

struct Alerting::Parts {
    Parts(Service& service, const AlertOptions& options)
        : storage(service), announcer(service, storage, options.window, !options.webhook.isEmpty()),
          sender(service, storage, options), pause(std::chrono::ceil<std::chrono::milliseconds>(
                                                 std::clamp<Duration>(options.window / 20, 5ms, 250ms)))
    {
    }

    alerts::AlertStorage storage;
    alerts::Announcer announcer;
    alerts::AlertSender sender;
    /// Looking at a few counters now and then costs the writes nothing, as a signal for each would.
    QTimer timer;
    std::chrono::milliseconds pause;
};

Alerting::Alerting(Service& service, const AlertOptions& options)
    : service_(service), parts_(std::make_unique<Parts>(service, options))
{
    const auto stepSoon = [this] { parts_->timer.start(0); };
    connect(&parts_->storage, &alerts::AlertStorage::submitted, this, stepSoon);
    connect(&parts_->sender, &alerts::AlertSender::attemptFinished, this, stepSoon);
    connect(&service, &Service::replaced, this, [this] { parts_->announcer.reset(); });
    parts_->timer.setSingleShot(true);
    parts_->timer.callOnTimeout(this, &Alerting::step);
    stepSoon();
}

Alerting::~Alerting() = default;

AlertStatus Alerting::status() const
{
    const alerts::AlertQueue& queue = parts_->storage.queue();
    return {queue.recent(), queue.unsentCount(), parts_->sender.delivered(), parts_->sender.failures(),
            queue.problem};
}

void Alerting::step()
{
    parts_->timer.start(parts_->pause);
    if (!service_.store().leads()) {
        parts_->announcer.reset();
        return;
    }
    parts_->sender.step();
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
        throw Error(Message::tr("the webhook's URL must start with https:// or http://"));
    if (trimmed.contains(QRegularExpression(R"([\p{Z}\p{C}])")))
        throw Error(Message::tr("the webhook's URL contains a space or an invisible character"));
    QUrl url(trimmed);
    if (!url.isValid() || url.host().isEmpty())
        throw Error(Message::tr("the webhook's URL has no valid host and port"));
    if (url.hasFragment())
        throw Error(Message::tr("the webhook's URL contains a \"#\"; write it as %23"));
    return url;
}

Duration parseAlertWindow(const QString& text)
{
    const Duration window = parseLength(text.toStdString());
    if (window < 10ms || window > 1h)
        throw Error(Message::tr("\"%1\" is not between 10ms and 1h").arg(excerpt(text.toStdString())));
    return window;
}

} // namespace regwatch
