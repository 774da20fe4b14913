#include "tests/support/test_suite.h"
#include "tests/ui/window/window_fixture.h"
#include "ui/views/branch_tree.h"
#include "ui/window/panels/details_pane.h"

#include <QApplication>
#include <QClipboard>
#include <QMenu>
#include <QStatusBar>
#include <QToolButton>

using namespace regwatch;
using test::WindowFixture;

class ActionsTest : public QObject {
    Q_OBJECT

    using enum Action::Kind;

    static void clickFirstBranch(const WindowFixture& fixture)
    {
        ui::BranchTree* tree = fixture.workspace()->tree();
        QTRY_VERIFY(tree->model()->rowCount(tree->model()->index(0, 0)) > 0);
        const QModelIndex first = tree->model()->index(0, 0, tree->model()->index(0, 0));
        QTest::mouseClick(tree->viewport(), Qt::LeftButton, {}, tree->visualRect(first).center());
    }

private slots:
    void countsBeforeABulkActionAndDefaultsToCancel()
    {
        WindowFixture fixture;
        fixture.press("Ctrl+A");
        fixture.press("Ctrl+E");
        QVERIFY(fixture.visibleText().contains("Expire 3 registers now?"));
        fixture.press("Return");
        QVERIFY(!fixture.dialog());
        QVERIFY(fixture.source.actions.isEmpty());

        fixture.press("Ctrl+E");
        fixture.source.put("a.late");
        fixture.settle();
        fixture.click("Expire");
        QTRY_COMPARE(fixture.window()->statusBar()->currentMessage(), "Expired 3 registers.");
        QCOMPARE(fixture.source.actions, (QList<Action>{{.kind = Expire, .names = {"a.x", "a.y", "b.z"}}}));
    }

    void actsOnTheListUsedLast()
    {
        WindowFixture fixture;
        fixture.clickRow("a.x");
        clickFirstBranch(fixture);
        fixture.choose({"Register", "Remove…"});
        QVERIFY(fixture.visibleText().contains("Remove 2 registers in a?"));
        fixture.click("Remove");
        QTRY_VERIFY(!fixture.dialog());
        QCOMPARE(fixture.source.actions.last(), (Action{.kind = Remove, .branch = "a."}));

        fixture.clickRow("a.y");
        fixture.press("Del");
        fixture.click("Remove");
        QCOMPARE(fixture.source.actions.last(), (Action{.kind = Remove, .names = {"a.y"}}));
    }

    void leavesKeysToTheFilterField()
    {
        WindowFixture fixture;
        fixture.clickRow("a.x");
        fixture.press("Ctrl+F");
        fixture.type("a.");
        fixture.press("Home");
        fixture.press("Del");
        QVERIFY(!fixture.dialog());
    }

    void hasAContextMenu()
    {
        WindowFixture fixture;
        QWidget* rows = fixture.table()->viewport();
        const QPoint second = fixture.table()->visualRect(fixture.table()->model()->index(1, 0)).center();
        QTest::mouseClick(fixture.window()->windowHandle(), Qt::RightButton, {},
                          rows->mapTo(fixture.window(), second));
        QTRY_VERIFY(QApplication::activePopupWidget());
        QTest::keyClick(QApplication::activePopupWidget(), 'm');
        QTRY_VERIFY(fixture.dialog());
        fixture.type("2h");
        fixture.press("Return");
        QCOMPARE(fixture.source.actions, (QList<Action>{{.kind = Mute, .names = {"a.y"}, .length = 2h}}));
    }

    void unmutesTheBranchThatSilencesARegister()
    {
        WindowFixture fixture;
        fixture.source.status.mutes = {{"a.", 1h}, {"b.z", 1h}};
        QTRY_VERIFY(fixture.session->feed()->isMuted("a.x"));
        fixture.clickRow("a.x");
        fixture.press("Ctrl+Shift+M");
        fixture.click("Unmute");
        QTRY_VERIFY(!fixture.dialog());
        fixture.clickRow("b.z");
        fixture.press("Ctrl+Shift+M");
        QCOMPARE(fixture.source.actions,
                 (QList<Action>{{.kind = Unmute, .names = {"a."}}, {.kind = Unmute, .names = {"b.z"}}}));
    }

    void reachesTheMissingFromTheirTileAndDismisses()
    {
        WindowFixture fixture;
        fixture.source.expire("a.y");
        fixture.settle();
        fixture.click("Silent");
        QCOMPARE(fixture.shownNames(), QStringList{"a.y"});
        fixture.clickRow("a.y");
        fixture.click("Dismiss");
        QCOMPARE(fixture.source.actions, (QList<Action>{{.kind = Dismiss, .names = {"a.y"}}}));
    }

