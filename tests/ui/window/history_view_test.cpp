#include "tests/support/test_suite.h"
#include "tests/ui/window/history_fixture.h"
#include "ui/window/history/chart_stack.h"
#include "ui/window/history/history_view.h"

#include <QLineSeries>
#include <QMenu>
#include <QStatusBar>

using namespace regwatch;
using test::WindowFixture;

class HistoryViewTest : public QObject {
    Q_OBJECT

    static inline const QList<QByteArray> noRegisters;

    static QList<ui::TimeChart*> charts(const WindowFixture& fixture)
    {
        auto charts = fixture.find<ui::ChartStack>()->findChildren<ui::TimeChart*>();
        charts.removeIf([](const QWidget* chart) { return !chart->isVisible(); });
        return charts;
    }

    /// Those of each chart, with a bar between charts.
    static QString readings(const WindowFixture& fixture)
    {
        QStringList texts;
        for (const ui::TimeChart* chart : charts(fixture))
            texts += chart->readings().join("; ");
        return texts.join(" | ");
    }

    /// Selects all registers. The details pane is closed, so that all queries are the view's.
    static void compareAll(const WindowFixture& fixture)
    {
        for (const char* keys : {"F9", "Ctrl+A", "Alt+2"})
            fixture.press(keys);
    }

    /// How many minutes ago the latest query's period begins and ends.
    static QString lastPeriod(const WindowFixture& fixture)
    {
        const Period period = fixture.source.historyQueries.constLast().period;
        const auto ago = [](WallTime time) {
            return QString::number(qRound(toSeconds(wallNow() - time) / 600) * 10);
        };
        return ago(period.from) + " to " + (period.to == WallTime::max() ? "now" : ago(period.to));
    }

private slots:
    void givesEachUnitAndMagnitudeAnAxis()
    {
        WindowFixture fixture(noRegisters);
        const QByteArray celsius = R"({"unit":"celsius"})";
        givePast(fixture, "a", {{2h, "21"}}, celsius);
        givePast(fixture, "b", {{2h, "22"}}, R"({"unit":"W"})");
        givePast(fixture, "c", {{2h, "19"}}, celsius);
        givePast(fixture, "d", {{2h, "900"}}, celsius);
        givePast(fixture, "e", {{2h, "true"}});
        compareAll(fixture);
        QTRY_COMPARE(readings(fixture), "a 21 °C; c 19 °C | b 22 W | d 900 °C | e true");
        fixture.click("Apart");
        QTRY_COMPARE(charts(fixture).size(), 5);
    }

