#include "tests/bench/load.h"
#include "tests/incidents/fleet.h"
#include "tests/support/webhook_receiver.h"

#include <QJsonArray>
#include <QLocale>
#include <QTest>

#include <thread>

namespace regwatch::bench {
namespace {

qint64 registersToldOf(const test::WebhookReceiver& receiver)
{
    qint64 count = 0;
    for (const test::WebhookReceiver::Post& post : receiver.posts) {
        for (const QJsonValue group : post.json().value("groups").toArray())
            count += group["kind"] == "silent" ? group["count"].toInteger() : 0;
    }
    return count;
}

void measureAlerts(Bench& bench)
{
    constexpr int count = 100'000;
    constexpr int perRequest = 1000;
    const int fleet = bench.isQuick() ? 2 * count : 1'000'000;
    const std::chrono::seconds window = bench.isQuick() ? 1s : 10s;
    const test::WebhookReceiver receiver;
    const Regwatch regwatch(
        {"--webhook", receiver.url(), "--alert-window", QString("%1s").arg(window.count())});
    fill(regwatch, fleet);

    test::RawClient provider(regwatch.url());
    const Clock::time_point deadline = Clock::now() + 3s;
    for (int first = 0; first < count; first += perRequest)
        provide(provider, sensorBatch(first, perRequest, 0, ttlUntil(deadline)));
    std::this_thread::sleep_until(deadline + window - 100ms);

    Bystander bystander(regwatch.url());
    require(QTest::qWaitFor([&] { return registersToldOf(receiver) >= count; }, 120'000),
            "some expiries were never in an alert");
    const double delay = millisecondsSince(deadline + window);
    QTest::qWait(int(window / 1ms) + 1000); // for any alert too many
    const double longestWait = bystander.longestWait();
    require(registersToldOf(receiver) == count, "an expiry was in two alerts");

    qsizetype largest = 0;
    for (const test::WebhookReceiver::Post& post : receiver.posts)
        largest = std::max(largest, post.body.size());
    const QString work = QString("100,000 of %1 expiring together: ").arg(QLocale("en").toString(fleet));
    bench.report(work + "alerts", double(receiver.posts.size()), "messages", atMost(1));
    bench.report(work + "largest alert", double(largest), "bytes", atMost(8192));
    bench.report(work + "end of the window to the last alert", delay, "ms");
    bench.report(work + "longest wait of others meanwhile", longestWait, "ms", atMost(25));
}

/// In this process and on a clock of its own, so that only the work is timed: the expiry, the incident and
/// its alert.
void measureOneDeath(Bench& bench)
{
    const int count = bench.isQuick() ? 100'000 : 1'000'000;
    test::Fleet fleet({.alertWindow = test::Fleet::step});
    for (int first = 0; first < count; first += 1000) {
        QByteArrayList names;
        for (int index = first; index < first + 1000; ++index)
            names += sensorName(index);
        fleet.write(names, 24h);
    }

    QList<double> costs;
    for (int death = 0; death < 200; ++death) {
        const QByteArray name = sensorName(death * (count / 200));
        fleet.write({name}, test::Fleet::step);
        const Clock::time_point start = Clock::now();
        const QStringList alerts = fleet.run(4 * test::Fleet::step);
        costs += millisecondsSince(start);
        require(alerts == QStringList{name + ": silent"}, "a death was not told alone and at once");
    }
    const QString work =
        QString("one death among %1, from the expiry to the alert: ").arg(QLocale("en").toString(count));
    bench.report(work + "median", percentile(costs, 0.5), "ms", atMost(1));
    bench.report(work + "p99", percentile(costs, 0.99), "ms", atMost(1));
}

const AddRow alertsRow("alerts", measureAlerts);
const AddRow deathRow("death", measureOneDeath);

} // namespace
} // namespace regwatch::bench
