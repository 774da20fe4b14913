#include "tests/support/test_suite.h"
#include "tests/ui/window/window_fixture.h"
#include "ui/views/event_table.h"
#include "ui/window/desktop_notifier.h"
#include "ui/window/panels/alert_list.h"
#include "ui/window/panels/details_pane.h"
#include "ui/window/panels/event_pane.h"
#include "ui/window/widgets/banner.h"
#include "ui/window/widgets/json_view.h"

#include <QApplication>
#include <QClipboard>
#include <QScrollBar>
#include <QSignalSpy>

using namespace regwatch;
using test::WindowFixture;

class PanelsTest : public QObject {
    Q_OBJECT

private slots:
    void filtersByNameAndValue()
    {
        WindowFixture fixture;
        fixture.source.put("a.y", "31");
        fixture.press("Ctrl+F");
        fixture.type(" A.* ");
        QTRY_COMPARE(fixture.shownNames(), (QStringList{"a.x", "a.y"}));
        fixture.fill("valueFilter", "> 30");
        QTRY_VERIFY(fixture.visibleText().contains("1 of 3"));
        fixture.type("0");
        QTRY_VERIFY(fixture.visibleText().contains("No register matches"));
        fixture.type(",5");
        QTRY_VERIFY(fixture.visibleText().contains("needs a plain number"));
        fixture.click("Show All Registers");
        QCOMPARE(fixture.shownNames().size(), 3);
    }

    void anEmptyServerShowsTheCommandToTry()
    {
        WindowFixture fixture(QList<QByteArray>{});
        QTRY_VERIFY(fixture.visibleText().contains("No registers yet"));
        fixture.click("Copy Command");
        QVERIFY(
            QApplication::clipboard()->text().startsWith("curl -X PUT 'http://127.0.0.1:8080/provider' -d"));
        fixture.source.put("temperature");
        QTRY_VERIFY(!fixture.visibleText().contains("No registers yet"));
    }

    void detailsFollowTheRegister()
    {
        WindowFixture fixture;
        fixture.source.put({.name = "a.x",
                            .value = R"({"z":1.0,"a":100000000000000000000})",
                            .request = "7",
                            .ttl = 60s,
                            .remaining = 60s,
                            .shortestInterval = 58s,
                            .longestInterval = 63s});
        fixture.settle();
        fixture.clickRow("a.x");
        QCOMPARE(fixture.find<ui::JsonView>("value")->toPlainText(),
                 "{\n  \"z\": 1.0,\n  \"a\": 100000000000000000000\n}");
        QVERIFY(fixture.visibleText().contains("Requested\n7"));
        QVERIFY(fixture.visibleText().contains("every 58 s to 1 min 3 s"));
        QVERIFY(fixture.visibleText().contains("slower than the TTL allows"));

        const QAbstractItemModel* events =
            fixture.workspace()->details()->findChild<ui::EventTable*>()->model();
        fixture.source.expire("a.y");
        fixture.source.expire("a.x");
        QTRY_COMPARE(events->rowCount(), 1);
        fixture.source.remove("a.x");
        fixture.source.addEvent({.type = EventType::Removed, .name = "a.x"});
        QTRY_VERIFY(fixture.visibleText().contains("a.\nx (gone)"));
        QTRY_COMPARE(events->rowCount(), 2);
    }

    void copiesTextThatIsSelectedInTheDetails()
    {
        WindowFixture fixture;
        fixture.clickRow("a.x");
        QTest::mouseDClick(fixture.find<ui::JsonView>("value")->viewport(), Qt::LeftButton, {}, {8, 12});
        fixture.press("Ctrl+C");
        QCOMPARE(QApplication::clipboard()->text(), "1");
    }

