#include "tests/support/test_suite.h"
#include "tests/ui/window/window_fixture.h"
#include "ui/models/branch_model.h"
#include "ui/views/branch_tree.h"
#include "ui/window/widgets/tile.h"

#include <QStatusBar>

using namespace regwatch;
using test::WindowFixture;
using ui::BranchModel;

/// Trouble is never out of sight, and maintenance is no trouble.
class TroubleTest : public QObject {
    Q_OBJECT

    static Row dead(const QByteArray& name)
    {
        return {.state = State::Removed, .missing = true, .incident = 1, .name = name, .value = "7"};
    }

    static QModelIndex branch(const WindowFixture& fixture, const QByteArray& path)
    {
        return fixture.workspace()->tree()->branches().indexOf(path);
    }

    static void clickBranch(const WindowFixture& fixture, const QByteArray& path)
    {
        QTRY_VERIFY(branch(fixture, path).isValid());
        const ui::BranchTree* tree = fixture.workspace()->tree();
        QTest::mouseClick(tree->viewport(), Qt::LeftButton, {},
                          tree->visualRect(branch(fixture, path)).center());
    }

    static bool showsRed(QWidget* widget)
    {
        const QImage image = widget->grab().toImage().convertToFormat(QImage::Format_RGB32);
        const std::span pixels(reinterpret_cast<const QRgb*>(image.constBits()),
                               size_t(image.sizeInBytes() / 4));
        return std::ranges::count(pixels, ui::Colors::of(widget->palette()).critical.rgb()) > 0;
    }

private slots:
    void aGatewayPastItsGracePeriodIsInEveryView()
    {
        WindowFixture fixture({"a.x"});
        fixture.source.put(dead("gw.s1"));
        fixture.source.put(dead("gw.s2"));
        fixture.settle();
        QCOMPARE(fixture.shownNames(), (QStringList{"a.x", "gw.s1", "gw.s2"}));
        clickBranch(fixture, "gw.");
        fixture.fill("nameFilter", "S2");
        QTRY_COMPARE(fixture.shownNames(), QStringList{"gw.s2"});
        fixture.press("Ctrl+S");
        const QString path = fixture.saveAs("dead.csv");
        QTRY_VERIFY(fixture.window()->statusBar()->currentMessage().endsWith("A filter was in effect."));
        QVERIFY(test::fileContents(path).contains("gw.s2,7"));
    }

    void theTreeMarksEveryKindOfIncident()
    {
        WindowFixture fixture({"fine.x"});
        const auto withFinding = [](const QByteArray& name, const Finding& finding) {
            Row row = test::activeRow(name);
            row.findings = {finding};
            return row;
        };
        fixture.source.put(withFinding("pending.x", {"hot", Finding::Stage::Pending}));
        fixture.source.put(withFinding("rule.gw.x", {"hot", Finding::Stage::Broken, 2}));
        fixture.source.put(withFinding("job.x", {{}, Finding::Stage::Broken, 3}));
        fixture.source.put({.state = State::Removed, .expected = true, .incident = 4, .name = "unseen.x"});
        fixture.source.put(dead("silent.x"));
        QTRY_VERIFY(branch(fixture, "silent.").isValid());
        for (const QByteArray path :
             {"", "rule.", "rule.gw.", "job.", "unseen.", "silent.", "fine.", "pending."}) {
            QCOMPARE(branch(fixture, path).data(BranchModel::IncidentRole).toBool(),
                     path != "fine." && path != "pending.");
        }
    }

    void maintenanceIsRedNowhere()
    {
        WindowFixture fixture({"a.x"});
        fixture.source.put(dead("site.gw.s1"));
        fixture.source.put(dead("site.gw.s2"));
        fixture.source.status.missing = 2;
        QTRY_VERIFY(fixture.window()->windowTitle().startsWith("2 silent"));
        fixture.settle();
        fixture.clickRow("site.gw.s1");
        ui::Tile* tile = fixture.workspace()->tiles()->tile(ui::TileRow::Missing);
        QTRY_VERIFY(showsRed(fixture.table()) && showsRed(fixture.workspace()->tree()) && showsRed(tile));

        fixture.source.status.mutes = {{"site.gw", 1h}};
        QTRY_COMPARE(tile->accessibleName(), "Silent, 0, +2 muted");
        QVERIFY(!fixture.window()->windowTitle().contains("silent"));
        QTRY_VERIFY(!showsRed(fixture.window()));
        QCOMPARE(branch(fixture, "site.gw.").data(BranchModel::MutingRole).value<BranchModel::Muting>(),
                 BranchModel::Muting::Whole);
        QCOMPARE(branch(fixture, "site.").data(BranchModel::MutingRole).value<BranchModel::Muting>(),
                 BranchModel::Muting::Part);
        QCOMPARE(branch(fixture, "a.").data(BranchModel::MutingRole).value<BranchModel::Muting>(),
                 BranchModel::Muting::None);

        fixture.source.put(dead("site.other"));
        fixture.source.remove("site.gw.s2");
        QTRY_COMPARE(tile->accessibleName(), "Silent, 1, +1 muted");
        QTRY_COMPARE(branch(fixture, "site.").siblingAtColumn(BranchModel::SilentColumn).data(), "1");
    }

