#include "core/service/row_reader.h"
#include "tests/incidents/fleet.h"
#include "tests/support/error_message.h"
#include "tests/support/test_suite.h"

namespace regwatch::test {

class ExpectedTest : public QObject {
    Q_OBJECT

    static constexpr Action::Kind expect = Action::Kind::Expect;

private slots:
    void thoseNotHeardInTimeAreOneIncident()
    {
        Fleet fleet;
        fleet.write({"lab.a"}, 24h);
        const Revision shown = fleet.entry("lab.a")->touched;
        QCOMPARE(fleet.apply(expect, {"lab.a", "lab.b", "lab.c", "lab.d"}, 1h), 3);
        QVERIFY(!fleet.registry().changedSince({}, shown));
        QCOMPARE(fleet.registry().counts().active + fleet.registry().counts().missing, 1);
        fleet.run(30min);
        fleet.write({"lab.b"}, 24h);
        QCOMPARE(fleet.run(30min), QStringList());
        QCOMPARE(fleet.run(30s), QStringList{"lab: 2 of 4 expected, but never heard (lab.c, lab.d)"});
        QCOMPARE(fleet.incidents().value(0).kind, Incident::Kind::Unseen);

        fleet.restart(30s);
        QCOMPARE(fleet.apply(expect, {"lab.c"}, 1h), 0);
        fleet.apply(Action::Kind::Dismiss, {"lab.d"});
        fleet.write({"lab.c"}, 24h);
        QCOMPARE(fleet.run(1min), QStringList{"lab.c: heard after 1m"});
        QVERIFY(!fleet.entry("lab.d") && !fleet.entry("lab.c")->hasExtras);
    }

    void aSecondListMovesTheDeadline()
    {
        Fleet fleet;
        fleet.apply(expect, {"a", "b"}, 10min);
        fleet.apply(expect, {"a"}, 1min);
        fleet.apply(expect, {"b"}, 20min);
        fleet.apply(expect, {"b"}, 0s);
        QCOMPARE(fleet.run(2min), QStringList{"a: expected, but never heard"});
        QCOMPARE(fleet.run(17min), QStringList());
        QCOMPARE(fleet.run(2min), QStringList{"b: expected, but never heard"});
    }

    void anOperatorsValueIsNotTheDevice()
    {
        Fleet fleet;
        fleet.apply(expect, {"a"}, 30min);
        fleet.apply(Action::Kind::Set, {"a"}, 10s);
        QCOMPARE(fleet.run(29min), QStringList());
        QCOMPARE(fleet.run(2min), QStringList{"a: expected, but never heard"});
    }

    void withoutATimeItIsOnlyListed()
    {
        Fleet fleet;
        fleet.apply(expect, {"a"});
        fleet.restart(100h);
        QCOMPARE(fleet.run(1h), QStringList());
        const Row row =
            makeRow(fleet.registry().entries(), fleet.registry().entries().find("a"), fleet.now().time);
        QVERIFY(row.isOnlyExpected() && !row.missing && row.value.isEmpty() && row.ttl == 0s);
    }

    void downtimeDoesNotCountAgainstIt()
    {
        Fleet fleet;
        fleet.apply(expect, {"a", "b"}, 10min);
        fleet.restart(1h);
        QCOMPARE(fleet.run(9min), QStringList());
        fleet.write({"a"}, 1h);
        REGWATCH_CONTAINS(fleet.run(2min).join('\n'),
                          QRegularExpression("^b: expected, but never heard; regwatch itself"));
    }
};

REGWATCH_TEST(ExpectedTest)

} // namespace regwatch::test

#include "expected_test.moc"
