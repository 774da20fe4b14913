#include "tests/support/test_suite.h"
#include "tests/ui/models/feed_fixture.h"
#include "ui/style/theme.h"
#include "ui/views/register_delegate.h"
#include "ui/views/register_table.h"

#include <QHeaderView>
#include <QScrollBar>
#include <QSignalSpy>

using namespace regwatch;
using namespace regwatch::test;
using namespace regwatch::ui;

/// r0, r1, … with their number as their value.
struct TableFixture : FeedFixture {
    explicit TableFixture(int rows)
    {
        for (int i = 0; i < rows; ++i)
            source.put("r" + QByteArray::number(i), QByteArray::number(i));
        settle();
        table.resize(900, 400);
        table.show();
        QVERIFY(QTest::qWaitForWindowExposed(&table));
    }

    QPoint pointAt(const QByteArray& name) const
    {
        return table.visualRect(model.index(model.rowOf(name), 0)).center();
    }
    void click(const QByteArray& name, Qt::KeyboardModifiers modifiers = {},
               Qt::MouseButton button = Qt::LeftButton)
    {
        QTest::mouseClick(table.viewport(), button, modifiers, pointAt(name));
    }
    void clickHeader(int column)
    {
        QTest::mouseClick(table.horizontalHeader()->viewport(), Qt::LeftButton, {},
                          {table.columnViewportPosition(column) + 20, 8});
    }
    QByteArray selected() const { return table.selectedNames().join(' '); }
    QByteArray topName() const { return model.registerAt(table.rowAt(5))->name; }
    bool looksSelected(const QByteArray& name)
    {
        const QPoint nearTopRight(table.columnWidth(0) - 2, pointAt(name).y() - 5);
        const Colors colors = Colors::of(table.palette());
        return table.viewport()->grab().toImage().pixelColor(nearTopRight) == colors.tint(colors.accent);
    }

    RegisterModel model{&feed};
    RegisterTable table{&model};
};

class RegisterTableTest : public QObject {
    Q_OBJECT

private slots:
    void selectsWithTheMouse()
    {
        TableFixture fixture(10);
        fixture.click("r2");
        fixture.click("r5", Qt::ShiftModifier);
        QCOMPARE(fixture.selected(), "r2 r3 r4 r5");
        fixture.click("r3", Qt::ShiftModifier);
        QCOMPARE(fixture.selected(), "r2 r3");
        fixture.click("r7", Qt::ControlModifier);
        QCOMPARE(fixture.table.currentName(), "r7");
        fixture.click("r2", Qt::ControlModifier);
        QCOMPARE(fixture.selected(), "r3 r7");
        QVERIFY(fixture.table.selectedNames().contains(fixture.table.currentName()));

        fixture.click("r3", {}, Qt::RightButton);
        QCOMPARE(fixture.selected(), "r3 r7");
        fixture.click("r9", {}, Qt::RightButton);
        QCOMPARE(fixture.selected(), "r9");

        QTest::mouseClick(fixture.table.viewport(), Qt::LeftButton, {}, {50, 350});
        QCOMPARE(fixture.table.selectedCount(), 0);
        QCOMPARE(fixture.table.currentName(), "");
    }

    void selectsWithTheKeyboard()
    {
        TableFixture fixture(500);
        fixture.click("r0");
        QTest::keyClick(&fixture.table, Qt::Key_Down);
        QCOMPARE(fixture.table.currentName(), "r1");
        QTest::keyClick(&fixture.table, Qt::Key_Down, Qt::ShiftModifier);
        QTest::keyClick(&fixture.table, Qt::Key_Down, Qt::ShiftModifier);
        QTest::keyClick(&fixture.table, Qt::Key_Up, Qt::ShiftModifier);
        QCOMPARE(fixture.selected(), "r1 r2");
        QTest::keyClick(&fixture.table, Qt::Key_End);
        QCOMPARE(fixture.selected(), "r499");
        QTest::keyClick(&fixture.table, Qt::Key_Home, Qt::ShiftModifier);
        QCOMPARE(fixture.table.selectedCount(), 500);
        QTest::keyClick(&fixture.table, Qt::Key_Right);
        QCOMPARE(fixture.table.selectedCount(), 500);
    }

