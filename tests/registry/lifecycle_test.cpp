#include "tests/registry/clocked_registry.h"
#include "tests/support/error_message.h"
#include "tests/support/test_suite.h"

using namespace regwatch;
using test::ClockedRegistry;

class LifecycleTest : public QObject {
    Q_OBJECT

    using enum Command::Kind;
    using enum Action::Kind;

private slots:
    void goesFromCreatedToRemoved()
    {
        ClockedRegistry r;
        r.write("a", "1");
        r.pass(10s - 1us);
        QCOMPARE(r.shown("a"), "1");
        r.pass(1us);
        QCOMPARE(r.shown("a"), "absent");
        QCOMPARE(r.takeEvents(), "created a 1, expired a 1 ttl");
        r.pass(5min - 1ms);
        QCOMPARE(r.entry("a").state, State::Expired);
        r.pass(1ms);
        QCOMPARE(r.takeEvents(), "removed a 1 timeout");
        QCOMPARE(r.registry.schedule().next(), never);
    }

    void onlyTheEventsOfASilenceHaveItsLength()
    {
        ClockedRegistry r;
        const auto lengths = [](const auto& outcome) {
            QList<qint64> seconds;
            for (const Event& event : outcome.events)
                seconds += event.length / 1s;
            return seconds;
        };
        QCOMPARE(lengths(r.write("a", "1")), QList<qint64>{0});
        r.now += 1min;
        QCOMPARE(lengths(r.write("a", "1")), (QList<qint64>{10, 60}));
        QCOMPARE(lengths(r.run(Expire, {"a"})), QList<qint64>{0});
        QCOMPARE(lengths(r.write("a", "1")), QList<qint64>{0});
        r.run(Write, {.name = "a", .value = "1", .ttl = 10s, .sliding = true});
        r.now += 1min;
        QCOMPARE(lengths(r.write("a", "1")), (QList<qint64>{0, 0}));
    }

    void anAccessExpiresBeforeTheSweepAndOnlyOnce()
    {
        ClockedRegistry r;
        r.write("a", "1");
        r.now += 10s;
        QCOMPARE(r.shown("a"), "absent");
        r.run(Read, {"a"});
        r.run(Reap, {"a"});
        QCOMPARE(r.takeEvents(), "created a 1, expired a 1 ttl");
    }

    void aRefreshThatBeatsTheDeadlineBeatsAStaleSweep()
    {
        ClockedRegistry r;
        r.write("a", "1");
        r.now += 10s - 1us;
        QVERIFY(r.write("a", "1").changed.empty());
        r.now += 1s;
        r.run(Reap, {"a"});
        QCOMPARE(r.shown("a"), "1");
        QCOMPARE(r.takeEvents(), "created a 1");
    }

    void aLateWriteStartsANewLifeThatTheOldCleanUpLeavesAlone()
    {
        ClockedRegistry r;
        r.write("a", "1");
        r.now += 10s;
        r.write("a", "2", 1h);
        r.pass(10min);
        QCOMPARE(r.takeEvents(), "created a 1, expired a 1 ttl, created a 2");
        QCOMPARE(r.shown("a"), "2");
    }

    void aLateExpiryCarriesTheTimeOfItsDeadline()
    {
        ClockedRegistry r;
        r.write("a", "1");
        const Time deadline = r.now + 10s;
        r.now += 1min;
        QCOMPARE(r.run(Reap, {"a"}).events.at(0).time.time_since_epoch(), deadline.time_since_epoch());
    }

