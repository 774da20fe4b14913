#include "tests/incidents/fleet.h"
#include "tests/support/error_message.h"
#include "tests/support/test_suite.h"

namespace regwatch::test {

/// Which registers share an incident, and what is told of it when. The window is 10 s.
class GroupingTest : public QObject {
    Q_OBJECT

    static constexpr IncidentQuery::State closed = IncidentQuery::State::Closed;

    /// One new name a second, each written once.
    static QStringList flood(Fleet& fleet, const QByteArray& prefix, Duration length)
    {
        QStringList texts;
        for (Duration passed{}; passed < length; passed += 1s) {
            fleet.write({prefix + QByteArray::number(fleet.now().time.time_since_epoch() / 1s)}, 10s);
            texts += fleet.run(1s);
        }
        return texts;
    }

private slots:
    void aLoneDeathIsToldAfterOneWindowAndItsEndGivesTheLength()
    {
        Fleet fleet;
        fleet.write({"boiler"}, 5s);
        const WallTime deadline = fleet.now().wall + 5s;
        QCOMPARE(fleet.run(14s), QStringList());
        QCOMPARE(fleet.run(2s), QStringList{"boiler: silent"});
        QCOMPARE(fleet.incidents(),
                 (QList<Incident>{{1, Incident::Kind::Silent, "boiler", 1, 1, {"boiler"}, deadline}}));
        QCOMPARE(fleet.run(69s), QStringList());
        fleet.write({"boiler"}, 1h);
        QCOMPARE(fleet.run(20min), QStringList{"boiler: back after 1m20s"});
        QCOMPARE(fleet.incidents({closed}).at(0).closed, deadline + 80s);
        QCOMPARE(fleet.alerts().last().groups.at(0).incident, 1U);
    }

    void aReturnWithinTheWindowIsNoIncident()
    {
        Fleet fleet;
        fleet.write({"boiler"}, 5s);
        fleet.run(14s);
        fleet.write({"boiler"}, 1h);
        QCOMPARE(fleet.run(10min), QStringList());
        QCOMPARE(fleet.incidents({IncidentQuery::State::All}).size(), 0);
    }

    void aGatewayIsOneIncidentAndAtMostThreeAlerts_data()
    {
        QTest::addColumn<int>("seconds");
        QTest::addColumn<QByteArray>("suffix");
        QTest::addColumn<QByteArray>("prefix");
        QTest::newRow("quick") << 5 << QByteArray() << QByteArray("site3.gw7.s");
        QTest::newRow("five minutes") << 300 << QByteArray() << QByteArray("site3.gw7.s");
        QTest::newRow("half an hour") << 1800 << QByteArray() << QByteArray("site3.gw7.s");
        QTest::newRow("a branch a sensor") << 60 << QByteArray(".temp") << QByteArray("gw7.s");
    }
    void aGatewayIsOneIncidentAndAtMostThreeAlerts()
    {
        QFETCH(int, seconds);
        QFETCH(QByteArray, prefix);
        QFETCH(QByteArray, suffix);
        const Duration interval = seconds * 1s;
        const QString branch = prefix.chopped(2);
        const QByteArrayList sensors = numbered(prefix, 500, suffix);
        Fleet fleet;
        fleet.start(sensors, 2 * interval, interval);
        fleet.start({"site3.gw8.s"}, 10s, 5s);
        fleet.run(2 * interval);
        fleet.stop(sensors);
        const QStringList down = fleet.run(2 * interval + 6min);
        QVERIFY2(down.size() <= 3, qPrintable(down.join('\n')));
        REGWATCH_CONTAINS(down.last(), branch + ": 500 of 500 silent");
        QCOMPARE(fleet.incidents().size(), 1);

        fleet.start(sensors, 2 * interval, interval);
        const QStringList up = fleet.run(interval + 1min);
        QCOMPARE(up.size(), 1);
        REGWATCH_CONTAINS(up[0], branch + ": 500 back after ");
        QCOMPARE(fleet.incidents().size(), 0);
    }

