#include "tests/bench/load.h"

#include <QFileInfo>
#include <QLocale>

#include <future>
#include <thread>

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
    measureStart(bench, "start with %1 stored registers", atMost(1000), {"--store", file});
    bench.report("size of that store", double(QFileInfo(file).size()), "bytes");
}

void measureSharedStart(Bench& bench)
{
    const Redis redis({"--save", ""});
    measureStart(bench, "on Redis: start with %1 stored registers", {}, redis.asStore());
    bench.report("resident memory of that Redis", double(redis.residentBytes()), "bytes");
}

/// Killed while all of them are rewritten flat out, so that the log is as long as it gets.
void measureStartAfterKill(Bench& bench)
{
    const int count = bench.isQuick() ? 200'000 : 1'000'000;
    const QTemporaryDir folder;
    const QStringList store{"--store", folder.filePath("registry.db")};
    std::optional<Regwatch> server(std::in_place, store);
    fill(*server, count);
    bench.repeat(QString("start with %1 registers after kill -9").arg(withCommas(count)), "ms", atMost(3000),
                 [&] {
                     Load load(*server);
                     for (int first = 0; first < count; first += 100)
                         load.add("PUT", "/provider", sensorBatch(first, 100, 1, "1h"));
                     load.run(2s);
                     server->kill();
                     const Clock::time_point start = Clock::now();
                     server.emplace(store);
                     require(statistic(*server, "registers") == count, "registers were lost");
                     return millisecondsSince(start);
                 });
}

constexpr auto refreshInterval = 5s;
constexpr double gigabytesADay = 86'400 / 1e9; ///< of one byte a second

/// Has `write(index, round)` called for each register every 5 s, evenly spread as independent devices are.
/// Returns the gigabytes a day that each server writes, after the round that creates the registers.
QList<double> diskWritesOf(const Bench& bench, const QList<const Server*>& servers, int count,
                           const std::function<void(int, int)>& write)
{
    const int rounds = bench.isQuick() ? 2 : 24;
    QList<double> written;
    const Clock::time_point start = Clock::now();
    for (int round = 0; round <= rounds; ++round) {
        for (qsizetype index = 0; round == 1 && index < servers.size(); ++index)
            written += double(servers[index]->writtenBytes());
        for (int index = 0; index < count; ++index) {
            std::this_thread::sleep_until(start +
                                          Duration(refreshInterval) * (round * count + index) / count);
            write(index, round);
        }
    }
    for (qsizetype index = 0; index < servers.size(); ++index) {
        written[index] = (double(servers[index]->writtenBytes()) - written[index]) * gigabytesADay /
                         toSeconds(rounds * refreshInterval);
        require(written[index] > 0, "nothing was written: set TMPDIR to a folder on a disk");
    }
    return written;
}

void measureDiskWrites(Bench& bench)
{
    const Regwatch regwatch;
    const Redis redis({"--appendonly", "yes"});
    test::RawClient device(regwatch.url());
    test::RawClient peer(redis.url());
    const QList<double> written = diskWritesOf(bench, {&regwatch, &redis}, 1000, [&](int index, int round) {
        provide(device, sensorBatch(index, 1, round, "15s"));
        peer.send("SETEX " + sensorName(index) + " 15 " + sensorValue(index, round) + "\r\n");
    });
    require(redis.command({"dbsize"}) == "1000", "Redis did not take the writes");
    bench.report(
        "disk writes, 1,000 changing every 5 s", 100 * written[0] / written[1], "%", atMost(50),
        QString::asprintf("of Redis with appendonly: %.2f against %.2f GB a day", written[0], written[1]));
}

void measureDiskDay(Bench& bench)
{
    const Regwatch regwatch;
    test::RawClient device(regwatch.url());
    const QList<double> written = diskWritesOf(
        bench, {&regwatch}, 20, [&](int index, int) { provide(device, sensorBatch(index, 1, 0, "15s")); });
    bench.report("disk writes, 20 refreshed every 5 s", 1000 * written[0], "MB", atMost(500), "a day");
}

/// The write lag is what a power cut would lose at that instant.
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
const AddRow killStartRow("kill-start", measureStartAfterKill);
const AddRow lagRow("write-lag", measureLag);
const AddRow diskRow("disk-writes", measureDiskWrites);
const AddRow dayRow("disk-day", measureDiskDay);
const AddRow sharedStartRow("redis-start", measureSharedStart);
const AddRow sharedWakeRow("redis-wake", measureSharedWake);

} // namespace
} // namespace regwatch::bench