    void theWallClockMovesNoDeadline()
    {
        ClockedRegistry r;
        r.write("a", "1");
        QVERIFY(r.registry.apply({Reap, {{"a"}}}, {r.now + 1s, WallTime(100'000h)}).events.empty());
    }

    void theLastOfDuplicateNamesWinsAlone()
    {
        ClockedRegistry r;
        r.run({Write, {{"a", "1", {}, 10s}, {"b", "2", {}, 10s}, {"a", "3", {}, 10s}}});
        QCOMPARE(r.takeEvents(), "created b 2, created a 3");
        QVERIFY(r.run({Write, {{"a", "9", {}, 10s}, {"a", "3", {}, 10s}}}).changed.empty());
    }

    void readsRestartOnlySlidingRegisters()
    {
        ClockedRegistry r;
        r.run({Write, {{"session", "1", {}, 10s, true}, {"plain", "1", {}, 10s}}});
        r.pass(9s);
        r.run({Read, {{"session"}, {"plain"}}});
        r.pass(9s);
        QCOMPARE(r.shown("session"), "1");
        QCOMPARE(r.shown("plain"), "absent");
        r.pass(1s);
        QCOMPARE(r.shown("session"), "absent");
        QVERIFY(!r.entry("session").missing);
    }

    void theNewestRequestGoesToOneTakerAndDiesWithTheRegister()
    {
        ClockedRegistry r;
        r.write("a", "1", 1min);
        r.run(RequestChange, {"a", "2"});
        r.run(RequestChange, {"a", "3"});
        r.pass(30s);
        QCOMPARE(r.take("a"), "3");
        QCOMPARE(r.take("a"), "none");
        r.run(RequestChange, {"a", "4"});
        r.run(ReturnRequest, {"a", "3"});
        QCOMPARE(r.take("a"), "4");
        r.run(RequestChange, {"a", "5"});
        r.now += 30s;
        QCOMPARE(r.take("a"), "none");
    }

    void aRequestForAnAbsentRegisterLapses()
    {
        ClockedRegistry r;
        r.run({Request, {{"a", "1"}, {"b", "2"}}});
        r.pass(9s);
        QCOMPARE(r.take("a"), "1");
        r.pass(1s);
        QCOMPARE(r.registry.entries().bytes(), 0U);
        QCOMPARE(r.take("b"), "none");
    }

    void refusesGrowthWholeButNeverARefresh()
    {
        ClockedRegistry r({.maxBytes = 1000});
        const std::string large(700, '7');
        QVERIFY(!r.write("a", large).refusal);
        const Outcome refused = r.run({Write, {{"b", "1", {}, 10s}, {"c", "1", {}, 10s}}});
        QCOMPARE(refused.refusal.value().kind(), Error::Kind::Full);
        QCOMPARE(r.shown("b"), "absent");
        QVERIFY(r.run(RequestChange, {"a", large}).refusal);
        QVERIFY(r.run(Hold, {.name = "a", .length = 1min}).refusal);
        QVERIFY(r.write("a", large, 10s, "{\"m\":" + large + "}").refusal);

        r.run({Resume, {}, {.maxBytes = 10}});
        QVERIFY(!r.write("a", large).refusal);
        QVERIFY(!r.write("a", "1").refusal);
    }

    void cursorsFromALostHistoryAreNotKnown()
    {
        ClockedRegistry r;
        r.write("a", "1");
        const Revision saved = r.registry.revisions().current();
        const EventId savedEvent = r.registry.revisions().lastEvent();
        r.now += 1s;
        r.run({Resume});
        const std::vector<std::string> names{"a"};
        QVERIFY(!r.registry.changedSince(names, saved));
        QVERIFY(r.registry.changedSince(names, saved + 1));
        QVERIFY(r.registry.changedSince(names, 0));
        QVERIFY(r.write("b", "1").events.at(0).id > savedEvent + 1'000'000);
    }

    void remembersRecentRefreshIntervals()
    {
        ClockedRegistry r;
        for (const Duration interval : {0s, 58s, 63s, 59s}) {
            r.pass(interval);
            r.write("a", "1", 60s);
        }
        QCOMPARE(std::chrono::round<std::chrono::seconds>(r.entry("a").intervals.shortest()), 58s);
        QCOMPARE(std::chrono::round<std::chrono::seconds>(r.entry("a").intervals.longest()), 63s);
        for (int refresh = 0; refresh < 16; ++refresh) {
            r.pass(30s);
            r.write("a", "1", 60s);
        }
        QCOMPARE(std::chrono::round<std::chrono::seconds>(r.entry("a").intervals.longest()), 30s);
    }
};

REGWATCH_TEST(LifecycleTest)
#include "lifecycle_test.moc"