    void thoseThatStayAwayAreNamed()
    {
        Fleet fleet;
        const QByteArrayList sensors = numbered("a.gw.s", 25);
        fleet.write(sensors, 10s);
        QCOMPARE(fleet.run(10min), QStringList{"a.gw: 25 of 25 silent"});
        fleet.write(sensors.mid(2), 1h);
        QCOMPARE(fleet.run(1min), QStringList{"a.gw: 23 back; 2 still silent: a.gw.s0, a.gw.s1"});
        fleet.apply(Action::Kind::Dismiss, sensors.first(2));
        QCOMPARE(fleet.run(1min), QStringList{"a.gw: 2 no longer watched after 11m"});
    }

    void oneDismissedAndAllOthersBackIsOneLine()
    {
        Fleet fleet;
        const QByteArrayList sensors = numbered("a.gw.s", 25);
        fleet.write(sensors, 10s);
        fleet.run(10min);
        fleet.apply(Action::Kind::Dismiss, {"a.gw.s0"});
        QCOMPARE(fleet.run(10min), QStringList());
        fleet.start(sensors.mid(1), 10s, 5s);
        QCOMPARE(fleet.run(10min), QStringList{"a.gw: 24 back after 20m"});
    }

    void aLaterDeathInTheBranchIsAnIncidentOfItsOwn()
    {
        Fleet fleet;
        fleet.start(numbered("a.gw.s", 20), 10s, 5s);
        fleet.run(1min);
        fleet.stop({"a.gw.s1"});
        QCOMPARE(fleet.run(40s), QStringList{"a.gw.s1: silent"});
        fleet.stop({"a.gw.s2"});
        QCOMPARE(fleet.run(40s), QStringList{"a.gw.s2: silent"});
        QCOMPARE(fleet.incidents().size(), 2);
    }

    void namesWithoutACommonBranchShareOnlyTheAlert()
    {
        Fleet fleet;
        fleet.write({"pump", "valve", "a.x", "b.x"}, 5s);
        QCOMPARE(fleet.run(1min), QStringList{"pump: silent | valve: silent | a.x: silent | b.x: silent"});
        QCOMPARE(fleet.incidents().size(), 4);
    }

    void veryManyTogetherAreOneShortAlert_data()
    {
        QTest::addColumn<bool>("dotless");
        QTest::addColumn<int>("incidents");
        QTest::newRow("behind gateways") << false << 120;
        QTest::newRow("more than there may be incidents") << true << 10'001;
    }
    void veryManyTogetherAreOneShortAlert()
    {
        QFETCH(bool, dotless);
        QByteArrayList names;
        for (const QByteArray& gateway : numbered(dotless ? "gw" : "site.gw", 120))
            names += numbered(gateway + (dotless ? "s" : ".s"), 100);
        Fleet fleet;
        fleet.write(names, 5s);
        fleet.write(names, 5s);
        QCOMPARE(fleet.run(10min).size(), 1);
        QCOMPARE(fleet.alerts()[0].groups.size(), 12);
        qint64 told = 0;
        for (const AlertGroup& line : fleet.alerts()[0].groups)
            told += line.count;
        QCOMPARE(told, names.size());
        QTEST(int(fleet.service().status().incidents), "incidents");
    }

    void aFloodIsOneIncidentAndBuriesNothing_data()
    {
        QTest::addColumn<QByteArray>("prefix");
        QTest::addColumn<int>("mostAlerts");
        QTest::newRow("dotless") << QByteArray("job") << 2;
        QTest::newRow("in the devices' branch") << QByteArray("lab.job") << 7;
    }
    void aFloodIsOneIncidentAndBuriesNothing()
    {
        QFETCH(QByteArray, prefix);
        QFETCH(int, mostAlerts);
        const QByteArray temperature = prefix.chopped(3) + "temperature";
        const QByteArray pump = prefix.chopped(3) + "pump";
        Fleet fleet;
        fleet.start({temperature, pump}, 10s, 5s);
        const QStringList first = flood(fleet, prefix, 10min);
        QVERIFY2(first.size() <= mostAlerts, qPrintable(first.join('\n')));
        QCOMPARE(fleet.incidents().size(), 1);
        QVERIFY(fleet.incidents().at(0).throwAway);

        fleet.stop({temperature});
        REGWATCH_CONTAINS(flood(fleet, prefix, 25s).join('\n'), temperature + ": silent");
        fleet.stop({pump});
        REGWATCH_CONTAINS(flood(fleet, prefix, 25s).join('\n'), pump + ": silent");
        fleet.start({pump}, 10s, 5s);
        REGWATCH_CONTAINS(flood(fleet, prefix, 25s).join('\n'), pump + ": back after");
        QVERIFY(flood(fleet, prefix, 30min).size() <= 2);
    }

