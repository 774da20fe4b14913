#include "app/server_thread.h"
#include "tests/support/test_suite.h"
#include "tests/ui/window/history_fixture.h"
#include "ui/window/charts/time_chart.h"
#include "ui/window/panels/value_plot.h"

#include <QComboBox>

using namespace regwatch;
using test::WindowFixture;

class ValuePlotTest : public QObject {
    Q_OBJECT

    static ui::TimeChart* chart(const WindowFixture& fixture)
    {
        return fixture.find<ui::ValuePlot>()->findChild<ui::TimeChart*>();
    }

private slots:
    void showsTheLastHoursOfARegisterThatDiedDaysAgo()
    {
        WindowFixture fixture;
        const WallTime now = wallNow();
        givePast(fixture, "a.x", {{53h, "20"}, {52h, "21"}, {50h + 1min, "85"}}).outages = {
            {now - 51h, now - 51h + 10min}, {now - 50h, now, true}};
        Row dead = fixture.source.row("a.x");
        dead.state = State::Removed;
        dead.missing = true;
        dead.remaining = -50h;
        fixture.source.put(dead);
        fixture.settle();
        fixture.clickRow("a.x");
        QTRY_COMPARE(chart(fixture)->readings(), QStringList{"Value silent 2 d 2 h so far"});
        QVERIFY(fixture.visibleText().contains("Silent for 10 min from"));
        const ui::Curve curve = chart(fixture)->plots().first().curve;
        QCOMPARE(curve.size(), 2);
        QCOMPARE(curve.first().first().y(), 20.0);
        QCOMPARE(curve.last().first(), QPointF(ui::chartTime(now - 51h + 10min), 21));
        QCOMPARE(curve.last().last(), QPointF(ui::chartTime(now - 50h), 85));
    }

    void tellsAKeyWithADotFromANestedFieldOnARealServer()
    {
        WindowFixture fixture;
        ServerThread server(Options::parse({"regwatch", "--listen", "127.0.0.1:0", "--store", "memory"}));
        fixture.session->attach(QUrl(server.url()), {});
        const auto write = [&](const QByteArray& value) {
            fixture.session->feed()->source()->perform(
                {.kind = Action::Kind::Set, .names = {"m"}, .value = value, .ttl = 1h}, this,
                [](const Result<qint64>& done) { QVERIFY(done); });
        };
        write(R"({"motor.temp":50,"motor":{"temp":999}})");
        QTRY_COMPARE(fixture.shownNames(), QStringList{"m"});
        fixture.clickRow("m");
        const auto recorded = [&] {
            const ui::Curve& curve = chart(fixture)->plots().first().curve;
            return curve.isEmpty() || curve.first().first().x() == curve.first().last().x()
                       ? 0
                       : curve.first().first().y();
        };
        QTRY_COMPARE(recorded(), 50.0);
        auto* fields = fixture.find<ui::ValuePlot>()->findChild<QComboBox*>();
        QCOMPARE(fields->count(), 2);
        QTest::keyClick(fields, Qt::Key_Down);
        write(R"({"motor.temp":50,"motor":{"temp":7}})");
        QTRY_COMPARE(chart(fixture)->readings(), QStringList{"Value 7"});
        QCOMPARE(recorded(), 999.0);
    }

    void saysWhyThereIsNoPlot()
    {
        WindowFixture fixture;
        Row session = test::activeRow("a.x");
        session.sliding = true;
        fixture.source.put(session);
        fixture.source.put("a.y", R"({"n":1,"more":)" + QByteArray(5000, '1') + '}');
        givePast(fixture, "b.z", {{1h, R"("open")"}});
        for (const auto& [name, why] :
             {std::pair("a.x", "Sliding registers"), {"a.y", "over 4 KiB"}, {"b.z", "no number"}}) {
            fixture.clickRow(name);
            QTRY_VERIFY2(fixture.visibleText().contains(why), why);
            QVERIFY(!chart(fixture)->isVisible());
        }
        fixture.source.historyError = Error("it runs with --history off");
        fixture.clickRow("a.x");
        QTRY_VERIFY(fixture.visibleText().contains("No history: it runs with --history off"));
    }

    void asksOnlyForTheLastOfTheRegistersThatWerePassed()
    {
        WindowFixture fixture({"a", "b", "c", "d", "e"});
        givePast(fixture, "e", {{1h, "5"}});
        fixture.source.setHistorySlow(true);
        fixture.clickRow("a");
        for (int step = 0; step < 4; ++step)
            fixture.press("Down");
        QCOMPARE(fixture.source.historyQueries.size(), 1);
        fixture.source.setHistorySlow(false);
        QTRY_COMPARE(chart(fixture)->readings(), QStringList{"Value 5"});
        QCOMPARE(fixture.source.historyQueries[1].name, "e");
    }
};

REGWATCH_TEST(ValuePlotTest)
#include "value_plot_test.moc"
