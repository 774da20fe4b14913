#include "core/service/metrics.h"
#include "tests/registry/clocked_registry.h"
#include "tests/support/test_suite.h"

using namespace regwatch;

class MetricsTest : public QObject {
    Q_OBJECT

private slots:
    void manyQuietBranchesDoNotCrowdOutANewOne()
    {
        Metrics figures;
        figures.start({}, {});
        const auto count = [&](EventType type, const QByteArray& name) {
            figures.count({}, {.events = {{.type = type, .name = name}}});
        };
        for (int index = 0; index < 20'000; ++index)
            count(EventType::Created, "job" + QByteArray::number(index) + ".state");
        figures.tick({}, {});
        count(EventType::Expired, "site9.gw1.temp");
        Status status;
        figures.describe(status, {}, {});
        QCOMPARE(status.branches.first().branch, "site9.gw1");
    }

    void ratesRatiosAndHistoryFollowTheCounts()
    {
        test::ClockedRegistry r;
        Metrics figures;
        const auto now = [&] { return Moment{r.now, WallTime(r.now.time_since_epoch())}; };
        const auto run = [&](const Command& command) { figures.count(command, r.run(command)); };
        const auto status = [&] {
            Status described;
            figures.describe(described, now(), r.registry.counts());
            return described;
        };
        figures.start(now(), r.registry.counts());
        QCOMPARE(status().current.expirationRatio, 0.0);

        // Each second, one register that lasts and one that expires.
        for (int second = 0; second < 400; ++second) {
            const std::string lasting = "site.good.x." + std::to_string(second);
            const std::string dying = "site.bad." + std::to_string(second);
            run({Command::Kind::Write, {{lasting, "1", {}, 1h}, {dying, "1", {}, 500ms}}});
            figures.countReads(3);
            r.now += 1s;
            run(Command::onNames(Command::Kind::Reap, r.dueNames()));
            figures.tick(now(), r.registry.counts());
        }

        const Status last = status();
        QCOMPARE(last.created, 800);
        QCOMPARE(last.expired, 400);
        QCOMPARE(last.recentlyCreated, 600);
        QCOMPARE(last.recentlyExpired, 300);
        QCOMPARE(last.branches.size(), 2);
        QCOMPARE(last.branches[0].branch, "site.bad");
        QCOMPARE(last.branches[0].expired, 400);
        QCOMPARE(last.branches[1].branch, "site.good");
        QCOMPARE(figures.samples(Span::FiveMinutes).size(), 300);
        QCOMPARE(figures.samples(Span::Hour).size(), 40);
        QCOMPARE(figures.samples(Span::Day).size(), 1);
        for (const Sample& sample : {last.current, figures.samples(Span::Hour).last()}) {
            QCOMPARE(sample.registers, 400);
            QCOMPARE(sample.averageTtlSeconds, 3600.0);
            QCOMPARE(sample.creationRate, 2.0);
            QCOMPARE(sample.expirationRate, 1.0);
            QCOMPARE(sample.updateRate, 2.0);
            QCOMPARE(sample.readRate, 3.0);
            QCOMPARE(sample.expirationRatio, 0.5);
        }
    }
};

REGWATCH_TEST(MetricsTest)
#include "metrics_test.moc"
