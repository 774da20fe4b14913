#include "tests/support/test_suite.h"
#include "tests/ui/window/desk.h"
#include "ui/views/event_table.h"
#include "ui/window/panels/alert_banner.h"
#include "ui/window/panels/alert_list.h"
#include "ui/window/panels/details_pane.h"
#include "ui/window/panels/event_pane.h"
#include "ui/window/widgets/json_view.h"

#include <QApplication>
#include <QClipboard>
#include <QScrollBar>
#include <QSignalSpy>

using namespace regwatch;
using test::Desk;

class PanelsTest : public QObject {
    Q_OBJECT

private slots:
    void filtersByNameAndValue()
    {
        Desk desk;
        desk.source.put("a.y", "31");
        desk.press("Ctrl+F");
        desk.type(" A.* ");
        QTRY_COMPARE(desk.shownNames(), (QStringList{"a.x", "a.y"}));
        desk.fill("valueFilter", "> 30");
        QTRY_VERIFY(desk.visibleText().contains("1 of 3"));
        desk.type("0");
        QTRY_VERIFY(desk.visibleText().contains("No register matches"));
        desk.type(",5");
        QTRY_VERIFY(desk.visibleText().contains("needs a plain number"));
        desk.click("Show All Registers");
        QCOMPARE(desk.shownNames().size(), 3);
    }

    void anEmptyServerShowsTheCommandToTry()
    {
        Desk desk(QList<QByteArray>{});
        QTRY_VERIFY(desk.visibleText().contains("No registers yet"));
        desk.click("Copy Command");
        QVERIFY(
            QApplication::clipboard()->text().startsWith("curl -X PUT 'http://127.0.0.1:8080/provider' -d"));
        desk.source.put("temperature");
        QTRY_VERIFY(!desk.visibleText().contains("No registers yet"));
    }

    void detailsFollowTheRegister()
    {
        Desk desk;
        desk.source.put({.name = "a.x",
                         .value = R"({"z":1.0,"a":100000000000000000000})",
                         .request = "7",
                         .ttl = 60s,
                         .remaining = 60s,
                         .shortestInterval = 58s,
                         .longestInterval = 63s});
        desk.settle();
        desk.clickRow("a.x");
        QCOMPARE(desk.find<ui::JsonView>("value")->toPlainText(),
                 "{\n  \"z\": 1.0,\n  \"a\": 100000000000000000000\n}");
        QVERIFY(desk.visibleText().contains("Requested\n7"));
        QVERIFY(desk.visibleText().contains("every 58 s to 1 min 3 s"));
        QVERIFY(desk.visibleText().contains("slower than the TTL allows"));

        const QAbstractItemModel* events = desk.workspace()->details()->findChild<ui::EventTable*>()->model();
        desk.source.expire("a.y");
        desk.source.expire("a.x");
        QTRY_COMPARE(events->rowCount(), 1);
        desk.source.remove("a.x");
        desk.source.addEvent({.type = EventType::Removed, .name = "a.x"});
        QTRY_VERIFY(desk.visibleText().contains("a.x (gone)"));
        QTRY_COMPARE(events->rowCount(), 2);
    }

    void copiesTextThatIsSelectedInTheDetails()
    {
        Desk desk;
        desk.clickRow("a.x");
        QTest::mouseDClick(desk.find<ui::JsonView>("value")->viewport(), Qt::LeftButton, {}, {8, 12});
        desk.press("Ctrl+C");
        QCOMPARE(QApplication::clipboard()->text(), "1");
    }

