#include "tests/registry/clocked_registry.h"
#include "tests/support/test_suite.h"

using namespace regwatch;
using test::ClockedRegistry;

class OperatorRulesTest : public QObject {
    Q_OBJECT

    using enum Command::Kind;
    using enum Action::Kind;

private slots:
    void aSetKeepsTheDeadlineAndMetadataUnlessAsked()
    {
        ClockedRegistry r;
        r.write("a", "1", 10s, R"({"unit":"V"})");
        const Time deadline = r.entry("a").deadline;
        r.pass(4s);
        r.run(Set, {.name = "a", .value = "2", .keepMetadata = true});
        QCOMPARE(r.entry("a").deadline, deadline);
        QCOMPARE(r.registry.entries().metadata(r.entry("a")), R"({"unit":"V"})");
        r.run(Set, {"a", "3", {}, 1min});
        QCOMPARE(r.entry("a").deadline, r.now + 1min);
        QCOMPARE(r.registry.entries().metadata(r.entry("a")), "");
        QCOMPARE(r.takeEvents(), "created a 1, set a 2, set a 3");
    }

    void aHoldHidesTheProvidersValueUntilItEnds()
    {
        ClockedRegistry r;
        r.write("a", "1", 1h);
        QCOMPARE(r.run(Hold, {.name = "a", .value = "9", .length = 1min}).changed.size(), 1U);
        QVERIFY(r.write("a", "2", 1h).changed.empty());
        QCOMPARE(r.shown("a"), "9");
        r.pass(1min);
        QCOMPARE(r.shown("a"), "2");
        QCOMPARE(r.takeEvents(), "created a 1, held a 9, released a 2 timeout");
    }

    void aHoldNeitherKeepsARegisterAliveNorEndsWithIt()
    {
        ClockedRegistry r;
        r.write("a", "1");
        r.run(Hold, {.name = "a", .length = 1h});
        r.pass(10s);
        QCOMPARE(r.shown("a"), "absent");
        r.write("a", "2");
        QCOMPARE(r.shown("a"), "1");
        r.run(Release, {"a"});
        QCOMPARE(r.shown("a"), "2");
    }

    void aHoldEndsWhenItsRegisterLeavesTheTable()
    {
        ClockedRegistry r;
        r.write("a", "1");
        r.run(Hold, {.name = "a", .value = "9", .length = 1h});
        r.run(Withdraw, {"a"});
        r.write("a", "2");
        QCOMPARE(r.shown("a"), "2");
        QCOMPARE(r.takeEvents(), "created a 1, held a 9, withdrawn a 1, released a 1, created a 2");
    }

    void onlySilenceMakesARegisterMissing()
    {
        ClockedRegistry r;
        for (const char* name : {"silent", "withdrawn", "expired", "removed"})
            r.write(name, "1");
        r.takeEvents();
        r.run(Withdraw, {"withdrawn"});
        r.run(Expire, {"expired"});
        r.run(Remove, {"removed"});
        QCOMPARE(r.takeEvents(),
                 "withdrawn withdrawn 1, expired expired 1 operator, removed removed 1 operator");
        r.pass(24h);
        QCOMPARE(r.registry.counts().missing, 1);
        QCOMPARE(r.entry("silent").value(), "1");
        QCOMPARE(r.run(Dismiss, {"silent"}).count, 1);
        QCOMPARE(r.registry.entries().bytes(), 0U);
    }
};

REGWATCH_TEST(OperatorRulesTest)
#include "operator_rules_test.moc"
