#include "tests/incidents/fleet.h"
#include "tests/support/test_suite.h"

namespace regwatch::test {

class MissingListTest : public QObject {
    Q_OBJECT

private slots:
    void keepsTheLastValueAndTimePastTheGracePeriodAndARestart()
    {
        Fleet fleet;
        fleet.write({"boiler"}, 5s);
        const Time lastSeen = fleet.registry().time();
        fleet.run(1h);
        fleet.restart(1min);
        const Entry* entry = fleet.entry("boiler");
        QVERIFY(entry && entry->missing && entry->state == State::Removed);
        QCOMPARE(toBytes(entry->value()), "21.5");
        QCOMPARE(entry->updated, lastSeen);
        QCOMPARE(fleet.registry().counts().missing, 1);

        fleet.write({"boiler"}, 1h);
        QCOMPARE(fleet.registry().counts().missing, 0);
    }

    void normalEndsAreNeitherListedNorAlertedOn()
    {
        Fleet fleet;
        fleet.write({"session"}, 5s, true);
        fleet.write({"withdrawn", "expired", "removed"}, 5s);
        fleet.apply(Command::Kind::Withdraw, {"withdrawn"});
        fleet.apply(Action::Kind::Expire, {"expired"});
        fleet.apply(Action::Kind::Remove, {"removed"});
        QCOMPARE(fleet.run(1min), QStringList());
        QCOMPARE(fleet.registry().counts().missing, 0);
    }

    void dismissingEndsTheMatter()
    {
        Fleet fleet;
        fleet.write({"early", "late"}, 5s);
        fleet.run(6s);
        fleet.apply(Action::Kind::Dismiss, {"early"});
        QCOMPARE(fleet.run(10min), QStringList{"late: silent"});
        fleet.apply(Action::Kind::Dismiss, {"late"});
        QVERIFY(!fleet.entry("early") && !fleet.entry("late"));
        fleet.write({"early", "late"}, 1h);
        QCOMPARE(fleet.run(1min), QStringList{"late: no longer watched after 10m"});
    }

    void theLongestGoneMakeRoom()
    {
        Fleet fleet({.grace = 1min, .maxMissing = 3});
        for (const QByteArray& name : numbered("s", 5)) {
            fleet.write({name}, 1s);
            fleet.run(1s);
        }
        QCOMPARE(fleet.registry().counts().missing, 5);
        fleet.run(2min);
        QCOMPARE(fleet.registry().counts().missing, 3);
        QVERIFY(!fleet.entry("s1") && fleet.entry("s2"));
        QCOMPARE(fleet.incidents().size(), 3);
    }

    void downtimePushesNobodyOffTheList()
    {
        Fleet fleet({.maxMissing = 3});
        const QByteArrayList sensors = numbered("gw.s", 10);
        fleet.write({"long.dead"}, 1s);
        fleet.start(sensors, 1min, 20s);
        fleet.run(1min);
        fleet.restart(1h);
        fleet.stop(sensors);
        fleet.run(1s);
        fleet.start(sensors.mid(1), 1min, 20s);
        QVERIFY(fleet.run(10min).last().startsWith("gw.s0: silent"));
        QVERIFY(fleet.entry("long.dead"));
    }

    void theLimitHoldsAgainOnceAllHaveHadTheirTime()
    {
        Fleet fleet({.maxMissing = 3});
        fleet.write(numbered("gw.s", 10'000), 15min);
        fleet.restart(1h);
        QVERIFY(fleet.run(1h).at(1).startsWith("gw: 10000 of 10000 silent"));
        QCOMPARE(fleet.registry().counts().missing, 3);
    }

    void aProviderThatReturnsAsSlidingIsBack()
    {
        Fleet fleet;
        fleet.write({"door"}, 5s);
        QCOMPARE(fleet.run(1min), QStringList{"door: silent"});
        fleet.write({"door"}, 1h, true);
        QCOMPARE(fleet.run(1min), QStringList{"door: back after 55s"});
    }
};

REGWATCH_TEST(MissingListTest)

} // namespace regwatch::test

#include "missing_list_test.moc"
