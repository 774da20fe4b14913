#include "tests/support/test_suite.h"
#include "tests/ui/window/history_fixture.h"
#include "ui/window/history/availability_table.h"
#include "ui/window/history/chart_stack.h"

using namespace regwatch;
using test::WindowFixture;
using Table = ui::AvailabilityTable;

class AvailabilityViewTest : public QObject {
    Q_OBJECT

    static QString rows(const WindowFixture& fixture)
    {
        QStringList texts;
        for (QTreeWidgetItemIterator item(fixture.find<Table>()); *item; ++item)
            texts += (*item)->text(Table::Name).simplified() + ' ' + (*item)->text(Table::Share);
        return texts.join(" | ");
    }

    static void open(WindowFixture& fixture)
    {
        const BranchAvailability a{
            .branch = "a", .outages = 1, .time = {1e9, 1}, .strip = {{.up = 1}, {1e9, 1}}};
        const BranchAvailability b{.branch = "b", .time = {1, 1}};
        fixture.source.availabilities[""] = {.total = {.time = {3, 1}}, .children = {b, a}};
        fixture.source.availabilities["a"] = {.total = a,
                                              .children = {{.branch = "a.x", .leaf = true, .time = {1, 0}}}};
        fixture.press("Alt+3");
        fixture.find<Table>()->setFocus();
    }

    static constexpr auto top = "All registers 75.000% | b › 50.000% | a › 99.999%";

private slots:
    void drillsDownAndBackAndLeadsToAHistory()
    {
        WindowFixture fixture;
        open(fixture);
        QTRY_COMPARE(rows(fixture), top);
        fixture.press("Down");
        fixture.press("Return");
        QTRY_COMPARE(rows(fixture), "a 99.999% | x 100.000%");
        fixture.press("Backspace");
        QTRY_COMPARE(rows(fixture), top);
        QCOMPARE(fixture.find<Table>()->currentChild(), "a");

        fixture.click("1 week");
        QTRY_COMPARE(rows(fixture), top);
        const Period week = fixture.source.availabilityQueries.last().period;
        QVERIFY(week.to - week.from == 7 * 24h);
        fixture.press("Return");
        QTRY_VERIFY(rows(fixture).startsWith("a "));
        fixture.press("Return");
        QTRY_COMPARE(fixture.find<ui::ChartStack>()->readings(), QStringList{"a.x 1"});
        QVERIFY(fixture.find<ui::ChartStack>()->hasFocus());
        QVERIFY(std::ranges::any_of(fixture.source.historyQueries, [&](const HistoryQuery& query) {
            return query.period.from < week.from + 1h;
        }));
    }

    void paintsTheShortestOutage()
    {
        WindowFixture fixture;
        open(fixture);
        QTRY_COMPARE(rows(fixture), top);
        auto* table = fixture.find<Table>();
        const QRect strip = table->visualRect(table->model()->index(2, Table::Strip));
        const QImage image = table->viewport()->grab(strip).toImage();
        const QColor down = ui::Colors::of(table->palette()).critical;
        QVERIFY(image.pixelColor(image.width() / 4, image.height() - 7) != down);
        QCOMPARE(image.pixelColor(image.width() * 3 / 4, image.height() - 7), down);
    }

    void theArrowKeysReadAStrip()
    {
        WindowFixture fixture;
        open(fixture);
        QTRY_COMPARE(rows(fixture), top);
        fixture.press("Down");
        fixture.press("Left");
        QVERIFY(fixture.visibleText().contains("Availability: 99.999%"));
        fixture.press("Left");
        fixture.press("Left");
        QVERIFY(fixture.visibleText().contains("Availability: 100.000%"));
        QVERIFY(fixture.find<Table>()->accessibleDescription().endsWith("100.000%"));
        fixture.press("Esc");
        QVERIFY(fixture.visibleText().contains("Worst first"));
    }

    void exportsMoreThanItShows()
    {
        WindowFixture fixture;
        for (int index = 0; index < 250; ++index)
            fixture.source.availabilities[""].children +=
                {.branch = '=' + QByteArray::number(index), .time = {1, 0}};
        fixture.press("Alt+3");
        QTRY_VERIFY(fixture.visibleText().contains("the worst 200"));
        fixture.source.historyPageLimit = 100;
        fixture.click("Export CSV…");
        const QStringList lines = test::csvLines(fixture.saveAs("availability.csv"));
        QCOMPARE(lines.size(), 251);
        QVERIFY(lines.first().startsWith("branch,availability,") && lines.last().startsWith("'=249,1.0"));
    }

    void saysWhyItIsEmpty()
    {
        WindowFixture fixture;
        fixture.source.historyError = Error("it runs with --history off");
        fixture.press("Alt+3");
        QTRY_VERIFY(fixture.visibleText().contains("No history: it runs with --history off"));
    }
};

REGWATCH_TEST(AvailabilityViewTest)
#include "availability_view_test.moc"
