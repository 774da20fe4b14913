#pragma once

#include "core/notify/notifier.h"
#include "tests/incidents/fleet.h"
#include "tests/support/waiting.h"

namespace regwatch::test {

/// A service with its incidents and senders, on the real clock but with short waits.
struct AlertingService {
    AlertingService()
    {
        QLoggingCategory::setFilterRules("regwatch=false");
        service.open([](const std::optional<Error>&) {});
    }

    /// As if the server were started anew with these webhooks.
    void startAlerting(const QStringList& urls = {}, Duration timeout = 30s)
    {
        service.submit({Command::Kind::Resume, {}, {.alertWindow = 10ms, .webhooks = uint32_t(urls.size())}});
        timer.emplace(service);
        options.webhooks = QUrl::fromStringList(urls);
        options.timeout = timeout;
        notifier.emplace(service, options);
    }
    void configure(const QList<Channel>& channels)
    {
        const std::string stored =
            toStored(Configuration{service.registry().configuration().version + 1, {}, channels});
        service.submit({Command::Kind::Configure, {{{}, stored}, {{}, stored}}});
    }
    /// The answer to a test message, with "error: " in front if it is one.
    QString test(const Channel& channel)
    {
        const auto answer = std::make_shared<QString>();
        notifier->test(channel, [answer](const Result<QString>& result) {
            *answer = result ? *result : "error: " + result.error().message();
        });
        return QTest::qWaitFor([&] { return !answer->isEmpty(); }, waitLimitMs) ? *answer : "no answer";
    }

    AlertStatus status() { return notifier->status(); }
    ChannelStatus statusOf(const QByteArray& name)
    {
        const QList<ChannelStatus> channels = status().channels;
        return channels.value(std::ranges::find(channels, name, &ChannelStatus::name) - channels.begin());
    }
    UnsteadyStore& store() { return static_cast<UnsteadyStore&>(service.store()); }

    void write(const char* name, Duration ttl = 1h)
    {
        service.submit({Command::Kind::Write, {{name, "1", {}, ttl}}});
    }
    void letExpire(const char* name)
    {
        write(name);
        write(name, 1ms);
    }
    [[nodiscard]] bool raiseAlert(const char* name)
    {
        const QList<Alert> before = status().recent;
        letExpire(name);
        return QTest::qWaitFor([&] { return status().recent != before; }, waitLimitMs);
    }

    /// A failing channel raises no incident unless a test asks for that.
    NotifyOptions options{.firstRetry = 10ms, .windowsUntilIncident = 1'000'000};
    Duration skipped{};
    Time lastRead = systemClock()().time;
    Time time = lastRead; ///< never leaps, or a stall of the test would be an incident
    Service service{std::make_unique<UnsteadyStore>([this, clock = systemClock()] {
                        const Moment real = clock();
                        time += std::min<Duration>(real.time - lastRead, 100ms);
                        lastRead = real.time;
                        return Moment{time, real.wall + skipped};
                    }),
                    {{.alertWindow = 10ms}}};
    std::optional<IncidentTimer> timer;
    std::optional<Notifier> notifier;
};

} // namespace regwatch::test