    void detailsShowOnlyTheStartOfAHugeValue()
    {
        Desk desk;
        const QByteArray huge =
            QByteArray(120, '[') + QByteArray("1,").repeated(500'000) + '1' + QByteArray(120, ']');
        desk.source.put("a.x", huge);
        desk.settle();
        desk.clickRow("a.x");
        const QString shown = desk.find<ui::JsonView>("value")->toPlainText();
        QVERIFY(shown.size() < 20'000 && shown.contains("Copy Value"));
        desk.press("Ctrl+Shift+C");
        QVERIFY(QApplication::clipboard()->text() == huge);
    }

    void theEventLogFiltersKeepsItsPlaceAndLeadsToTheRegister()
    {
        Desk desk;
        for (int index = 0; index < 100; ++index)
            desk.source.addEvent({.name = index % 2 ? "a.x" : "b.z"});
        desk.settle();
        desk.press("Ctrl+3");
        auto* log = desk.find<ui::EventPane>()->findChild<ui::EventTable*>();
        const auto topEvent = [&] { return desk.session->events()->eventAt(log->rowAt(0))->id; };
        QTRY_VERIFY(log->verticalScrollBar()->maximum() > 20);
        log->verticalScrollBar()->setValue(20);
        const EventId before = topEvent();
        desk.source.addEvent({.name = "a.y"});
        desk.settle();
        QCOMPARE(topEvent(), before);

        desk.fill("nameFilter", "b");
        desk.fill("eventFilter", "a.y");
        QCOMPARE(log->model()->rowCount(), 1);
        QTRY_COMPARE(desk.shownNames(), QStringList{"b.z"});
        QTest::mouseClick(log->viewport(), Qt::LeftButton, {}, {10, 10});
        desk.press("Return");
        QCOMPARE(desk.table()->selectedNames(), QList<QByteArray>{"a.y"});
    }

    void aPauseFreezesTheViewOnly()
    {
        Desk desk;
        desk.press("Ctrl+P");
        desk.source.put("c");
        desk.source.status.storeProblem = "the disk is full";
        QTRY_VERIFY(desk.visibleText().contains("the disk is full"));
        QCOMPARE(desk.shownNames().size(), 3);
        desk.click("Resume");
        QTRY_COMPARE(desk.shownNames().size(), 4);
    }

    void problemsShowWhileTheyLast()
    {
        Desk desk;
        desk.source.status.storeProblem = "<b>disk</b> %1";
        desk.source.status.alerts = {.unsent = 2, .problem = "status 500"};
        QTRY_VERIFY(desk.visibleText().contains("The store is failing\n<b>disk</b> %1"));
        QVERIFY(desk.visibleText().contains("2 alerts waiting: status 500"));

        desk.source.setFailure(Error("connection refused", Error::Kind::Unavailable));
        QTRY_VERIFY(desk.visibleText().contains("Stale since"));
        QVERIFY(desk.visibleText().contains("connection refused"));
        QCOMPARE(desk.shownNames().size(), 3);

        desk.source.status = {};
        desk.source.setFailure({});
        desk.click("Retry Now");
        desk.settle();
        for (const ui::Banner* banner : desk.window()->findChildren<ui::Banner*>())
            QVERIFY(!banner->isVisible());
    }

    void eachAlertIsRaisedOnce()
    {
        Desk desk;
        auto* banner = desk.find<ui::AlertBanner>();
        const QSignalSpy raised(banner, &ui::AlertBanner::raised);
        desk.source.status.alerts.recent +=
            {.id = "1", .groups = {{.branch = "site3.gw7", .count = 500, .total = 500}}};
        QTRY_VERIFY(banner->isVisible());
        QVERIFY(banner->text().contains("site3.gw7: 500 of 500 silent"));
        desk.click("All Alerts");
        QCOMPARE(desk.find<ui::AlertList>()->topLevelItemCount(), 1);

        desk.click("Close");
        QVERIFY(QSignalSpy(desk.session->feed(), &ui::LiveFeed::statusChanged).wait());
        QVERIFY(!banner->isVisible());
        QCOMPARE(raised.size(), 1);
        QCOMPARE(ui::AlertBanner::withoutMarkup("<i>&"), "‹i›＆");
    }
};

REGWATCH_TEST(PanelsTest)
#include "panels_test.moc"
