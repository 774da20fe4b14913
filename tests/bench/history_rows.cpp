#include "core/history/archive.h"
#include "tests/bench/load.h"

#include <QDirIterator>
#include <QRandomGenerator>

namespace regwatch::bench {
namespace {

constexpr Duration month = 30 * 24h;
constexpr Duration historySaveInterval = 55s;

/// Fills a history file as a server would have, in less time.
class PastWriter {
public:
    PastWriter(const QString& file, WallTime start, Duration saveInterval)
        : archive_({.file = file}, start), saved_(start), saveInterval_(saveInterval)
    {
    }

    void sample(const QByteArray& name, WallTime time, const QByteArray& value)
    {
        if (time >= saved_ + saveInterval_)
            save(time);
        pending_.samples.add({view(name), time, view(value)});
    }
    void watch(int slot, const QByteArray& name, WallTime at, bool isDown = false)
    {
        const Time time(at.time_since_epoch());
        pending_.watches.push_back({Slot(slot), name.toStdString(), time, time, isDown ? time : never});
    }
    void save(WallTime now)
    {
        pending_.time = Time(now.time_since_epoch());
        archive_.record(std::exchange(pending_, {}));
        archive_.save(saved_ = now);
    }

private:
    history::Archive archive_;
    history::Observations pending_;
    WallTime saved_;
    Duration saveInterval_;
};

/// The trace is CSV: milliseconds, a node, and a column for each of its readings.
void measureHistorySize(Bench& bench)
{
    QFile trace(bench.tracePath);
    require(trace.open(QFile::ReadOnly), "give a trace with --trace FILE");
    const QTemporaryDir folder;
    const WallTime start = std::chrono::floor<std::chrono::days>(wallNow()) - 48h;
    PastWriter writer(folder.filePath("history"), start, historySaveInterval);
    const QByteArrayList columns = trace.readLine().trimmed().split(',');
    QMap<QByteArray, QByteArray> latest, series;
    double samples = 0;
    WallTime time;
    while (!trace.atEnd()) {
        const QByteArrayList cells = trace.readLine().trimmed().split(',');
        require(cells.size() == columns.size() && cells.size() > 2, "the trace has a line of another length");
        time = start + 1ms * cells[0].toLongLong();
        for (int column = 2; column < cells.size(); ++column) {
            const QByteArray name = "node" + cells[1] + '.' + columns[column];
            if (!latest.contains(name))
                writer.watch(int(latest.size()), name, time);
            if (std::exchange(latest[name], cells[column]) == cells[column])
                continue; // no change, so neither side gets a sample
            writer.sample(name, time, cells[column]);
            series[name] += "value{name=\"" + name + "\"} " + cells[column] + ' ' +
                            QByteArray::number(toSeconds(time.time_since_epoch()), 'f', 3) + '\n';
            ++samples;
        }
    }
    writer.save(time);

    QFile text(folder.filePath("samples.txt"));
    require(text.open(QFile::WriteOnly) && text.write(series.values().join() + "# EOF\n") > 0 && text.flush(),
            text.errorString());
    runProgram("promtool", {"tsdb", "create-blocks-from", "openmetrics", "--max-block-duration=1000h",
                            text.fileName(), folder.filePath("blocks")});
    double theirs = 0;
    for (QDirIterator file(folder.filePath("blocks"), QDir::Files, QDirIterator::Subdirectories);
         file.hasNext();)
        theirs += double(file.nextFileInfo().size());
    const auto ours = double(QFileInfo(folder.filePath("history")).size());
    bench.report("bytes a sample on disk, for the trace", ours / theirs, "x", atMost(1),
                 QString::asprintf("regwatch %.2f, Prometheus %.2f, for %.0f samples", ours / samples,
                                   theirs / samples, samples));
}

double millisecondsToGet(const Server& server, const QByteArray& target, const QByteArray& expected,
                         int times = 1)
{
    const Clock::time_point start = Clock::now();
    const QByteArray body = test::RawClient(server.url()).request("GET", target).body;
    const double elapsed = millisecondsSince(start);
    require(body.count(expected) >= times, "a wrong reply: " + body.left(200));
    return elapsed;
}

void measureHistoryRead(Bench& bench)
{
    const QTemporaryDir folder;
    const WallTime now = wallNow();
    {
        PastWriter writer(folder.filePath("history"), now - month, 1h);
        QRandomGenerator random(1);
        const auto reading = [&] { return QByteArray::number(20 + random.bounded(5.0), 'f', 2); };
        for (WallTime time = now - month; time < now; time += 4990ms + 1ms * random.bounded(20)) {
            writer.sample("number", time, reading());
            writer.sample("object", time,
                          R"({"temperature":)" + reading() + R"(,"humidity":)" + reading() + '}');
        }
        writer.save(now);
    }
    const Regwatch server({"--history", folder.filePath("history")});
    bench.repeat("a month of 5 s samples as 1,000 points", "ms", atMost(100), [&] {
        return millisecondsToGet(server, "/history?name=number&points=1000", "\"time\"", 900);
    });
    bench.repeat("the same of one field of an object", "ms", {}, [&] {
        return millisecondsToGet(server, "/history?name=object&field=humidity&points=1000", "\"time\"", 900);
    });
}

void measureAvailability(Bench& bench)
{
    constexpr int count = 100'000;
    const QTemporaryDir folder;
    const WallTime now = wallNow();
    {
        PastWriter writer(folder.filePath("history"), now - month, 1h);
        for (int index = 0; index < count; ++index) {
            const WallTime down = now - month + 1h + 25s * index;
            writer.watch(index, sensorName(index), now - month);
            writer.watch(index, sensorName(index), down, true);
            writer.watch(index, sensorName(index), down + 10min);
        }
        writer.save(now);
    }
    const Regwatch server({"--history", folder.filePath("history")});
    fill(server, count);
    QThread::sleep(3); // until the history has them all
    Bystander device(server.url());
    for (const QByteArray strips : {"", "&buckets=120"}) {
        bench.repeat(strips.isEmpty() ? "a month's availability of 100,000 with 100,000 outages"
                                      : "the same with strips",
                     "ms", strips.isEmpty() ? atMost(1000) : Target(), [&] {
                         return millisecondsToGet(server, "/availability?from=30d" + strips,
                                                  "\"outages\":100000,");
                     });
    }
    bench.report("longest wait of others meanwhile", device.longestWait(), "ms", atMost(25));
}

/// The row `disk-writes` is too short to see runs being merged.
void measureHistoryWrites(Bench& bench)
{
    const auto written = [] {
        QFile io("/proc/self/io");
        require(io.open(QFile::ReadOnly), io.errorString());
        return io.readAll().split('\n').value(5).split(' ').last().toDouble(); // write_bytes
    };
    const QTemporaryDir folder;
    const Duration length = bench.isQuick() ? 1h : 12h;
    const WallTime start = wallNow() - length;
    PastWriter writer(folder.filePath("history"), start, historySaveInterval);
    QRandomGenerator random(1);
    const double before = written();
    for (int write = 0; write < length / 5ms; ++write)
        writer.sample(sensorName(write % 1000), start + 5ms * write + 1ms * random.bounded(4),
                      sensorValue(write % 1000, write / 1000));
    bench.report("the history's part of disk-writes, with its merges",
                 (written() - before) * double(24h / length) / 1e9, "GB", {}, "a day");
}

const AddRow historySizeRow("history-size", measureHistorySize, false);
const AddRow historyReadRow("history-read", measureHistoryRead);
const AddRow availabilityRow("availability", measureAvailability);
const AddRow historyWritesRow("history-writes", measureHistoryWrites);

} // namespace
} // namespace regwatch::bench
