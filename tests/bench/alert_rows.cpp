#include "tests/bench/load.h"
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
        for (const QJsonValueConstRef group : post.json().value("groups").toArray())
            count += group.toObject().value("count").toInteger();
    }
    return count;
}

/// The rest of the fleet stays alive, since composing an alert looks at all of it.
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
    bench.report(work + "alerts", double(receiver.posts.size()), "messages", atMost(5));
    bench.report(work + "largest alert", double(largest), "bytes", atMost(8192));
    bench.report(work + "end of the window to the last alert", delay, "ms");
    bench.report(work + "longest wait of others meanwhile", longestWait, "ms", atMost(25));
}

const AddRow alertsRow("alerts", measureAlerts);

} // namespace
} // namespace regwatch::bench
