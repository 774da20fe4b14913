#include "core/notify/notifier.h"

#include "core/config/checks.h"
#include "core/notify/alert_sender.h"
#include "core/notify/channel_type.h"
#include "core/service/service.h"

#include <QUuid>

namespace regwatch {

Notifier::Notifier(Service& service, const NotifyOptions& options)
    : service_(service), options_(options), transport_(options.timeout)
{
    connect(&service, &Service::configured, this, &Notifier::followConfiguration);
    followConfiguration();
}

Notifier::~Notifier() = default;

void Notifier::followConfiguration()
{
    QList<Channel> channels = service_.registry().configuration().channels;
    for (qsizetype index = 0; index < options_.webhooks.size(); ++index)
        channels.append({.name = Outbox::webhookName(index), .url = options_.webhooks[index].toEncoded()});

    auto earlier = std::exchange(senders_, {});
    for (const Channel& channel : std::as_const(channels)) {
        senders_.insert(earlier.extract(channel.name));
        std::unique_ptr<AlertSender>& sender = senders_[channel.name];
        if (!sender)
            sender = std::make_unique<AlertSender>(service_, transport_, channel, options_);
        else if (sender->channel() != channel)
            sender->restart(channel);
    }
    for (const auto& [name, removed] : earlier)
        service_.setTrouble(Trouble::ChannelFailed, name, {});
}

AlertStatus Notifier::status() const
{
    const Outbox& outbox = service_.incidents().outbox();
    AlertStatus status;
    for (const Outbox::Message& message : outbox.recent())
        status.recent.append(message.alert);
    QStringList problems;
    for (const auto& [name, sender] : senders_) {
        const ChannelStatus& channel = status.channels.emplace_back(sender->status());
        status.unsent += channel.unsent;
        status.delivered += channel.delivered;
        status.failures += channel.failures;
        if (!channel.problem.isEmpty())
            problems.append(excerpt(view(name)) + ": " + channel.problem);
    }
    // Alerts of an earlier run are mentioned for a day, in case the flag was only forgotten.
    if (const Outbox::Queue& left = outbox.unsentFor(Outbox::webhookName(0));
        options_.webhooks.isEmpty() && !left.empty() && service_.now().wall - left.back().alert.time < 24h) {
        status.unsent += std::ssize(left);
        problems.append(Message::tr("the server was started without --webhook"));
    }
    status.problem = problems.join("; ");
    return status;
}

void Notifier::test(const Channel& channel, Then<QString> then)
{
    const WallTime now = service_.now().wall;
    const Notice notice{
        .alert = {QUuid::createUuid().toByteArray(QUuid::WithoutBraces), now}, .now = now, .isTest = true};
    transport_.send(channel, notice, [this, channel, then = std::move(then)](const Attempt& attempt) {
        if (const QString problem = attempt.problem + attempt.warning; !problem.isEmpty())
            return then(Error(problem, Error::Kind::Unavailable));
        // Whoever has mended a receiver should not have to wait for the next retry.
        if (const auto found = senders_.find(channel.name); found != senders_.end() &&
                                                            found->second->channel() == channel &&
                                                            !found->second->status().problem.isEmpty())
            found->second->restart(channel);
        then(typeOf(channel).testResult().arg(attempt.status));
    });
}

QUrl parseWebhookUrl(const QString& text)
{
    const QString trimmed = QString(text).remove(QChar::ByteOrderMark).trimmed();
    return trimmed.isEmpty() ? QUrl() : config::checkedUrl(trimmed, "http");
}

} // namespace regwatch
