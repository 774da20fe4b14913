#include "tests/bench/week_outages.h"

#include "core/base/names.h"
#include "core/base/time.h"

#include <QDateTime>
#include <QJsonArray>

#include <set>

namespace regwatch::bench {
namespace {

/// Each begins again after as many minutes. Those are primes, so outages overlap in ever new ways.
constexpr auto firstOutages = std::to_array<PlantedOutage>({
    {Fault::Server, 97, 107, "server", "stopped"},
    {Fault::Broker, 157, 172, "server", "broker_away"},
    {Fault::Gateway, 173, 233, "silent", "site0.gw0"},
    {Fault::Freezer, 181, 241, "rule", "shop.freezer"},
    {Fault::Backup, 191, 251, "failed", "cron.backup"},
    {Fault::Meter, 199, 259, "silent", "mqtt.meters.0"},
    {Fault::Plug, 211, 271, "silent", "mqtt.tele.plug"},
    {Fault::Receiver, 307, 367, "server", "channel_failed"},
});
/// For the end of an outage to be told, even if the broker and then the server are away.
constexpr int minutesToTell = 40;

/// Guests leave all the time, and a stall of this machine, the broker or a receiver is real trouble.
bool comesUnplanted(const QString& subject)
{
    return subject.contains("guests") ||
           QStringList{"stalled", "broker_away", "channel_failed"}.contains(subject);
}

} // namespace

QList<PlantedOutage> planOutages(int minutes)
{
    QList<PlantedOutage> outages;
    for (PlantedOutage outage : firstOutages) {
        for (const int period = outage.begins; outage.ends + 2 * minutesToTell < minutes;
             outage.begins += period, outage.ends += period) {
            if (outage.fault != Fault::Server || outage.ends < minutes / 7 || outage.begins > minutes / 7 * 6)
                outages += outage;
        }
    }
    return outages;
}

int countMistold(const QList<PlantedOutage>& outages, const test::WebhookReceiver& receiver,
                 WeekClock::Instant start)
{
    int mistold = 0;
    std::set<const PlantedOutage*> begun;
    std::set<const PlantedOutage*> ended;
    for (const test::WebhookReceiver::Post& post : receiver.posts) {
        const QJsonObject alert = post.json();
        const QDateTime time = QDateTime::fromString(alert["time"].toString(), Qt::ISODateWithMs);
        const auto minute = int((1ms * time.toMSecsSinceEpoch() - start.time_since_epoch()) / 1min);
        for (const QJsonValue group : alert["groups"].toArray()) {
            const QString subject = group[group["kind"] == "server" ? "trouble" : "branch"].toString();
            const auto outage = std::ranges::find_if(outages, [&](const PlantedOutage& each) {
                return isInBranch(subject.toStdString(), each.subject) && minute >= each.begins &&
                       minute <= each.ends + minutesToTell;
            });
            if (outage != outages.end()) {
                if (group["kind"] == outage->kind)
                    begun.insert(&*outage);
                if (group["closed"].toBool() && minute >= outage->ends)
                    ended.insert(&*outage);
            } else if (!comesUnplanted(subject)) {
                qWarning("week: %s, minute %d: told as %s without cause", qPrintable(subject), minute,
                         qPrintable(group["kind"].toString()));
                ++mistold;
            }
        }
    }
    for (const PlantedOutage& outage : outages) {
        if (!begun.contains(&outage) || !ended.contains(&outage)) {
            qWarning("week: %s, minutes %d to %d: its %s was not told", outage.subject, outage.begins,
                     outage.ends, begun.contains(&outage) ? "end" : "start");
            ++mistold;
        }
    }
    return mistold;
}

} // namespace regwatch::bench