    void selectionFollowsRegisters()
    {
        TableFixture fixture(10);
        fixture.clickHeader(RegisterModel::ValueColumn);
        fixture.click("r1");
        fixture.click("r2", Qt::ControlModifier);
        const QSignalSpy updates(&fixture.table, &RegisterTable::currentRegisterUpdated);

        fixture.source.put("r2", "-5");
        fixture.source.put("r1", "50");
        fixture.source.restart();
        fixture.settle();
        QCOMPARE(fixture.selected(), "r2 r1");
        QCOMPARE(fixture.table.currentIndex().row(), 0);
        QCOMPARE(fixture.table.currentRegister()->value, "-5");
        QCOMPARE(updates.size(), 1);
        QVERIFY(fixture.looksSelected("r1"));
        QVERIFY(!fixture.looksSelected("r3"));
    }

    void neverPassesASelectionOn()
    {
        TableFixture fixture(5);
        fixture.click("r4");
        const QSignalSpy changes(&fixture.table, &RegisterTable::selectedRegistersChanged);
        fixture.source.remove("r4");
        fixture.settle();
        fixture.source.put("takes its id and slot");
        fixture.settle();
        QCOMPARE(fixture.selected(), "");
        QCOMPARE(changes.size(), 1);
        QCOMPARE(fixture.table.currentName(), "r4");
        QVERIFY(!fixture.table.currentRegister());
    }

    void dropsWhatAFilterHides()
    {
        TableFixture fixture(2000);
        QTest::keyClick(&fixture.table, Qt::Key_A, Qt::ControlModifier);
        QCOMPARE(fixture.table.selectedCount(), 2000);
        fixture.source.put("newcomer");
        fixture.settle();
        QCOMPARE(fixture.table.selectedCount(), 2000);

        fixture.table.scrollToBottom();
        QVERIFY(fixture.looksSelected("r1999"));
        fixture.model.setFilter({.name = "r?"});
        fixture.model.setFilter({});
        QCOMPARE(fixture.table.selectedCount(), 10);

        fixture.table.scrollToBottom();
        fixture.table.clearSelection();
        QCOMPARE(fixture.table.selectedCount(), 0);
    }

    void aTremblingClickKeepsItsRegister()
    {
        TableFixture fixture(10);
        const QPoint point = fixture.pointAt("r5");
        QTest::mousePress(fixture.table.viewport(), Qt::LeftButton, {}, point);
        fixture.source.put("arrives above");
        fixture.settle();
        QTest::mouseMove(fixture.table.viewport(), point + QPoint(1, 1));
        QTest::mouseRelease(fixture.table.viewport(), Qt::LeftButton, {}, point + QPoint(1, 1));
        QCOMPARE(fixture.selected(), "r5");
    }

    void dragsOutARange()
    {
        TableFixture fixture(10);
        QTest::mousePress(fixture.table.viewport(), Qt::LeftButton, {}, fixture.pointAt("r1"));
        QTest::mouseMove(fixture.table.viewport(), fixture.pointAt("r6"));
        QTest::mouseMove(fixture.table.viewport(), fixture.pointAt("r3"));
        QTest::mouseRelease(fixture.table.viewport(), Qt::LeftButton, {}, fixture.pointAt("r3"));
        QCOMPARE(fixture.selected(), "r1 r2 r3");
    }

    void scrollPositionFollowsRegisters()
    {
        TableFixture fixture(300);
        fixture.clickHeader(RegisterModel::ValueColumn);
        fixture.table.verticalScrollBar()->setValue(200);
        QCOMPARE(fixture.topName(), "r200");

        for (int i = 0; i < 150; ++i)
            fixture.source.remove("r" + QByteArray::number(i));
        fixture.settle();
        QCOMPARE(fixture.topName(), "r200");

        fixture.source.pageLimit = 20;
        fixture.source.restart();
        fixture.settle();
        QCOMPARE(fixture.topName(), "r200");

        // A row that leaps away does not drag the view along.
        const QPoint neighbour = fixture.pointAt("r201");
        fixture.source.put("r200", "-1");
        fixture.settle();
        QCOMPARE(fixture.pointAt("r201"), neighbour);
    }

