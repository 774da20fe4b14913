#include "tests/support/test_suite.h"
#include "tests/ui/window/window_fixture.h"
#include "ui/window/charts/branch_chart.h"
#include "ui/window/charts/time_chart.h"
#include "ui/window/widgets/throttle.h"
#include "ui/window/widgets/tile.h"

using namespace regwatch;
using test::WindowFixture;

class ChartsTest : public QObject {
    Q_OBJECT

    static ui::TimeChart* chart(const WindowFixture& fixture, const QString& title)
    {
        const auto charts = fixture.window()->findChildren<ui::TimeChart*>();
        return *std::ranges::find(charts, title, &QWidget::accessibleName);
    }

    /// Two creations a second throughout, and one expiry a second in the last minute.
    static void giveHistory(WindowFixture& fixture)
    {
        const WallTime now = wallNow();
        for (int age = 299; age >= 0; --age) {
            fixture.source.history += {.end = now - age * 1s,
                                       .length = 1s,
                                       .registers = 1234,
                                       .averageTtlSeconds = 90,
                                       .creationRate = 2,
                                       .expirationRate = age < 60 ? 1.0 : 0.0,
                                       .updateRate = 30,
                                       .readRate = 40,
                                       .expirationRatio = 0.25};
        }
    }

private slots:
    void tilesShowTheSevenMetricsAndTheMissing()
    {
        WindowFixture fixture;
        fixture.source.status = {.current = {.registers = 7,
                                             .averageTtlSeconds = 90,
                                             .creationRate = 1.5,
                                             .expirationRate = 0.25,
                                             .updateRate = 30,
                                             .readRate = 40},
                                 .created = 8,
                                 .expired = 1,
                                 .recentlyCreated = 2,
                                 .recentlyExpired = 1,
                                 .missing = 3};
        const auto figures = [&] {
            QStringList texts;
            for (const ui::Tile* tile : fixture.window()->findChildren<ui::Tile*>())
                texts += tile->figure();
            return texts.join('|');
        };
        QTRY_COMPARE(figures(), "7|3|12.5%|1.5|0.25|30|40|1 min 30 s");
        QVERIFY(fixture.workspace()
                    ->tiles()
                    ->tile(ui::TileRow::Ratio)
                    ->accessibleName()
                    .contains("12.5% in last 5 min"));

        fixture.source.status.current.averageTtlSeconds = 0; // none of them has a TTL
        QTRY_COMPARE_WITH_TIMEOUT(figures().section('|', -1), "–", 20'000);
    }

    void showTheLatestValuesOrThoseUnderThePointer()
    {
        WindowFixture fixture;
        giveHistory(fixture);
        ui::TimeChart* rates = chart(fixture, "Created and expired");
        QTRY_COMPARE_WITH_TIMEOUT(rates->readings(), (QStringList{"Created 2", "Expired 1"}), 20'000);
        QVERIFY(rates->isVisible());
        QCOMPARE(chart(fixture, "Expiration ratio")->readings(),
                 (QStringList{"In all 25%", "Last 5 min 4.6%"}));

        QTest::mouseMove(fixture.window()->windowHandle(),
                         rates->mapTo(fixture.window(), rates->rect().center()));
        QTRY_COMPARE(rates->readings(), (QStringList{"Created 2", "Expired 0"}));

        QCOMPARE(chart(fixture, "Updates and reads")->readings(), (QStringList{"Updates –", "Reads –"}));
        fixture.click("Reads / s");
        QTRY_COMPARE(chart(fixture, "Updates and reads")->readings(),
                     (QStringList{"Updates 30", "Reads 40"}));
    }

    void aBarLeadsToItsBranch()
    {
        WindowFixture fixture;
        fixture.source.status.branches = {{"a", 100, 10}, {"b", 4, 3}, {"c", 1, 0}};
        auto* bars = fixture.find<ui::BranchChart>();
        QTRY_COMPARE_WITH_TIMEOUT(bars->accessibleDescription(),
                                  "a: 10 expired, 100 created\nb: 3 expired, 4 created", 20'000);
        QTest::mouseClick(bars, Qt::LeftButton, {}, bars->barArea(1).center());
        QCOMPARE(fixture.shownNames(), QStringList{"b.z"});
    }

    void areSavedAsAnImage()
    {
        WindowFixture fixture;
        fixture.choose({"File", "Save Charts as PNG…"});
        const QImage image(fixture.saveAs("charts.png"));
        QCOMPARE(image.size(), 2 * fixture.workspace()->activity()->charts()->size());
        QVERIFY(!image.allGray());
    }

    void goOnAcrossARestartWithAGap()
    {
        WindowFixture fixture;
        giveHistory(fixture);
        fixture.source.history.remove(120, 60);
        ui::TimeChart* rates = chart(fixture, "Created and expired");
        QTRY_COMPARE_WITH_TIMEOUT(rates->plots().first().curve.size(), 2, 20'000);
        QCOMPARE(rates->plots().first().curve.last().first().y(), 2.0);
        QTest::mouseMove(fixture.window()->windowHandle(),
                         rates->mapTo(fixture.window(), rates->rect().center()));
        QTRY_COMPARE(rates->readings(), (QStringList{"Created server off", "Expired –"}));
    }

    void aHiddenPanelRefreshesOnceWhenItShows()
    {
        QWidget panel;
        int refreshes = 0;
        auto* throttle = new ui::Throttle(&panel, 1h, [&] { ++refreshes; });
        throttle->request();
        throttle->requestNow();
        QCOMPARE(refreshes, 0);
        panel.show();
        throttle->request();
        QCOMPARE(refreshes, 1);
        throttle->requestNow();
        QCOMPARE(refreshes, 2);
    }
};

REGWATCH_TEST(ChartsTest)
#include "charts_test.moc"
