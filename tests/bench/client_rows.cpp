#include "tests/bench/load.h"
#include <regwatch/client.h>

#include <QCoreApplication>
#include <QEventLoop>
#include <QTimer>

#include <ctime>

namespace regwatch::bench {
namespace {

void measureKeepAlive(Bench& bench)
{
    constexpr int count = 10'000;
    const Regwatch regwatch;
    const std::clock_t cpuBefore = std::clock(); // of all threads
    const Clock::time_point start = Clock::now();
    client::Connection connection(regwatch.url());
    client::Provider provider(connection);
    for (int i = 0; i < count; ++i)
        provider.provide(sensorName(i), i, {.ttl = 5s});
    QEventLoop loop;
    QTimer::singleShot(bench.isQuick() ? 8s : 60s, &loop, &QEventLoop::quit);
    loop.exec();
    const double cpuMilliseconds = double(std::clock() - cpuBefore) * 1000 / CLOCKS_PER_SEC;

    bench.report("client: CPU to keep 10,000 registers alive, 5 s TTL",
                 100 * cpuMilliseconds / millisecondsSince(start), "% of a core", atMost(10));
    bench.report("client: expiries meanwhile", statistic(regwatch, "expired"), "", atMost(0));
    require(statistic(regwatch, "registers") == count, "some registers are absent");
}

/// The time of the whole process, which must print so many lines.
double timeVerb(const Server& server, const QStringList& arguments, qsizetype lines)
{
    const Clock::time_point start = Clock::now();
    const QByteArray output = runProgram(QCoreApplication::applicationDirPath() + "/regwatch",
                                         arguments + QStringList{"--url", server.url()});
    const double elapsed = millisecondsSince(start);
    require(output.count('\n') == lines, "wrong output: " + output.left(200));
    return elapsed;
}

void measureGetVerb(Bench& bench)
{
    const Regwatch regwatch;
    fill(regwatch, 1000);
    bench.repeat("regwatch get, the whole process", "ms", atMost(50),
                 [&] { return timeVerb(regwatch, {"get", sensorName(7)}, 1); });
}

void measureListVerb(Bench& bench)
{
    const Regwatch regwatch;
    fill(regwatch, 100'000);
    bench.repeat("regwatch list of 100,000, the whole process", "ms", atMost(1000),
                 [&] { return timeVerb(regwatch, {"list"}, 100'000); });
}

/// From a write to the signal of a consumer that follows all registers.
void measureFollow(Bench& bench)
{
    for (const int count : {100, 100'000}) {
        const Regwatch regwatch;
        fill(regwatch, count);
        client::Connection connection(regwatch.url());
        client::Consumer consumer(connection);
        QEventLoop loop;
        QObject::connect(&consumer, &client::Consumer::ready, &loop, &QEventLoop::quit);
        consumer.consumeAll();
        loop.exec();
        int changes = 0;
        QObject::connect(&consumer, &client::Consumer::changed, [&] { ++changes; });
        test::RawClient provider(regwatch.url());
        QList<double> delays;
        for (int round = 1; round <= 50; ++round) {
            const Clock::time_point start = Clock::now();
            provide(provider, sensorBatch(7, 1, round, "1h"));
            while (changes < round) // it may have come while the write waited for its reply
                loop.processEvents(QEventLoop::WaitForMoreEvents);
            delays += millisecondsSince(start);
        }
        bench.report(QString("consumeAll() of %1: one change, median").arg(count), percentile(delays, 0.5),
                     "ms", atMost(5));
    }
}

const AddRow followRow("follow", measureFollow);
const AddRow keepAliveRow("client", measureKeepAlive);
const AddRow getVerbRow("cli-get", measureGetVerb);
const AddRow listVerbRow("cli-list", measureListVerb);

} // namespace
} // namespace regwatch::bench