    void showsAnOutageThatHasJustBegun()
    {
        ui::TimeChart chart({.lines = {{"a"}}, .valueText = [](double) { return QString(); }});
        chart.resize(400, 200);
        const auto imageWith = [&](const QList<ui::Band>& bands) {
            chart.plot({{.bands = bands}}, 0, 86'400e3);
            return chart.grab().toImage().copy(0, 60, 400, 60);
        };
        const QImage calm = imageWith({});
        QCOMPARE(imageWith({}), calm);
        QVERIFY(imageWith({{.from = 86'399e3, .to = 86'410e3}}) != calm);
    }

    void showsEightAndSaysSo()
    {
        WindowFixture fixture({"a", "b", "c", "d", "e", "f", "g", "h", "i", "j"});
        compareAll(fixture);
        QTRY_VERIFY(fixture.visibleText().contains("2 selected registers left out"));
        QTRY_COMPARE(fixture.find<ui::ChartStack>()->readings().size(), 8);
    }

    void addsAFieldWithItsOwnThreshold()
    {
        WindowFixture fixture(noRegisters);
        givePast(fixture, "m", {{2h, R"({"motor.temp":50,"motor":{"temp":999}})"}});
        fixture.source.configuration.rules = {{"hot", {{"m"}}, "Motor.Temp > 80"},
                                              {"other", {{"z"}}, "motor.temp > 1"}};
        compareAll(fixture);
        QTRY_COMPARE(readings(fixture), R"(m › "motor.temp" 50)");
        auto* menu = fixture.find<ui::HistoryView>()->findChild<QMenu*>();
        QTimer::singleShot(0, menu, [menu] { // the button waits for its menu to close
            menu->setActiveAction(menu->actions().last());
            QTest::keyClick(menu, Qt::Key_Return);
        });
        QTest::keyClick(menu->parentWidget(), Qt::Key_Space);
        QTRY_COMPARE(readings(fixture), R"(m › "motor.temp" 50 | m › motor.temp 999)");
        QTRY_COMPARE(charts(fixture)[1]->plots().first().thresholds.size(), 1);
        QCOMPARE(charts(fixture)[1]->plots().first().thresholds.first().value, 80.0);
    }

    void hasNoThresholdsForAViewer()
    {
        WindowFixture fixture(noRegisters);
        fixture.source.status.role = Role::Viewer;
        fixture.source.configuration.rules = {{"hot", {}, "> 2"}};
        QTRY_VERIFY(fixture.session->isViewer());
        givePast(fixture, "a", {{2h, "1"}});
        compareAll(fixture);
        QTRY_COMPARE(readings(fixture), "a 1");
        QVERIFY(charts(fixture).first()->plots().first().thresholds.isEmpty());
    }

    void zoomsPansAndReadsWithTheKeys()
    {
        WindowFixture fixture(noRegisters);
        RegisterHistory& past = givePast(fixture, "a", {{5h, "1"}, {8min, "2"}, {4min, "3"}});
        past.samples[1].held = true;
        past.held = {{past.samples[1].time, past.samples[2].time}};
        past.outages = {{wallNow() - 20min, wallNow() - 10min}};
        compareAll(fixture);
        QTRY_COMPARE(readings(fixture), "a 3");
        fixture.click("6 hours");
        QTRY_COMPARE(lastPeriod(fixture), "360 to now");
        fixture.find<ui::ChartStack>()->setFocus();
        const auto step = [&](const char* keys, const char* period) {
            fixture.press(keys);
            QTRY_COMPARE(lastPeriod(fixture), period);
        };
        step("Shift+Left", "450 to 90");
        step("+", "360 to 180");
        step("End", "180 to now");
        step("-", "360 to now");

        QStringList seen;
        for (int press = 0; press < 8; ++press) {
            fixture.press("Left");
            seen += readings(fixture);
        }
        QVERIFY2(seen.contains("a 2, held") && seen.contains("a silent 10 min") && seen.last() == "a 1",
                 qPrintable(seen.join('|')));
    }

    void zoomsAroundThePointerAndPansByDragging()
    {
        WindowFixture fixture(noRegisters);
        givePast(fixture, "a", {{20h, "1"}, {1h, "2"}});
        compareAll(fixture);
        QTRY_COMPARE(readings(fixture), "a 2");
        ui::TimeChart* chart = charts(fixture).first();
        const QPoint inChart(300, chart->height() / 2);
        const QPoint place = chart->mapTo(fixture.window(), inChart);
        QWindow* window = fixture.window()->windowHandle();
        QTest::mouseMove(window, place);
        QTRY_COMPARE(readings(fixture), "a 1");

        const double pointed = chart->timeAt(inChart.x());
        QWheelEvent wheel(inChart, chart->mapToGlobal(inChart), {}, {0, 480}, Qt::NoButton, {},
                          Qt::NoScrollPhase, false);
        QApplication::sendEvent(chart->viewport(), &wheel);
        QVERIFY(std::abs(chart->timeAt(inChart.x()) - pointed) < 1000);
        const auto fetched = [&] { return fixture.source.historyQueries.constLast().period; };
        QTRY_VERIFY(std::chrono::abs(fetched().to - fetched().from - 6h) < 1s);

        QTest::mousePress(window, Qt::LeftButton, {}, place);
        QTest::mouseMove(window, place + QPoint(120, 0));
        QTest::mouseRelease(window, Qt::LeftButton, {}, place + QPoint(120, 0));
        QVERIFY(std::abs(chart->timeAt(inChart.x() + 120) - pointed) < 1000);
        fixture.click("Now");
        QTRY_COMPARE(lastPeriod(fixture), "360 to now");
    }

    void exportsEverySampleAndAnImage()
    {
        WindowFixture fixture(noRegisters);
        givePast(fixture, "=a", {{30h, "0"}, {3h, "1.50"}, {2h, R"("=1+1")"}, {1h, "-3"}})
            .samples.last()
            .held = true;
        givePast(fixture, "b", {{1h, R"({"v":7})"}});
        compareAll(fixture);
        QTRY_VERIFY(readings(fixture).contains("b › v 7"));
        fixture.source.historyPageLimit = 2;
        fixture.click("Export CSV…");
        QCOMPARE(test::csvLines(fixture.saveAs("history.csv"), 1),
                 (QStringList{"name,field,value,unit,held", "'=a,,1.50,,false", "'=a,,'=1+1,,false",
                              "'=a,,-3,,true", "b,v,7,,false"}));
        QTRY_VERIFY(fixture.window()->statusBar()->currentMessage().contains("Exported 4 rows"));

        fixture.click("Save PNG…");
        const QImage image(fixture.saveAs("history.png"));
        QCOMPARE(image.size(), 2 * fixture.find<ui::HistoryView>()->charts()->size());

        fixture.source.pasts["b"].thinned = true;
        fixture.click("Export CSV…");
        fixture.saveAs("thinned.csv");
        QTRY_VERIFY(fixture.dialog() && fixture.visibleText().contains("too busy"));
        fixture.press("Esc");

        fixture.source.historyError = Error("the disk is full");
        fixture.click("Export CSV…");
        const QString failed = fixture.saveAs("failed.csv");
        QTRY_VERIFY(fixture.dialog() && fixture.visibleText().contains("the disk is full"));
        QVERIFY(!QFile::exists(failed));
    }

    void drawsAFlappingRegisterWithFewSeries()
    {
        WindowFixture fixture(noRegisters);
        RegisterHistory& past = givePast(fixture, "a", {{23h, "1"}});
        for (int outage = 2000; outage > 0; --outage)
            past.outages += {wallNow() - outage * 40s, wallNow() - outage * 40s + 10s};
        past.gaps = {{wallNow() - 22h - 50min, wallNow() - 22h - 40min}};
        compareAll(fixture);
        QTRY_COMPARE(readings(fixture), "a 1");
        QCOMPARE(charts(fixture).first()->plots().first().curve.size(), 2002);
        QVERIFY(charts(fixture).first()->chart()->series().size() < 20);
    }

    void aRegisterThatIsSecondsOldIsStillSeen()
    {
        WindowFixture fixture(noRegisters);
        givePast(fixture, "a", {{5s, "21"}});
        compareAll(fixture);
        QTRY_COMPARE(readings(fixture), "a 21");
        ui::TimeChart* chart = charts(fixture).first();
        const QRgb colour = qobject_cast<QLineSeries*>(chart->chart()->series().first())->color().rgb();
        const QImage plot = chart->grab(chart->chart()->plotArea().toRect()).toImage();
        const auto* pixels = reinterpret_cast<const QRgb*>(plot.constBits());
        QVERIFY(std::count(pixels, pixels + plot.sizeInBytes() / 4, colour) > 20);
    }

    void asksForNothingWhileItIsHidden()
    {
        WindowFixture fixture;
        fixture.press("F9");
        fixture.clickRow("a.x");
        fixture.clickRow("b.z");
        fixture.press("Alt+2");
        QTRY_COMPARE(readings(fixture), "b.z 1");
        QCOMPARE(fixture.source.historyQueries.first().name, "b.z");
        QVERIFY(fixture.source.availabilityQueries.isEmpty());
    }
};

REGWATCH_TEST(HistoryViewTest)
#include "history_view_test.moc"