    void detailsShowOnlyTheStartOfAHugeValue()
    {
        WindowFixture fixture;
        const QByteArray huge =
            QByteArray(120, '[') + QByteArray("1,").repeated(500'000) + '1' + QByteArray(120, ']');
        fixture.source.put("a.x", huge);
        fixture.settle();
        fixture.clickRow("a.x");
        const QString shown = fixture.find<ui::JsonView>("value")->toPlainText();
        QVERIFY(shown.size() < 20'000 && shown.contains("Copy Value"));
        fixture.press("Ctrl+Shift+C");
        QVERIFY(QApplication::clipboard()->text() == huge);
    }

    void theEventLogFiltersKeepsItsPlaceAndLeadsToTheRegister()
    {
        WindowFixture fixture;
        for (int index = 0; index < 100; ++index)
            fixture.source.addEvent({.name = index % 2 ? "a.x" : "b.z"});
        fixture.settle();
        fixture.press("Ctrl+3");
        auto* log = fixture.find<ui::EventPane>()->findChild<ui::EventTable*>();
        const auto topEvent = [&] { return fixture.session->events()->eventAt(log->rowAt(0))->id; };
        QTRY_VERIFY(log->verticalScrollBar()->maximum() > 20);
        log->verticalScrollBar()->setValue(20);
        const EventId before = topEvent();
        fixture.source.addEvent({.name = "a.y"});
        fixture.settle();
        QCOMPARE(topEvent(), before);

        fixture.fill("nameFilter", "b");
        fixture.fill("eventFilter", "a.y");
        QTRY_COMPARE(log->model()->rowCount(), 1);
        QTRY_COMPARE(fixture.shownNames(), QStringList{"b.z"});
        QTest::mouseClick(log->viewport(), Qt::LeftButton, {}, {10, 10});
        fixture.press("Return");
        QCOMPARE(fixture.table()->selectedNames(), QList<QByteArray>{"a.y"});
    }

    void aPauseFreezesTheViewOnly()
    {
        WindowFixture fixture;
        fixture.press("Ctrl+P");
        fixture.source.put("c");
        fixture.source.status.storeProblem = "the disk is full";
        QTRY_VERIFY(fixture.visibleText().contains("the disk is full"));
        QCOMPARE(fixture.shownNames().size(), 3);
        fixture.click("Resume");
        QTRY_COMPARE(fixture.shownNames().size(), 4);
    }

    void problemsShowWhileTheyLast()
    {
        WindowFixture fixture;
        fixture.source.status.storeProblem = "<b>disk</b> %1";
        fixture.source.status.alerts = {.unsent = 2, .problem = "status 500"};
        QTRY_VERIFY(fixture.visibleText().contains("The store is failing\n<b>disk</b> %1"));
        QVERIFY(fixture.visibleText().contains("2 alerts waiting: status 500"));

        fixture.source.setFailure(Error("connection refused", Error::Kind::Unavailable));
        QTRY_VERIFY(fixture.visibleText().contains("Stale since"));
        QVERIFY(fixture.visibleText().contains("connection refused"));
        QCOMPARE(fixture.shownNames().size(), 3);

        fixture.source.status = {.alerts = {.channels = {{"north"}}}};
        fixture.source.setFailure({});
        fixture.click("Retry Now");
        fixture.settle();
        for (const ui::Banner* banner : fixture.window()->findChildren<ui::Banner*>())
            QVERIFY(!banner->isVisible());
    }

    void theAlertBeingReadStaysInPlaceWhileOldOnesGo()
    {
        WindowFixture fixture;
        QList<Alert>& alerts = fixture.source.status.alerts.recent;
        const auto add = [&](int number) {
            const QByteArray id = QByteArray::number(number);
            alerts += {.id = id, .groups = {{.branch = "gw" + id, .count = 5, .total = 5}}};
        };
        for (int number = 0; number < 40; ++number)
            add(number);
        fixture.press("Ctrl+4");
        auto* list = fixture.find<ui::AlertList>();
        QTRY_COMPARE(list->topLevelItemCount(), 40);
        list->verticalScrollBar()->setValue(3);
        alerts.removeFirst();
        add(40);
        QTRY_COMPARE(list->topLevelItem(0)->text(1), "gw40: 5 of 5 silent");
        QCOMPARE(list->itemAt(5, 5)->text(1), "gw36: 5 of 5 silent");
    }

    void eachAlertIsRaisedOnce()
    {
        WindowFixture fixture;
        const QSignalSpy raised(fixture.find<ui::DesktopNotifier>(), &ui::DesktopNotifier::raised);
        QVERIFY(QSignalSpy(fixture.session->feed(), &ui::LiveFeed::statusChanged).wait());
        fixture.source.status.alerts.recent +=
            {.id = "1", .groups = {{.branch = "site3.gw7", .count = 500, .total = 500}}};
        QTRY_COMPARE(raised.size(), 1);
        QCOMPARE(raised[0][0], "site3.gw7: 500 of 500 silent");
        fixture.press("Ctrl+4");
        QTRY_COMPARE(fixture.find<ui::AlertList>()->topLevelItemCount(), 1);

        QVERIFY(QSignalSpy(fixture.session->feed(), &ui::LiveFeed::statusChanged).wait());
        QCOMPARE(raised.size(), 1);
        QCOMPARE(ui::DesktopNotifier::withoutMarkup("<i>&"), "‹i›＆");
    }
};

REGWATCH_TEST(PanelsTest)
#include "panels_test.moc"