    void releasesOnlyWhatIsHeld()
    {
        WindowFixture fixture;
        fixture.clickRow("a.x");
        fixture.press("Ctrl+Shift+H");
        QVERIFY(fixture.source.actions.isEmpty());
        fixture.source.put(
            {.name = "a.x", .value = "1", .held = "2", .ttl = 1h, .remaining = 1h, .holdRemaining = 1h});
        fixture.settle();
        fixture.source.actionError = Error("no luck", Error::Kind::Unavailable);
        fixture.press("Ctrl+Shift+H");
        QCOMPARE(fixture.source.actions, (QList<Action>{{.kind = Release, .names = {"a.x"}}}));
        QTRY_VERIFY(fixture.visibleText().contains("no luck"));
    }

    void theMenuAndTheDetailsAgree()
    {
        WindowFixture fixture;
        fixture.source.expire("a.y");
        fixture.source.put(
            {.name = "b.z", .value = "1", .held = "2", .ttl = 1h, .remaining = 1h, .holdRemaining = 1h});
        fixture.settle();
        const auto offered = [](const auto& controls, const QString& text) {
            return std::ranges::any_of(controls, [&](const auto* control) {
                return control->text().remove('&') == text && control->isVisible() && control->isEnabled();
            });
        };
        const auto check = [&](const QByteArray& name, const QString& entry, const QString& button,
                               bool expected) {
            fixture.clickRow(name);
            QCOMPARE(offered(fixture.window()->findChildren<QAction*>(), entry), expected);
            QCOMPARE(offered(fixture.workspace()->details()->findChildren<QToolButton*>(), button), expected);
        };
        for (const QByteArray name : {"a.x", "a.y", "b.z"}) {
            check(name, "Set Value…", "Set…", true);
            check(name, "Request Change…", "Request…", true);
            check(name, "Release Hold", "Release", name == "b.z");
            check(name, "Dismiss", "Dismiss", name == "a.y");
        }
        check("a.x", "Hold Value…", "Hold…", true);
        check("a.y", "Hold Value…", "Hold…", false);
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
        WindowFixture fixture({"a.x"}, reason == "flag");
        fixture.source.expire("a.x");
        fixture.settle();
        if (reason == "menu")
            fixture.choose({"Settings", "Read-only"});
        if (reason == "viewer")
            fixture.source.status.role = Role::Viewer;
        QTRY_VERIFY(fixture.visibleText().contains("Read-only"));

        fixture.clickRow("a.x");
        for (const char* keys : {"F2", "Return", "Ctrl+N", "Ctrl+R", "Ctrl+M", "Ctrl+D", "Del"})
            fixture.press(keys);
        fixture.click("Dismiss");
        QVERIFY(!fixture.dialog());
        QVERIFY(fixture.source.actions.isEmpty());
        fixture.press("Ctrl+C");
        QCOMPARE(QApplication::clipboard()->text(), "a.x");
    }

    void copies()
    {
        WindowFixture fixture;
        fixture.source.put("b.z", "1.0e400");
        fixture.settle();
        fixture.clickRow("a.x");
        fixture.clickRow("b.z", Qt::ControlModifier);
        fixture.press("Ctrl+C");
        QCOMPARE(QApplication::clipboard()->text(), "a.x\nb.z");
        fixture.press("Ctrl+Shift+C");
        QCOMPARE(QApplication::clipboard()->text(), "1\n1.0e400");
        fixture.press("Ctrl+U");
        QCOMPARE(QApplication::clipboard()->text(),
                 "curl 'http://127.0.0.1:8080/consumer?name=a.x&name=b.z'");
        fixture.press("Ctrl+B");
        QCOMPARE(QApplication::clipboard()->text(),
                 "http://127.0.0.1:8080/ping/a.x\nhttp://127.0.0.1:8080/ping/b.z");
    }

    void exportsWhatTheFiltersShow()
    {
        WindowFixture fixture;
        fixture.source.expire("a.x");
        fixture.source.expire("b.z");
        fixture.settle();
        clickFirstBranch(fixture);

        fixture.press("Ctrl+S");
        const QString registers = fixture.saveAs("registers") + ".csv";
        QTRY_VERIFY(fixture.window()->statusBar()->currentMessage().startsWith("Exported 2 rows"));
        QVERIFY(test::fileContents(registers).contains("a.y"));
        QVERIFY(!test::fileContents(registers).contains("b.z"));

        fixture.press("Ctrl+Shift+S");
        const QString events = fixture.saveAs("events.json");
        QTRY_VERIFY(fixture.window()->statusBar()->currentMessage().startsWith("Exported 1 row "));
        QVERIFY(test::fileContents(events).contains(R"("name":"a.x")"));
    }
};

REGWATCH_TEST(ActionsTest)

#include "actions_test.moc"
