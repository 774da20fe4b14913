#include "tests/bench/window/scenes.h"

#include "tests/bench/load.h"
#include "tests/bench/shapes.h"
#include "tests/bench/window/probes.h"
#include "ui/models/incident_model.h"
#include "ui/window/panels/open_incidents.h"
#include "ui/window/workspace.h"

#include <QTest>

#include <ctime>

namespace regwatch::bench {
namespace {

using ui::RegisterModel;

constexpr int fleet = 100'000;
constexpr int updatesPerSecond = 50'000;
constexpr int updatesPerRequest = 500;

QString columnName(const Stage& stage, int column)
{
    return stage.model().headerData(column, Qt::Horizontal, Qt::DisplayRole).toString();
}

/// Milliseconds from the start of `change` until its result is on the display.
double timeToShow(const std::function<void()>& change)
{
    runFor(50ms);
    const Clock::time_point start = Clock::now();
    change();
    showNow();
    return millisecondsSince(start);
}

void reportSlowest(Bench& bench, const QString& work, const QList<std::pair<double, QString>>& times,
                   double bound)
{
    const auto [fastest, slowest] = std::ranges::minmax(times);
    bench.report(
        work, slowest.first, "ms", atMost(bound),
        QString("slowest: %1; fastest %2").arg(slowest.second, QString::number(fastest.first, 'f', 1)));
}

void sortAndFilter(Bench& bench, const Stage& stage, const QString& rows, double bound)
{
    QList<std::pair<double, QString>> times;
    for (int column = RegisterModel::ColumnCount - 1; column >= 0; --column)
        times.emplace_back(timeToShow([&] { stage.table().sortByColumn(column, Qt::AscendingOrder); }),
                           columnName(stage, column));
    reportSlowest(bench, stage.title("sort " + rows), times, bound);

    // Whatever passes a filter is sorted too, and values are the most work.
    stage.table().sortByColumn(RegisterModel::ValueColumn, Qt::AscendingOrder);
    const std::pair<const char*, ui::RowFilter> filters[] = {
        {"text", {.name = "sensor"}},     {"wildcard", {.name = "*.gw?.*7"}},
        {"value", {.value = "> 12"}},     {"state", {.state = ui::StateFilter::Active}},
        {"branch", {.branch = "site3."}}, {"none", {}}};
    times.clear();
    for (const auto& [name, filter] : filters) {
        times.emplace_back(timeToShow([&, &filter = filter] { stage.model().setFilter(filter); }), name);
        require(stage.model().rowCount() > 0, QString("the %1 filter let nothing through").arg(name));
    }
    reportSlowest(bench, stage.title("filter " + rows), times, bound);
}

/// Notes when the table's first row has been painted with a given value and has reached the display.
class PaintWatch : public QObject {
public:
    PaintWatch(const Stage& stage, QByteArray value) : stage_(stage), value_(std::move(value))
    {
        stage.table().viewport()->installEventFilter(this);
    }

