#include "tests/support/test_suite.h"
#include "tests/ui/window/desk.h"
#include "ui/views/branch_tree.h"

#include <QApplication>
#include <QClipboard>
#include <QMenu>
#include <QStatusBar>

using namespace regwatch;
using test::Desk;

class ActionsTest : public QObject {
    Q_OBJECT

    using enum Action::Kind;

    static void clickFirstBranch(const Desk& desk)
    {
        ui::BranchTree* tree = desk.workspace()->tree();
        QTRY_VERIFY(tree->model()->rowCount(tree->model()->index(0, 0)) > 0);
        const QModelIndex first = tree->model()->index(0, 0, tree->model()->index(0, 0));
        QTest::mouseClick(tree->viewport(), Qt::LeftButton, {}, tree->visualRect(first).center());
    }

private slots:
    void countsBeforeABulkActionAndDefaultsToCancel()
    {
        Desk desk;
        desk.press("Ctrl+A");
        desk.press("Ctrl+E");
        QVERIFY(desk.visibleText().contains("Expire 3 registers now?"));
        desk.press("Return");
        QVERIFY(!desk.dialog());
        QVERIFY(desk.source.actions.isEmpty());

        desk.press("Ctrl+E");
        desk.source.put("a.late");
        desk.settle();
        desk.click("Expire");
        QTRY_COMPARE(desk.window()->statusBar()->currentMessage(), "Expired 3 registers.");
        QCOMPARE(desk.source.actions, (QList<Action>{{.kind = Expire, .names = {"a.x", "a.y", "b.z"}}}));
    }

    void actsOnTheListUsedLast()
    {
        Desk desk;
        desk.clickRow("a.x");
        clickFirstBranch(desk);
        desk.choose({"Register", "Remove…"});
        QVERIFY(desk.visibleText().contains("Remove 2 registers in a?"));
        desk.click("Remove");
        QTRY_VERIFY(!desk.dialog());
        QCOMPARE(desk.source.actions.last(), (Action{.kind = Remove, .branch = "a."}));

        desk.clickRow("a.y");
        desk.press("Del");
        desk.click("Remove");
        QCOMPARE(desk.source.actions.last(), (Action{.kind = Remove, .names = {"a.y"}}));
    }

    void leavesKeysToTheFilterField()
    {
        Desk desk;
        desk.clickRow("a.x");
        desk.press("Ctrl+F");
        desk.type("a.");
        desk.press("Home");
        desk.press("Del");
        QVERIFY(!desk.dialog());
    }

    void hasAContextMenu()
    {
        Desk desk;
        QWidget* rows = desk.table()->viewport();
        const QPoint second = desk.table()->visualRect(desk.table()->model()->index(1, 0)).center();
        QTest::mouseClick(desk.window()->windowHandle(), Qt::RightButton, {},
                          rows->mapTo(desk.window(), second));
        QTRY_VERIFY(QApplication::activePopupWidget());
        QTest::keyClick(QApplication::activePopupWidget(), 'm');
        QTRY_VERIFY(desk.dialog());
        desk.type("2h");
        desk.press("Return");
        QCOMPARE(desk.source.actions, (QList<Action>{{.kind = Mute, .names = {"a.y"}, .length = 2h}}));
    }

    void unmutesTheBranchThatSilencesARegister()
    {
        Desk desk;
        desk.source.status.mutes = {{"a.", 1h}, {"b.z", 1h}};
        QTRY_VERIFY(desk.session->feed()->isMuted("a.x"));
        desk.clickRow("a.x");
        desk.press("Ctrl+Shift+M");
        desk.click("Unmute");
        QTRY_VERIFY(!desk.dialog());
        desk.clickRow("b.z");
        desk.press("Ctrl+Shift+M");
        QCOMPARE(desk.source.actions,
                 (QList<Action>{{.kind = Unmute, .names = {"a."}}, {.kind = Unmute, .names = {"b.z"}}}));
    }

