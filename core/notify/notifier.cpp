#include "core/notify/notifier.h"

#include "core/notify/alert_sender.h"
#include "core/service/service.h"

#include <QRegularExpression>

namespace regwatch {

Notifier::Notifier(Service& service, const NotifyOptions& options) : service_(service)
{
    for (qsizetype channel = 0; channel < options.webhooks.size(); ++channel)
        senders_.push_back(std::make_unique<AlertSender>(service, channel, options));
}

Notifier::~Notifier() = default;

AlertStatus Notifier::status() const
{
    constexpr size_t recentAlerts = 10;
    const Outbox& outbox = service_.incidents().outbox();
    AlertStatus status;
    for (size_t index = std::max(outbox.messages().size(), recentAlerts) - recentAlerts;
         index < outbox.messages().size(); ++index)
        status.recent.append(outbox.messages()[index].alert);
    for (size_t channel = 0; channel < senders_.size(); ++channel) {
        status.unsent += std::ssize(outbox.unsentFor(channel));
        status.delivered += senders_[channel]->delivered();
        status.failures += senders_[channel]->failures();
        if (const QString problem = outbox.progressOf(channel).problem; !problem.isEmpty())
            status.problem =
                senders_.size() == 1 ? problem : Message::tr("webhook %1: %2").arg(channel + 1).arg(problem);
    }
    // Alerts of an earlier run are mentioned for a day, in case the flag was only forgotten.
    if (const auto left = outbox.unsentFor(0);
        senders_.empty() && !left.empty() && service_.now().wall - left.back()->alert.time < 24h) {
        status.unsent = std::ssize(left);
        status.problem = Message::tr("the server was started without --webhook");
    }
    return status;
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

} // namespace regwatch