    void aFloodWithANameDueAtEveryStepHoldsUpNoAlert()
    {
        Fleet fleet;
        fleet.write({"pump"}, 1min);
        fleet.write({"pump"}, 1min);
        for (int step = 1; step < 1000; ++step)
            fleet.write({"job" + QByteArray::number(step)}, step * Fleet::step);
        QCOMPARE(fleet.run(1min + 9s).size(), 1);
        QCOMPARE(fleet.run(2s), QStringList{"pump: silent"});
    }

    void oneThatIsPushedOffTheMissingListIsNotBack()
    {
        Fleet fleet({.grace = 1s, .maxMissing = 1});
        fleet.write({"old"}, 5s);
        QCOMPARE(fleet.run(1min), QStringList{"old: silent"});
        fleet.write({"new"}, 1s);
        fleet.restart(1min); // after which the list may be too long for twenty minutes
        fleet.run(20min - 1s);
        fleet.stall(1s);
        fleet.write({"other"}, 1h);
        REGWATCH_CONTAINS(fleet.run(1min).join('\n'), "old: no longer watched");
    }

    void anOperatorsValueIsNoReturn()
    {
        Fleet fleet;
        fleet.write({"door"}, 5s);
        const Time lastSeen = fleet.now().time;
        QCOMPARE(fleet.run(1min), QStringList{"door: silent"});
        fleet.apply(Action::Kind::Set, {"door"}, 1min);
        QVERIFY(fleet.entry("door")->isLiveAt(fleet.now().time) && fleet.entry("door")->missing);
        QCOMPARE(fleet.run(9min + 5s), QStringList());
        QCOMPARE(fleet.entry("door")->updated, lastSeen);
        fleet.write({"door"}, 1h);
        QCOMPARE(fleet.run(1min), QStringList{"door: back after 10m"});
    }

    void anAcknowledgementIsToldAndLeavesItOpen()
    {
        Fleet fleet;
        fleet.write({"door"}, 5s);
        fleet.run(1min);
        QCOMPARE(fleet.apply(Action::Kind::Acknowledge, {"1", "2", "door"}, {}, "on my way"), 1);
        const Acknowledgement expected{fleet.now().wall, "ada", "on my way"};
        QCOMPARE(fleet.service().status().unacknowledged, 0);
        QCOMPARE(fleet.run(1s), QStringList{"door: acknowledged by ada (on my way)"});
        fleet.restart(1s);
        QCOMPARE(fleet.incidents().at(0).acknowledged, expected);
        fleet.write({"door"}, 1h);
        QCOMPARE(fleet.apply(Action::Kind::Acknowledge, {"1"}), 0);
    }

    void closedOnesAreFoundByBranchAndTimeAndKeptFor400Days()
    {
        Fleet fleet;
        QList<WallTime> starts;
        for (const char* name : {"a.x", "b.x", "a.y"}) {
            starts += fleet.now().wall;
            fleet.write({name}, 5s);
            fleet.run(1min);
            fleet.apply(Action::Kind::Remove, {name});
            fleet.run(1min);
        }
        const auto ids = [&](const IncidentQuery& query) {
            QList<IncidentId> found;
            for (const Incident& incident : fleet.incidents(query))
                found += incident.id;
            return found;
        };
        QCOMPARE(ids({closed, "a"}), (QList<IncidentId>{3, 1}));
        QCOMPARE(ids({closed, {}, starts[1], starts[2]}), QList<IncidentId>{2});
        QCOMPARE(ids({.state = closed, .before = 3, .limit = 1}), QList<IncidentId>{2});
        fleet.restart(400 * 24h - 2min);
        QCOMPARE(ids({closed}), QList<IncidentId>{3});
    }
};

REGWATCH_TEST(GroupingTest)

} // namespace regwatch::test

#include "grouping_test.moc"
