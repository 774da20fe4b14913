#include "tests/incidents/fleet.h"
#include "tests/support/test_suite.h"

namespace regwatch::test {

class MuteTest : public QObject {
    Q_OBJECT

private slots:
    void coversItsBranchThroughRefreshesAndRestarts()
    {
        Fleet fleet;
        const QByteArrayList names{"site3", "site3.gw7.temp", "site30.temp"};
        fleet.apply(Action::Kind::Mute, {"site3"}, 1h);
        fleet.start(names, 10s, 3s);
        fleet.run(1min);
        fleet.restart(1s);
        fleet.run(1min);
        fleet.stop(names);
        QCOMPARE(fleet.run(10min), QStringList{"site30.temp: silent"});
        QCOMPARE(fleet.registry().counts().missing, 3);
    }

    void whatIsStillSilentAtItsEndIsReported()
    {
        Fleet fleet;
        fleet.apply(Action::Kind::Mute, {"lab"}, 10min);
        fleet.write({"lab.a", "lab.b"}, 5s);
        QCOMPARE(fleet.run(5min), QStringList());
        fleet.write({"lab.a"}, 1h);
        QCOMPARE(fleet.run(5min - 1s), QStringList());
        QCOMPARE(fleet.run(10s), QStringList{"lab.b: silent"});
    }

    void unmutingDoesTheSame()
    {
        Fleet fleet;
        fleet.apply(Action::Kind::Mute, {"lab"}, 24h);
        fleet.write({"lab.a"}, 5s);
        QCOMPARE(fleet.run(5min), QStringList());
        fleet.apply(Action::Kind::Unmute, {"lab"});
        QCOMPARE(fleet.run(10s), QStringList{"lab.a: silent"});
    }

    void anIncidentIsMutedIfAllItsRegistersAre_data()
    {
        QTest::addColumn<QByteArrayList>("mutes");
        QTest::addColumn<bool>("muted");
        QTest::newRow("as typed") << QByteArrayList{"lab.gw"} << true;
        QTest::newRow("as in the tree") << QByteArrayList{"lab.gw."} << true;
        QTest::newRow("one by one") << numbered("lab.gw.s", 9) << true;
        QTest::newRow("all but one") << numbered("lab.gw.s", 8) << false;
    }
    void anIncidentIsMutedIfAllItsRegistersAre()
    {
        QFETCH(QByteArrayList, mutes);
        QFETCH(bool, muted);
        Fleet fleet;
        fleet.write(numbered("lab.gw.s", 9), 5s);
        fleet.run(10min);
        fleet.apply(Action::Kind::Mute, mutes, 1h);
        QCOMPARE(fleet.incidents().at(0).muted, muted);
        fleet.write({"lab.gw.s0"}, 2h);
        QCOMPARE(fleet.run(10min).isEmpty(), muted);
    }

    void registersThatAreBackNeedNoMute()
    {
        Fleet fleet;
        fleet.write({"lab.a", "lab.b"}, 5s);
        fleet.run(1min);
        fleet.write({"lab.a"}, 2h);
        QVERIFY(!fleet.incidents().at(0).muted);
        fleet.apply(Action::Kind::Mute, {"lab.b"}, 1h);
        QVERIFY(fleet.incidents().at(0).muted);
    }

    void anOpenIncidentWaitsForTheEndOfTheMute()
    {
        Fleet fleet;
        fleet.write({"lab.a"}, 5s);
        QCOMPARE(fleet.run(65s), QStringList{"lab.a: silent"});
        fleet.apply(Action::Kind::Mute, {"lab"}, 10min);
        QVERIFY(fleet.incidents().at(0).muted);
        QCOMPARE(fleet.service().status().incidents, 1);
        QCOMPARE(fleet.service().status().unacknowledged, 0);
        fleet.write({"lab.a"}, 1h);
        QCOMPARE(fleet.run(10min - 1s), QStringList());
        QCOMPARE(fleet.run(2s), QStringList{"lab.a: back after 1m"});
    }

    void throwAwayNamesDoNotPushOutWhatDiedMeanwhile()
    {
        Fleet fleet({.grace = 1min, .maxMissing = 100});
        fleet.apply(Action::Kind::Mute, {"lab"}, 10min);
        fleet.write({"lab.a"}, 5s);
        fleet.write({"lab.a"}, 5s);
        fleet.run(2min);
        fleet.write(numbered("job", 101), 5s);
        fleet.run(8min - 1s);
        QCOMPARE(fleet.registry().counts().missing, 100);
        QCOMPARE(fleet.run(3s), QStringList{"lab.a: silent"});
    }
};

REGWATCH_TEST(MuteTest)

} // namespace regwatch::test

#include "mute_test.moc"
