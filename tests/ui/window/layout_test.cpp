#include "tests/support/test_suite.h"
#include "tests/ui/window/window_fixture.h"
#include "ui/views/branch_tree.h"
#include "ui/views/incident_view.h"
#include "ui/window/history/history_view.h"
#include "ui/window/panels/details_pane.h"
#include "ui/window/panels/open_incidents.h"
#include "ui/window/preferences.h"

#include <QLineEdit>

using namespace regwatch;
using test::WindowFixture;

class LayoutTest : public QObject {
    Q_OBJECT

    /// In lines of text, so that the test holds with any font.
    static void resize(const WindowFixture& fixture, int width, int height)
    {
        const QSize size = QSize(width, height) * fixture.window()->fontMetrics().height();
        fixture.window()->resize(size);
        QTRY_COMPARE(fixture.workspace()->width(), size.width());
    }

    static bool isWhole(const QAbstractItemView* view, int row, int column)
    {
        const QModelIndex index = view->model()->index(row, column);
        return view->visualRect(index).width() >= view->sizeHintForIndex(index).width();
    }

private slots:
    void cutsNoNameOrBadgeWhileAnotherColumnCanGiveWay()
    {
        WindowFixture fixture({"a"});
        resize(fixture, 97, 54);
        fixture.source.status.mutes = {{"site3.", 1h}};
        fixture.source.put({.flapping = true,
                            .name = "site3.gw2.freezer3.compressor.current",
                            .value = '"' + QByteArray(200, 'x') + '"',
                            .ttl = 1h,
                            .remaining = 1h});
        QTRY_VERIFY(fixture.table()
                        ->model()
                        ->index(1, ui::RegisterModel::StateColumn)
                        .data()
                        .toString()
                        .contains("muted"));
        QTRY_VERIFY(isWhole(fixture.table(), 1, ui::RegisterModel::NameColumn));
        QTRY_VERIFY(isWhole(fixture.table(), 1, ui::RegisterModel::StateColumn));
        QVERIFY(!isWhole(fixture.table(), 1, ui::RegisterModel::ValueColumn));

        const ui::BranchTree* tree = fixture.workspace()->tree();
        QVERIFY(tree->columnWidth(0) > tree->fontMetrics().horizontalAdvance("All registers") + 8);
    }

    void keepsIncidentsInSightOnEveryView()
    {
        WindowFixture fixture;
        fixture.source.setIncidents(
            {{.id = 1, .branch = "b.z", .count = 1, .total = 1, .opened = wallNow()}});
        const ui::Workspace* workspace = fixture.workspace();
        const QSize size = fixture.window()->size();
        for (const char* keys : {"Alt+1", "Alt+2", "Alt+3"}) {
            fixture.press(keys);
            QTRY_VERIFY(workspace->incidents()->view()->isVisible());
        }
        QVERIFY(!fixture.table()->isVisible());
        fixture.press("Ctrl+I");
        QVERIFY(fixture.table()->isVisible());
        QCOMPARE(fixture.window()->size(), size);
    }

    void givesTheHistoryTheHeightAndTheTableToChooseFrom()
    {
        WindowFixture fixture;
        const ui::Workspace* workspace = fixture.workspace();
        const int tableWidth = fixture.table()->width();
        fixture.press("Alt+2");
        QTRY_VERIFY(workspace->history()->height() > workspace->height() * 4 / 5);
        QTRY_VERIFY(workspace->history()->width() > workspace->width() * 3 / 5);
        QVERIFY(fixture.table()->isVisible() && !workspace->details()->isVisible());
        fixture.press("Alt+1");
        QTRY_COMPARE(fixture.table()->width(), tableWidth);
    }

    void actsOnNoRegisterThatIsOutOfSight()
    {
        WindowFixture fixture;
        fixture.clickRow("a.x");
        fixture.press("Alt+3");
        QCOMPARE(fixture.table()->selectedCount(), 0);
        fixture.press("Ctrl+F");
        QVERIFY(fixture.find<QLineEdit>("nameFilter")->hasFocus());

        fixture.clickRow("a.x");
        fixture.press("Ctrl+T");
        fixture.press("Ctrl+F");
        fixture.press("F7");
        QVERIFY(!fixture.workspace()->tree()->isVisible());
        fixture.press("Ctrl+M");
        QVERIFY(fixture.visibleText().startsWith("Mute a.x"));
    }

    void followsTheWindowsSizeUntilItIsArranged()
    {
        WindowFixture fixture;
        const ui::Workspace* workspace = fixture.workspace();
        resize(fixture, 137, 77);
        const int wide = workspace->details()->width();
        resize(fixture, 74, 40);
        QVERIFY(workspace->details()->width() < wide);
        QVERIFY(!workspace->tree()->isVisible() && !workspace->tiles()->isVisible());
        QVERIFY(workspace->activity()->isVisible());
        fixture.press("F6");
        resize(fixture, 137, 77);
        QVERIFY(!workspace->tree()->isVisible() && workspace->tiles()->isVisible());
    }

    void opensALayoutThatKnowsNoViews()
    {
        WindowFixture fixture;
        fixture.press("F7");
        fixture.dashboard.reset();
        for (const char* key : {"layout/arranged", "layout/historySplit"})
            ui::Preferences().remove(key);
        fixture.restart();
        const ui::Workspace* workspace = fixture.workspace();
        QVERIFY(!workspace->tree()->isVisible() && workspace->details()->isVisible());
        fixture.press("Alt+2");
        QTRY_VERIFY(workspace->history()->width() > workspace->width() / 2);
    }
};

REGWATCH_TEST(LayoutTest)
#include "layout_test.moc"
