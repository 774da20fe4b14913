#include "tests/support/test_suite.h"
#include "tests/ui/models/feed_fixture.h"
#include "ui/models/value_history.h"

using namespace regwatch;
using namespace regwatch::test;
using namespace regwatch::ui;

namespace {

struct HistoryFixture : FeedFixture {
    explicit HistoryFixture(size_t budget = limits::MiB) : history(&feed, nullptr, budget) {}

    /// A second later, a provider that has been alive since `born` writes.
    void write(const QByteArray& value, const QByteArray& name = "a")
    {
        now += 1s;
        Row row = activeRow(name, value);
        row.sinceCreated = now - born;
        source.put(row);
        settle();
    }

    /// "second:value …", with " | " between segments.
    QString plot(const QString& field = {}) const
    {
        const double origin = toSeconds(feed.toWallTime(start).time_since_epoch());
        QStringList segments;
        for (const QList<QPointF>& segment : history.series("a", field)) {
            QStringList points;
            for (const QPointF point : segment)
                points += QString("%1:%2").arg(qRound(point.x() / 1000 - origin)).arg(point.y());
            segments += points.join(u' ');
        }
        return segments.join(" | ");
    }

    Time start = now;
    Time born = now;
    ValueHistory history;
};

} // namespace

class ValueHistoryTest : public QObject {
    Q_OBJECT

private slots:
    void plotsChangesAndPlateaus()
    {
        HistoryFixture fixture;
        for (const char* value : {"5", "5", "5", "7.5", "true"})
            fixture.write(value);
        fixture.now += 3s;
        QCOMPARE(fixture.history.fields("a"), QStringList{""});
        QCOMPARE(fixture.plot(), "1:5 3:5 4:7.5 5:1 8:1");
    }

    void leavesGaps()
    {
        HistoryFixture fixture;
        fixture.write("1");
        fixture.now += 2s;
        fixture.source.put(
            {.state = State::Expired, .name = "a", .value = "1", .sinceCreated = 2s, .sinceUpdate = 2s});
        fixture.settle();
        fixture.now += 5s;
        QCOMPARE(fixture.plot(), "1:1 3:1");

        fixture.write("1");
        fixture.write(R"("off")");
        fixture.write("2");
        fixture.born = fixture.now + 1s; // expired and back between two pages
        fixture.write("3");
        QCOMPARE(fixture.plot(), "1:1 3:1 | 9:1 | 11:2 | 12:3");
    }

    void drawsNoLineAcrossAPause()
    {
        HistoryFixture fixture;
        fixture.write("1");
        fixture.feed.setPaused(true);
        fixture.now += 60s;
        Row row = activeRow("a", "2");
        row.sinceCreated = 1h;
        row.sinceUpdate = 1s;
        fixture.source.put(row);
        fixture.feed.setPaused(false);
        fixture.settle();
        fixture.write("3");
        QCOMPARE(fixture.plot(), "1:1 | 60:2 62:3");
    }

    void plotsFieldsOfObjects()
    {
        HistoryFixture fixture;
        fixture.write(R"({"power":{"watts":40}})");
        fixture.write(R"({"on":false})");
        fixture.write(R"({"id":"x","power":{"watts":60,"log":[1]},"on":true,"huge":1e999})");
        QCOMPARE(fixture.history.fields("a"), (QStringList{"power.watts", "on"}));
        QCOMPARE(fixture.plot("power.watts"), "1:40 | 3:60");
        QCOMPARE(fixture.plot("on"), "2:0 3:1");
    }

    void keepsToOneBudget()
    {
        HistoryFixture fixture(2000);
        fixture.write("1");
        fixture.write("2");
        for (int i = 0; i < 50; ++i)
            fixture.write(QByteArray::number(i), "chatty");
        QCOMPARE(fixture.plot(), "2:2 52:2"); // its present value is all that is left
        const auto chatty = fixture.history.series("chatty").front();
        QVERIFY(chatty.size() > 10 && chatty.size() < 30);
        QCOMPARE(chatty.back().y(), 49);
    }

    void sparesThePlotBeingWatched()
    {
        HistoryFixture fixture(2000);
        for (const char* value : {"1", "2", "3"}) {
            fixture.write(value);
            fixture.history.series("a");
            for (int i = 1; i < 50; ++i)
                fixture.write(QByteArray::number(i), "chatty");
        }
        QCOMPARE(fixture.plot(), "1:1 51:2 101:3 150:3");
    }

    void forgetsWithTheRegister()
    {
        HistoryFixture fixture;
        fixture.write("9", "other");
        fixture.source.remove("other");
        fixture.settle();
        fixture.write("1");
        QCOMPARE(fixture.plot(), "2:1");
    }

    void thinsOutButKeepsPeaks()
    {
        HistoryFixture fixture;
        for (int i = 0; i < 300; ++i)
            fixture.write(i == 137 ? "1000" : QByteArray::number(i % 7));
        const auto points = fixture.history.series("a", {}, 40).front();
        QVERIFY(points.size() <= 44);
        QCOMPARE(std::ranges::max(points, {}, &QPointF::y).y(), 1000);
        QVERIFY(std::ranges::is_sorted(points, {}, &QPointF::x));
    }
};

REGWATCH_TEST(ValueHistoryTest)
#include "value_history_test.moc"