    void theEventsOfAnEarlyBranchAreShownAndExported()
    {
        WindowFixture fixture({"early.x", "late.x"});
        for (int index = 0; index < 1500; ++index)
            fixture.source.addEvent({.name = index < 125 ? "early.x" : "late.x"});
        fixture.session->showEmbedded(); // attaches anew
        fixture.settle();
        clickBranch(fixture, "early.");
        fixture.press("Ctrl+Shift+S");
        const QString path = fixture.saveAs("events.csv");
        QTRY_VERIFY(fixture.window()->statusBar()->currentMessage().startsWith("Exported 125 rows"));
        QCOMPARE(test::fileContents(path).count("early.x"), 125);

        fixture.press("Ctrl+3");
        QTRY_VERIFY(fixture.visibleText().contains("125 events. The server keeps no older one."));
        fixture.press("Ctrl+0");
        QTRY_VERIFY(fixture.visibleText().contains("Scroll down for older ones"));
        fixture.press("Ctrl+Shift+F");
        fixture.press("Down");
        QTRY_VERIFY((fixture.press("End"), fixture.visibleText().contains("The server keeps no older one")));
        QCOMPARE(fixture.session->events()->rowCount(), 1500);
    }

    void theEventsSayWhoDidWhatAndWhy()
    {
        WindowFixture fixture;
        fixture.source.addEvent({.type = EventType::Muted, .name = "a", .by = "ops", .note = "new fuse"});
        fixture.source.expire("a.x");
        clickBranch(fixture, "a.");
        fixture.press("Ctrl+Shift+F");
        const QAbstractItemModel* events = fixture.session->events();
        QTRY_COMPARE(events->rowCount(), 2);
        fixture.type("FUSE");
        QTRY_COMPARE(events->rowCount(), 1);
        fixture.press("Esc");
        QTRY_COMPARE(events->rowCount(), 2);
        fixture.press("Tab");
        fixture.press("Down");
        QTRY_COMPARE(events->rowCount(), 1);
        QCOMPARE(events->index(0, ui::EventLogModel::DetailColumn).data(),
                 "by ops · " + QLocale().quoteString(QString("new fuse")));
    }

    void aStaleExportSaysSo()
    {
        WindowFixture fixture;
        fixture.source.setFailure(Error("refused", Error::Kind::Unavailable));
        QTRY_VERIFY(fixture.session->feed()->isOffline());
        fixture.press("Ctrl+S");
        fixture.saveAs("stale.csv");
        QTRY_VERIFY(fixture.visibleText().contains("and nothing newer"));
    }

    void anActionCountsOnlyWhatItAppliesTo()
    {
        WindowFixture fixture;
        fixture.source.expire("a.y");
        fixture.settle();
        clickBranch(fixture, "b.");
        for (const char* keys : {"Ctrl+D", "Ctrl+Shift+H", "Ctrl+Shift+M"})
            fixture.press(keys);
        QVERIFY(!fixture.dialog() && fixture.source.actions.isEmpty());

        clickBranch(fixture, "a.");
        fixture.press("Ctrl+D");
        QVERIFY(fixture.visibleText().contains("Dismiss 1 register in a?"));
        fixture.press("Esc");

        fixture.press("Ctrl+0");
        fixture.press("Ctrl+A");
        fixture.press("Ctrl+Shift+H");
        QVERIFY(!fixture.dialog());
        fixture.press("Ctrl+E");
        QVERIFY(fixture.visibleText().contains("Expire 2 registers now?"));
        QVERIFY(fixture.visibleText().contains("This ends the watching"));
        fixture.press("Esc");
        fixture.press("Del");
        QVERIFY(fixture.visibleText().contains("This ends the watching"));
    }
};

REGWATCH_TEST(TroubleTest)
#include "trouble_test.moc"
