#include "tests/bench/load.h"

#include <QFileInfo>
#include <QLocale>

#include <future>

namespace regwatch::bench {
namespace {

QString withCommas(int count)
{
    return QLocale("en").toString(count);
}

/// The fleet is written three times, so that the store also holds as many old records as it usually does.
void measureStart(Bench& bench, const QString& work, Target target, const QStringList& store)
{
    const int count = bench.isQuick() ? 200'000 : 1'000'000;
    Regwatch writer(store);
    const qint64 empty = writer.residentBytes();
    for (int round = 0; round < 3; ++round)
        fill(writer, count);
    QThread::sleep(2);
    writer.stop();

    double bytesEach = 0;
    bench.repeat(work.arg(withCommas(count)), "ms", target, [&] {
        const Clock::time_point start = Clock::now();
        Regwatch reader(store);
        require(statistic(reader, "registers") == count, "registers were lost");
        const double elapsed = millisecondsSince(start);
        bytesEach = double(reader.residentBytes() - empty) / count;
        reader.stop();
        return elapsed;
    });
    bench.report("resident memory after that start", bytesEach, "bytes", {}, "a register");
}

void measureFileStart(Bench& bench)
{
    const QTemporaryDir folder;
    const QString file = folder.filePath("registry.db");
    measureStart(bench, "start with %1 stored registers", atMost(3000), {"--store", file});
    bench.report("size of that store", double(QFileInfo(file).size()), "bytes");
}

void measureSharedStart(Bench& bench)
{
    const Redis redis({"--save", ""});
    measureStart(bench, "on Redis: start with %1 stored registers", {}, redis.asStore());
    bench.report("resident memory of that Redis", double(redis.residentBytes()), "bytes");
}

/// The write lag is what kill -9 would lose at that instant.
void measureLagAmong(Bench& bench, int count)
{
    const Regwatch regwatch;
    fill(regwatch, count);
    Load load(regwatch);
    for (int first = 0; first < count; first += 100)
        load.add("PUT", "/provider", sensorBatch(first, 100, 1, "1h"));
    double rate = 0;
    bench.repeat(QString("longest write lag, rewriting %1 flat out").arg(withCommas(count)), "ms",
                 atMost(1000), [&] {
                     auto writing = std::async(std::launch::async, [&] { return load.run(3s); });
                     double longest = 0;
                     while (writing.wait_for(20ms) != std::future_status::ready)
                         longest = std::max(longest, statistic(regwatch, "write_lag_ms"));
                     rate = 100 * writing.get();
                     return longest;
                 });
    bench.report("registers written meanwhile", rate, "a s");
}

void measureLag(Bench& bench)
{
    measureLagAmong(bench, 100'000);
    if (!bench.isQuick())
        measureLagAmong(bench, 1'000'000);
}

void measureSharedWake(Bench& bench)
{
    const Redis redis;
    const Regwatch first(redis.asStore());
    const Regwatch second(redis.asStore());
    fill(first, 100'000);
    test::RawClient provider(first.url());
    test::RawClient consumer(second.url());
    QList<double> delays;
    for (int round = 1; round <= 400 * bench.runs(); ++round) {
        consumer.sendRequest("GET", "/consumer?wait=10s&name=" + sensorName(0));
        awaitPollers(second, 1);
        const Clock::time_point start = Clock::now();
        provider.sendRequest("PUT", "/provider", sensorBatch(0, 1, round, "1h"));
        require(consumer.read().body.contains(sensorValue(0, round)), "a poll did not get the new value");
        delays += millisecondsSince(start);
        require(provider.read().status == 204, "a PUT failed");
    }
    bench.report(
        "on Redis: write to a poll on another server: p99", percentile(delays, 0.99), "ms", atMost(10),
        QString::asprintf("median %.2f, latest %.2f", percentile(delays, 0.5), percentile(delays, 1)));
}

const AddRow fileStartRow("start", measureFileStart);
const AddRow lagRow("write-lag", measureLag);
const AddRow sharedStartRow("redis-start", measureSharedStart);
const AddRow sharedWakeRow("redis-wake", measureSharedWake);

} // namespace
} // namespace regwatch::bench