    void reachesTheMissingFromTheirTileAndDismisses()
    {
        Desk desk;
        desk.source.expire("a.y");
        desk.settle();
        desk.click("Missing");
        QCOMPARE(desk.shownNames(), QStringList{"a.y"});
        desk.clickRow("a.y");
        desk.click("Dismiss");
        QCOMPARE(desk.source.actions, (QList<Action>{{.kind = Dismiss, .names = {"a.y"}}}));
    }

    void releasesOnlyWhatIsHeld()
    {
        Desk desk;
        desk.clickRow("a.x");
        desk.press("Ctrl+Shift+H");
        QVERIFY(desk.source.actions.isEmpty());
        desk.source.put(
            {.name = "a.x", .value = "1", .held = "2", .ttl = 1h, .remaining = 1h, .holdRemaining = 1h});
        desk.settle();
        desk.source.actionError = Error("no luck", Error::Kind::Unavailable);
        desk.press("Ctrl+Shift+H");
        QCOMPARE(desk.source.actions, (QList<Action>{{.kind = Release, .names = {"a.x"}}}));
        QTRY_VERIFY(desk.visibleText().contains("no luck"));
    }

    void doesNothingWithoutTheRight_data()
    {
        QTest::addColumn<QString>("reason");
        for (const char* reason : {"flag", "menu", "viewer"})
            QTest::newRow(reason) << reason;
    }

    void doesNothingWithoutTheRight()
    {
        QFETCH(QString, reason);
        Desk desk({"a.x"}, reason == "flag");
        desk.source.expire("a.x");
        desk.settle();
        if (reason == "menu")
            desk.choose({"Settings", "Read-only"});
        if (reason == "viewer")
            desk.source.status.role = Role::Viewer;
        QTRY_VERIFY(desk.visibleText().contains("Read-only"));

        desk.clickRow("a.x");
        for (const char* keys : {"F2", "Return", "Ctrl+N", "Ctrl+R", "Ctrl+M", "Ctrl+D", "Del"})
            desk.press(keys);
        desk.click("Dismiss");
        QVERIFY(!desk.dialog());
        QVERIFY(desk.source.actions.isEmpty());
        desk.press("Ctrl+C");
        QCOMPARE(QApplication::clipboard()->text(), "a.x");
    }

    void copies()
    {
        Desk desk;
        desk.source.put("b.z", "1.0e400");
        desk.settle();
        desk.clickRow("a.x");
        desk.clickRow("b.z", Qt::ControlModifier);
        desk.press("Ctrl+C");
        QCOMPARE(QApplication::clipboard()->text(), "a.x\nb.z");
        desk.press("Ctrl+Shift+C");
        QCOMPARE(QApplication::clipboard()->text(), "1\n1.0e400");
        desk.press("Ctrl+U");
        QCOMPARE(QApplication::clipboard()->text(),
                 "curl 'http://127.0.0.1:8080/consumer?name=a.x&name=b.z'");
    }

    void exportsWhatTheFiltersShow()
    {
        Desk desk;
        desk.source.expire("a.x");
        desk.source.expire("b.z");
        desk.settle();
        clickFirstBranch(desk);

        desk.press("Ctrl+S");
        const QString registers = desk.saveAs("registers") + ".csv";
        QTRY_VERIFY(desk.window()->statusBar()->currentMessage().startsWith("Exported 2 rows"));
        QVERIFY(test::fileContents(registers).contains("a.y"));
        QVERIFY(!test::fileContents(registers).contains("b.z"));

        desk.press("Ctrl+Shift+S");
        const QString events = desk.saveAs("events.json");
        QTRY_VERIFY(desk.window()->statusBar()->currentMessage().startsWith("Exported 1 row "));
        QVERIFY(test::fileContents(events).contains(R"("name":"a.x")"));
    }
};

REGWATCH_TEST(ActionsTest)
#include "actions_test.moc"