    std::optional<Clock::time_point> shownAt;

protected:
    bool eventFilter(QObject*, QEvent* event) override
    {
        if (event->type() != QEvent::Paint)
            return false;
        const QRect cell = stage_.table().visualRect(stage_.model().index(0, RegisterModel::ValueColumn));
        const ui::Register* first = stage_.model().registerAt(0);
        if (first && first->value == value_ &&
            static_cast<QPaintEvent*>(event)->region().contains(cell.center())) {
            QTimer::singleShot(0, this, [this] {
                showNow();
                shownAt = shownAt.value_or(Clock::now());
            });
        }
        return false;
    }

private:
    const Stage& stage_;
    QByteArray value_;
};

void writeAndWatch(Bench& bench, const Stage& stage, const QString& work)
{
    test::RawClient client(stage.url());
    QList<double> delays;
    static int serial = 0;
    for (int write = 0; write < 15 * bench.runs(); ++write) {
        runFor(1ms * (write * 7 % 60)); // at every phase of the feed's pace
        const QByteArray value = QByteArray::number(++serial);
        const PaintWatch watch(stage, value);
        const Clock::time_point start = Clock::now();
        provide(client, R"({"registers":{"a.first":{"ttl":"1h","value":)" + value + "}}}");
        runUntil("a write to show", [&] { return watch.shownAt.has_value(); });
        delays += std::chrono::duration<double, std::milli>(*watch.shownAt - start).count();
    }
    bench.report(stage.title(work), percentile(delays, 1), "ms", atMost(100),
                 QString::asprintf("worst of %d; median %.1f", int(delays.size()), percentile(delays, 0.5)));
}

void expireTogether(Bench& bench, Wiring wiring, bool selectAll)
{
    const Stage stage(wiring);
    test::RawClient client(stage.url());
    const Clock::time_point deadline = Clock::now() + 5s;
    const auto left = [&] { return std::chrono::ceil<Duration>(deadline - Clock::now()); };
    for (int first = 0; first < fleet; first += 1000)
        provide(client, sensorBatch(first, 1000, 0, QByteArray::number(qint64(left().count())) + "us"));
    runUntil("a full table", [&] { return stage.model().rowCount() == fleet; });
    stage.table().sortByColumn(RegisterModel::StateColumn, Qt::DescendingOrder); // so that every row moves
    require(left() > 500ms, "filling the table took too long");
    runFor(left() - 400ms);

    DelayProbe probe;
    if (selectAll) {
        QTest::keyClick(&stage.table(), Qt::Key_A, Qt::ControlModifier);
        stage.window().findChild<ui::Workspace*>()->showPage(ui::ActivityPane::Events);
    }
    Bystander device(stage.url());
    const RegisterModel& model = stage.model();
    runUntil("the expiries", [&] { return model.registerAt(0)->state != State::Active; });
    const double allShown = millisecondsSince(deadline);
    runFor(1500ms); // the events, the figures and the store follow
    const double worst = percentile(probe.finish(), 1);
    require(stage.table().selectedCount() == (selectAll ? fleet : 0), "the selection changed");

    const QString work = stage.title(selectAll ? "100,000 expire, all selected" : "100,000 expire");
    bench.report(work + ": worst delay", worst, "ms", atMost(100),
                 QString::asprintf("all shown after %.0f ms", allShown));
    bench.report(work + ": devices wait", device.longestWait(), "ms", atMost(50));
    if (!selectAll)
        return;

    DelayProbe removalProbe;
    model.feed().source()->perform({.kind = Action::Kind::Remove, .names = stage.table().selectedNames()},
                                   &stage.window(), [](const auto&) {});
    runUntil("an empty table", [&] { return model.rowCount() == 0; });
    runFor(500ms);
    bench.report(stage.title("100,000 selected are removed: worst delay"),
                 percentile(removalProbe.finish(), 1), "ms", atMost(100));
}

} // namespace

void measureUpdates(Bench& bench, Wiring wiring)
{
    const Stage stage(wiring);
    stage.fill(fleet);
    stage.table().selectRegister(sensorName(0)); // which fills the details pane
    Metronome traffic = startTraffic(stage.url(), fleet, updatesPerSecond, updatesPerRequest, "1h");
    qint64 shown = 0;
    const QObject counting;
    QObject::connect(&stage.model().feed().rows(), &ui::RowStore::changed, &counting,
                     [&](const ui::RowChanges& changes) { shown += std::ssize(changes); });

    for (int column = 0; column < RegisterModel::ColumnCount; ++column) {
        stage.table().sortByColumn(column, Qt::AscendingOrder);
        runFor(200ms);
        shown = 0;
        const Duration length = 2 * bench.runLength();
        DelayProbe probe;
        runFor(length);
        const QList<double> delays = probe.finish();
        const double rate = double(shown) / toSeconds(length);
        require(rate > 0.9 * updatesPerSecond,
                QString("only %1 updates a second reached the table").arg(rate));

        const QString work = stage.title("50k updates/s, by " + columnName(stage, column));
        bench.report(work + ": p99 delay", percentile(delays, 0.99), "ms", atMost(16),
                     QString::asprintf("100,000 rows; %.1fk updates/s arrived", rate / 1000));
        bench.report(work + ": worst delay", percentile(delays, 1), "ms", atMost(100));
    }
    traffic.stop();
}

void measureExpiry(Bench& bench, Wiring wiring)
{
    expireTogether(bench, wiring, false);
    expireTogether(bench, wiring, true);
}

void measureSorting(Bench& bench, Wiring wiring)
{
    const Stage stage(wiring);
    stage.fill(fleet);
    sortAndFilter(bench, stage, "100,000 rows", 100);
    if (bench.isQuick())
        return;
    stage.fill(10 * fleet);
    sortAndFilter(bench, stage, "1,000,000 rows", 1000);
}

void measureShapes(Bench& bench, Wiring wiring)
{
    for (const Shape& shape : shapes(bench)) {
        const Stage stage(wiring);
        DelayProbe probe;
        Metronome filler(1ms, [&] {
            return [&](int beat) {
                if (beat == 0)
                    shape.fill(stage.url());
            };
        });
        runUntil("a full table", [&] { return stage.model().rowCount() == shape.count; });
        filler.stop();
        stage.table().selectRow(0);
        runFor(500ms);
        bench.report(stage.title(shape.title + ": worst delay while it fills"), percentile(probe.finish(), 1),
                     "ms", atMost(100));
        QList<std::pair<double, QString>> times;
        for (int column = RegisterModel::ColumnCount - 1; column >= 0; --column)
            times.emplace_back(timeToShow([&] { stage.table().sortByColumn(column, Qt::DescendingOrder); }),
                               columnName(stage, column));
        times.emplace_back(timeToShow([&] { stage.model().setFilter({.name = "7"}); }), "filter");
        reportSlowest(bench, stage.title(shape.title + ": sort or filter"), times,
                      shape.count > fleet ? 1000 : 100);
    }
}

void measureWrites(Bench& bench, Wiring wiring)
{
    const Stage stage(wiring);
    stage.fill(fleet);
    writeAndWatch(bench, stage, "write to screen");
    Metronome traffic = startTraffic(stage.url(), fleet, updatesPerSecond, updatesPerRequest, "1h");
    writeAndWatch(bench, stage, "write to screen amid 50k updates/s");
    traffic.stop();
}

void measureIncidents(Bench& bench, Wiring wiring)
{
    constexpr int incidents = 1000;
    const Stage stage(wiring);
    stage.fill(fleet);
    const ui::IncidentModel* open = stage.window().findChild<ui::Workspace*>()->incidents()->model();
    const QString with = "1,000 open incidents, ";

    // Each lies in a branch of its own beside a healthy register, so that no two are grouped.
    QByteArrayList entries;
    for (int index = 0; index < incidents; ++index) {
        const QByteArray device = "\"z" + QByteArray::number(index);
        entries +=
            device + R"(.dead":{"value":1,"ttl":"1s"},)" + device + R"(.alive":{"value":1,"ttl":"1h"})";
    }
    DelayProbe opening;
    test::RawClient client(stage.url());
    for (int write = 0; write < 2; ++write) // names that were written only once would share one incident
        provide(client, "{\"registers\":{" + entries.join(',') + "}}");
    runUntil("the incidents", [&] { return open->rowCount() == incidents; });
    runFor(500ms);
    bench.report(stage.title(with + "opening: worst delay"), percentile(opening.finish(), 1), "ms",
                 atMost(100));

    Metronome traffic = startTraffic(stage.url(), fleet, updatesPerSecond, updatesPerRequest, "1h");
    // Each acknowledgement has the window list and sort them all again.
    QTimer acknowledging;
    acknowledging.callOnTimeout([&] {
        stage.model().feed().source()->perform(
            {.kind = Action::Kind::Acknowledge, .names = {QByteArray::number(open->incidents().first().id)}},
            &acknowledging, [](const auto&) {});
    });
    acknowledging.start(500ms);
    DelayProbe probe;
    runFor(std::max<Duration>(3s, 2 * bench.runLength()));
    const QList<double> delays = probe.finish();
    bench.report(stage.title(with + "50k updates/s: p99 delay"), percentile(delays, 0.99), "ms", atMost(16));
    bench.report(stage.title(with + "50k updates/s: worst delay"), percentile(delays, 1), "ms", atMost(100));
    writeAndWatch(bench, stage, with + "write to screen amid those");
    traffic.stop();
    require(open->rowCount() == incidents && open->incidents().last().acknowledged,
            "the incidents were not followed");
    acknowledging.stop();
    sortAndFilter(bench, stage, "100,000 rows beside 1,000 open incidents", 100);
}

void measureIdling(Bench& bench, Wiring wiring)
{
    constexpr int sensors = 1000;
    const Stage stage(wiring);
    test::RawClient client(stage.url());
    provide(client, sensorBatch(0, sensors, 0, "10s"));
    // Each is refreshed at half its TTL, by a request of its own.
    Metronome refreshes(Duration(5s) / sensors, [url = stage.url()] {
        return [client = std::make_shared<test::RawClient>(url)](int beat) {
            provide(*client, sensorBatch(beat % sensors, 1, 0, "10s"));
        };
    });

    const auto measure = [&](const QString& work, double bound) {
        const auto used = [&] {
            return double(std::clock()) / CLOCKS_PER_SEC - refreshes.processorSeconds();
        };
        runFor(1s);
        const Duration length = bench.isQuick() ? 3s : 10s;
        const double before = used();
        const double mainBefore = threadSeconds();
        runFor(length);
        bench.report(stage.title(work), 100 * (used() - before) / toSeconds(length), "% core", atMost(bound),
                     QString::asprintf("the whole process; its main thread %.2f",
                                       100 * (threadSeconds() - mainBefore) / toSeconds(length)));
    };
    measure("1,000 counting down", 5);
    stage.table().sortByColumn(RegisterModel::TtlColumn, Qt::AscendingOrder);
    measure("1,000 counting down, by TTL", 5);
    stage.window().hide();
    // The embedded server goes on taking 200 requests a second.
    measure("1,000 counting down, hidden", wiring == Wiring::Embedded ? 2 : 0.5);
    refreshes.stop();
    require(stage.model().rowCount() == sensors, "the table lacks registers");
}

void measureBranches(Bench& bench, Wiring wiring)
{
    const Stage stage(wiring);
    DelayProbe probe;
    Metronome arrivals(10ms, [url = stage.url()] {
        return [client = std::make_shared<test::RawClient>(url)](int beat) {
            QByteArrayList entries;
            for (int i = 0; i < updatesPerRequest; ++i) {
                const int device = (beat * updatesPerRequest + i) % fleet * 7919 % fleet; // in no order
                entries += "\"device" + QByteArray::number(device) + R"(.temp":{"value":1,"ttl":"1h"})";
            }
            provide(*client, "{\"registers\":{" + entries.join(',') + "}}");
        };
    });
    runUntil("a full table", [&] { return stage.model().rowCount() == fleet; });
    arrivals.stop();
    runFor(500ms);
    const QList<double> delays = probe.finish();
    bench.report(stage.title("100,000 new branches in 2 s: worst delay"), percentile(delays, 1), "ms",
                 atMost(100), QString::asprintf("p99 %.1f", percentile(delays, 0.99)));
}

} // namespace regwatch::bench