    void keepsTheChosenRegisterInSightWhenSorting()
    {
        TableFixture fixture(300);
        QVERIFY(!fixture.table.selectRegister("unknown"));
        QVERIFY(fixture.table.selectRegister("r40"));
        fixture.clickHeader(RegisterModel::NameColumn);
        QCOMPARE(fixture.model.rowOf("r299"), 0);
        QVERIFY(fixture.table.viewport()->rect().contains(fixture.pointAt("r40")));
    }

    void showsNoGreenWhileOffline()
    {
        TableFixture fixture(1);
        const auto showsGreen = [&] {
            const QImage image = fixture.table.viewport()->grab().toImage();
            const auto* line = reinterpret_cast<const QRgb*>(image.constScanLine(fixture.pointAt("r0").y()));
            return std::count(line, line + image.width(), Colors::of(fixture.table.palette()).ok.rgb()) > 0;
        };
        QVERIFY(showsGreen());
        fixture.source.setFailure(Error("Connection refused", Error::Kind::Unavailable));
        QTRY_VERIFY(!showsGreen());
    }

    void repaintsTheNameOfARegisterThatFallsSilent()
    {
        TableFixture fixture(1);
        const QSignalSpy changes(&fixture.model, &RegisterModel::dataChanged);
        Row row = activeRow("r0", "0");
        row.state = State::Expired;
        row.missing = true;
        fixture.source.put(row);
        fixture.settle();
        QCOMPARE(changes.value(0).value(0).toModelIndex(), fixture.model.index(0, RegisterModel::NameColumn));
    }

    void widensAColumnForRowsThatComeOnScreen()
    {
        TableFixture fixture(100);
        const QByteArray longName = "z" + QByteArray(45, 'x');
        fixture.source.put(longName);
        fixture.settle();
        const int needed = fixture.table.fontMetrics().horizontalAdvance(longName);
        QVERIFY(fixture.table.columnWidth(RegisterModel::NameColumn) < needed);
        fixture.clickHeader(RegisterModel::NameColumn);
        QVERIFY(fixture.table.columnWidth(RegisterModel::NameColumn) > needed);
    }

    void paintsACountdownOnlyAsOftenAsItMoves()
    {
        RegisterDelegate delegate;
        delegate.setFont({});
        const auto paints = [&](Duration ttl, Duration left) {
            return delegate.paintsPerSecond({{.ttl = ttl, .remaining = left}}, {}, 200);
        };
        QCOMPARE(paints(1h, 30min), 1);
        QVERIFY(paints(10s, 8s) > paints(1min, 50s));
        QCOMPARE(paints(1h, 1s), 10);
    }

    void sortsTheOverdueWithTheTrouble()
    {
        TableFixture fixture(0);
        fixture.source.put(Row{.state = State::Removed, .expected = true, .name = "awaited"});
        fixture.source.put(Row{.state = State::Removed, .expected = true, .incident = 1, .name = "overdue"});
        fixture.settle();
        fixture.clickHeader(RegisterModel::StateColumn);
        QCOMPARE(fixture.topName(), "overdue");
    }

    void sharesOutItsWidth()
    {
        TableFixture fixture(1);
        RegisterTable& table = fixture.table;
        const auto resize = [&](int width) {
            table.resize(width, 300);
            QTRY_COMPARE(table.horizontalHeader()->length(), width);
        };
        resize(1600);
        const int roomy = table.columnWidth(RegisterModel::TtlColumn);
        table.setColumnWidth(RegisterModel::UpdatedColumn, 77);
        resize(700);
        QVERIFY(table.columnWidth(RegisterModel::TtlColumn) < roomy);
        QCOMPARE(table.columnWidth(RegisterModel::UpdatedColumn), 77);
        resize(table.fontMetrics().height() * 20);
        QVERIFY(table.isColumnHidden(RegisterModel::UpdatedColumn));
        QVERIFY(!table.isColumnHidden(RegisterModel::StateColumn));
        resize(1600);
        QCOMPARE(table.columnWidth(RegisterModel::UpdatedColumn), 77);
    }
};

REGWATCH_TEST(RegisterTableTest)
#include "register_table_test.moc"
