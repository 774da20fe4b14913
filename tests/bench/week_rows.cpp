// A simulated week: whether a server that runs through outages tells of each, and stops growing.
#include "tests/bench/week_fleet.h"
#include "tests/mqtt/mosquitto_process.h"

#include <QDir>
#include <QTimer>

namespace regwatch::bench {
namespace {

constexpr auto weekConfiguration = R"(
rule = [{name = "too warm", match = "*.freezer", when = "> -15", for = "10m"}]
channel = [{name = "steady", type = "webhook", url = "%1"},
           {name = "unsteady", type = "webhook", url = "%2"},
           {name = "pager", type = "alertmanager", url = "%3"}]
mqtt = {url = "%4"}
)";

/// A server on the week's clock.
class WeekServer : public Server {
public:
    explicit WeekServer(int keptMinutes) : kept_(QString("%1m").arg(keptMinutes)) { run(); }

    void run()
    {
        const QString programs = QCoreApplication::applicationDirPath();
        start("env", {"LD_PRELOAD=" + programs + "/libregwatch_week_clock.so",
                      WeekClock::variable + ('=' + filePath("clock")), programs + "/regwatch", "--no-gui",
                      "--listen", "127.0.0.1:" + QString::number(port()), "--keep-events-for", kept_,
                      "--keep-history-for", kept_, "--max-history", "1MB", "--max-missing", "200"});
    }

    WeekClock::Instant now() const { return std::chrono::system_clock::now() + clock_.skipped.load(); }

    void passTimeUntil(WeekClock::Instant end, bool isRunning)
    {
        clock_.limit = end;
        if (!isRunning)
            clock_.skip(std::max(end - now(), 0ns));
        QTimer wakeUp;
        wakeUp.start(5ms);
        while (now() < end)
            QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    }

    /// What must level off, by name.
    std::map<QString, double> resources() const
    {
        const QFileInfoList files = QDir(filePath("regwatch")).entryInfoList(QDir::Files);
        double bytes = 0;
        for (const QFileInfo& file : files)
            bytes += double(file.size());
        return {{"KiB of memory", anonymousBytes() / 1024},
                {"KiB in files", std::round(bytes / 1024)},
                {"files", files.size()},
                {"descriptors", openDescriptors()},
                {"threads", threads()}};
    }

private:
    QString kept_;
    WeekClock& clock_ = WeekClock::in(qPrintable(filePath("clock")));
};

/// Compares the medians of two sevenths with no restart between them: of a week, the third and the sixth day.
void reportGrowth(Bench& bench, const QString& resource, const std::array<QList<double>, 7>& sevenths)
{
    QStringList medians;
    for (const QList<double>& samples : sevenths)
        medians += QString::number(percentile(samples, 0.5));
    // Sizes get a margin for closed incidents, which are kept for longer. One day does not fill the history.
    const Target target = !resource.startsWith("KiB") ? atMost(1.05)
                          : bench.isQuick()           ? Target()
                                                      : atMost(1.15);
    bench.report("week: " + resource + ", sixth seventh against third",
                 percentile(sevenths[5], 0.5) / percentile(sevenths[2], 0.5), "x", target, medians.join(' '));
}

void measureWeek(Bench& bench)
{
    const int minutes = (bench.isQuick() ? 1 : 7) * 24 * 60;
    test::MosquittoProcess broker(test::MosquittoProcess::ForLoad);
    const test::WebhookReceiver steady;
    test::WebhookReceiver unsteady;
    test::WebhookReceiver pager;
    WeekServer server(minutes / 7);
    const QString configuration =
        QString(weekConfiguration).arg(steady.url(), unsteady.url(), pager.url(), broker.url());
    const QByteArray applied =
        test::RawClient(server.url()).request("PUT", "/operator/config", configuration.toUtf8()).body;
    require(applied.contains("added"), applied);

    QList<PlantedOutage> outages = planOutages(minutes);
    WeekFleet fleet(server.url(), broker.url());
    std::set<Fault> faults;
    std::map<QString, std::array<QList<double>, 7>> samples;
    const WeekClock::Instant start = server.now();
    for (int minute = 0; minute < minutes; ++minute) {
        for (const PlantedOutage& outage : outages) {
            if (minute != outage.begins && minute != outage.ends)
                continue;
            const bool isOut = minute == outage.begins;
            isOut ? void(faults.insert(outage.fault)) : void(faults.erase(outage.fault));
            if (outage.fault == Fault::Server)
                isOut ? server.kill() : server.run();
            else if (outage.fault == Fault::Broker)
                isOut ? broker.kill() : broker.start();
            else if (outage.fault == Fault::Receiver)
                isOut ? unsteady.close() : require(unsteady.listen(), "the receiver cannot listen again");
        }
        fleet.act(minute, faults);
        const bool isRunning = !faults.contains(Fault::Server);
        server.passTimeUntil(start + 1min * (minute + 1), isRunning);
        pager.posts.clear();
        if (isRunning) {
            for (const auto& [resource, amount] : server.resources())
                samples[resource][minute * 7 / minutes] += amount;
        }
    }

    for (const auto& [resource, sevenths] : samples)
        reportGrowth(bench, resource, sevenths);
    bench.report("week: outages untold or made up", countMistold(outages, steady, start), "", atMost(0),
                 QString("%1 outages, %2 alerts").arg(outages.size()).arg(steady.posts.size()));
    outages.removeIf([](const PlantedOutage& outage) { return outage.fault == Fault::Receiver; });
    bench.report("week: the same, to a receiver that is often down", countMistold(outages, unsteady, start),
                 "", atMost(0));
}

const AddRow weekRow("week", measureWeek, false);

} // namespace
} // namespace regwatch::bench
