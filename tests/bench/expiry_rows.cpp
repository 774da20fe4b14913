#include "tests/bench/load.h"

#include <QHash>
#include <QLocale>
#include <QSet>

#include <random>
#include <thread>

namespace regwatch::bench {
namespace {

/// Follows the feed's expiries by long poll, from the moment it is made.
class ExpiryListener {
public:
    explicit ExpiryListener(const Server& server) : client_(server.url()) { ask("0s"); }

    /// Waits for the next expiries and returns their names.
    QByteArrayList next()
    {
        QByteArrayList names = ask("15s");
        require(!names.isEmpty(), "an expiry was never reported");
        return names;
    }

private:
    /// A JSON parser would take longer than the server does, and none of these strings has an escape.
    static QByteArrayList stringsOf(const QByteArray& json, const QByteArray& field)
    {
        const QByteArray key = '"' + field + "\":\"";
        QByteArrayList values;
        for (qsizetype at = json.indexOf(key); at >= 0; at = json.indexOf(key, at)) {
            at += key.size();
            values += json.mid(at, json.indexOf('"', at) - at);
        }
        return values;
    }

    QByteArrayList ask(const QByteArray& wait)
    {
        const QByteArray page =
            client_.get("/events?type=expired&limit=10000&wait=" + wait + "&since=" + cursor_).body;
        require(page.contains("\"gap\":false"), "the feed replied " + page.right(200));
        cursor_ = stringsOf(page, "cursor").value(0).toPercentEncoding();
        return stringsOf(page, "name");
    }

    test::RawClient client_;
    QByteArray cursor_ = "now";
};

/// A TTL starts when its request arrives, so the time that the request takes counts against the server.
void measureDelayAmong(Bench& bench, int live, const QString& work, Target target, const Regwatch& regwatch,
                       const Regwatch& listenedTo)
{
    constexpr int probes = 1000;
    fill(regwatch, live);
    std::mt19937 random(1);
    QList<double> delays;
    for (int run = 0; run < bench.runs(); ++run) {
        test::RawClient provider(regwatch.url());
        ExpiryListener listener(listenedTo);
        QHash<QByteArray, Clock::time_point> deadlines;
        const Clock::time_point first = Clock::now() + 1500ms;
        for (int i = live; i < live + probes; ++i) {
            const Clock::time_point deadline = first + Duration(random() % 1'500'000);
            deadlines[sensorName(i)] = deadline;
            provide(provider, sensorBatch(i, 1, run, ttlUntil(deadline)));
        }
        while (!deadlines.isEmpty()) {
            for (const QByteArray& name : listener.next()) {
                require(deadlines.contains(name), name + " was reported twice, or should not have expired");
                delays += millisecondsSince(deadlines.take(name));
            }
        }
    }
    require(percentile(delays, 0) >= 0, "an expiry was reported early");
    bench.report(work.arg(QLocale("en").toString(live)), percentile(delays, 0.99), "ms", target,
                 QString::asprintf("earliest %.2f, median %.2f, latest %.2f", percentile(delays, 0),
                                   percentile(delays, 0.5), percentile(delays, 1)));
}

void measureDelay(Bench& bench)
{
    for (const int live : bench.isQuick() ? QList{100'000} : QList{100'000, 1'000'000}) {
        const Regwatch regwatch;
        measureDelayAmong(bench, live, "deadline to notification among %1 registers: p99", atMost(10),
                          regwatch, regwatch);
    }
}

void measureSharedDelay(Bench& bench)
{
    const Redis redis;
    const Regwatch first(redis.asStore());
    const Regwatch second(redis.asStore());
    measureDelayAmong(bench, 100'000, "on Redis: deadline to another server, among %1: p99", atMost(25),
                      first, second);
}

void measureMassExpiry(Bench& bench)
{
    constexpr int count = 100'000;
    constexpr int perRequest = 1000;
    QList<double> waits;
    bench.repeat("100,000 expiring together: each reported once", "ms", atMost(1000), [&] {
        const Regwatch regwatch;
        test::RawClient provider(regwatch.url());
        ExpiryListener listener(regwatch);
        const Clock::time_point deadline = Clock::now() + 3s;
        for (int first = 0; first < count; first += perRequest)
            provide(provider, sensorBatch(first, perRequest, 0, ttlUntil(deadline)));

        std::this_thread::sleep_until(deadline - 50ms);
        Bystander bystander(regwatch.url());
        QByteArrayList names;
        while (names.size() < count)
            names += listener.next();
        const double elapsed = millisecondsSince(deadline);
        // What follows from the expiries, such as storing them, must not hold others up either.
        std::this_thread::sleep_until(deadline + 1500ms);
        waits += bystander.longestWait();
        require(QSet(names.begin(), names.end()).size() == count && statistic(regwatch, "expired") == count,
                "an expiry was reported twice");
        return elapsed;
    });
    bench.report("100,000 expiring together: longest wait of others", percentile(waits, 0.5), "ms",
                 atMost(25), QString::asprintf("worst run %.1f", percentile(waits, 1)));
}

const AddRow delayRow("expiry-delay", measureDelay);
const AddRow sharedDelayRow("redis-expiry", measureSharedDelay);
const AddRow massExpiryRow("mass-expiry", measureMassExpiry);

} // namespace
} // namespace regwatch::bench
