#include "core/base/limits.h"
#include "tests/incidents/fleet.h"
#include "tests/support/test_suite.h"

using namespace regwatch;
using namespace regwatch::test;

/// What an input can say beyond writes: which device a register is of, that it is alive or gone, and that a
/// branch cannot be heard.
class DeviceIncidents : public QObject {
    Q_OBJECT

    static void say(Fleet& fleet, Command::Kind kind, const QByteArray& device, int registers,
                    Duration ttl = limits::longestDuration)
    {
        const QByteArrayList names = numbered(device + ".r", registers);
        Command command{.type = kind, .since = fleet.now().time};
        for (const QByteArray& name : names)
            command.items.push_back({.name = view(name), .value = "1", .ttl = ttl, .device = view(device)});
        fleet.service().submit(command);
    }

    /// As an input does it: each report reaches past the next, and the last ends it.
    static QStringList runBlind(Fleet& fleet, std::string_view branch, Duration length)
    {
        const Time since = fleet.now().time;
        const auto report = [&](Duration ahead) {
            fleet.service().submit({.type = Command::Kind::ReportBlindSpot,
                                    .items = {{.name = branch, .length = ahead}},
                                    .trouble = Trouble::BrokerAway,
                                    .since = since});
        };
        QStringList alerts;
        while (fleet.now().time < since + length) {
            report(2s);
            alerts += fleet.run(1s);
        }
        report(0s);
        return alerts;
    }

private slots:
    void aDeviceThatIsGoneIsOneIncidentUnderItsName()
    {
        Fleet fleet;
        say(fleet, Command::Kind::Write, "in.hub.hall.old lamp", 3);
        say(fleet, Command::Kind::Write, "in.hub.hall.fan", 2);
        QCOMPARE(fleet.run(1min), QStringList());

        say(fleet, Command::Kind::ReportGone, "in.hub.hall.old lamp", 3);
        QCOMPARE(fleet.entry("in.hub.hall.old lamp.r2")->state, State::Expired);
        fleet.restart(0s);
        QCOMPARE(fleet.entry("in.hub.hall.old lamp.r2")->cause, Cause::Offline);
        QCOMPARE(fleet.run(1h).size(), 1);
        say(fleet, Command::Kind::ReportGone, "in.hub.hall.fan", 2);
        QCOMPARE(fleet.run(1min), QStringList{"in.hub.hall.fan: 2 of 2 silent"});
        QCOMPARE(fleet.incidents().size(), 2);
        QCOMPARE(fleet.incidents().last().branch, "in.hub.hall.old lamp");

        say(fleet, Command::Kind::Renew, "in.hub.hall.old lamp", 3);
        QCOMPARE(fleet.run(1min), QStringList{"in.hub.hall.old lamp: 3 back after 1h1m"});
        QCOMPARE(fleet.registry().counts().averageTtlSeconds(), 0);
    }

    void registersOfDevicesAreNoThrowAwayNames()
    {
        Fleet fleet;
        for (const QByteArray& device : numbered("d", 15))
            say(fleet, Command::Kind::Write, device, 1, 1min);
        fleet.run(2min);
        QCOMPARE(fleet.incidents().size(), 15);
        QVERIFY(std::ranges::none_of(fleet.incidents(), &Incident::throwAway));
    }

    void aDeviceThatKeepsGoingFlapsAndSettles()
    {
        Fleet fleet;
        say(fleet, Command::Kind::Write, "plug", 2);
        for (int round = 0; round < 4; ++round) {
            say(fleet, Command::Kind::ReportGone, "plug", 2);
            fleet.run(3s);
            say(fleet, Command::Kind::Renew, "plug", 2);
            fleet.run(30s);
        }
        QCOMPARE(fleet.incidents().size(), 1);
        QCOMPARE(fleet.incidents().first().kind, Incident::Kind::Flapping);
        fleet.run(11min);
        QCOMPARE(fleet.incidents().size(), 0);
    }

    void renewingIsNoWrite()
    {
        Fleet fleet;
        say(fleet, Command::Kind::Write, "plug", 1, 1min);
        const Time written = fleet.now().time;
        fleet.run(50s);
        say(fleet, Command::Kind::Renew, "plug", 2, 1min);
        QVERIFY(!fleet.entry("plug.r1"));
        QCOMPARE(fleet.entry("plug.r0")->updated, written);
        QCOMPARE(fleet.entry("plug.r0")->deadline, written + 110s);

        fleet.run(2min);
        fleet.service().submit({Command::Kind::Renew, {{"plug.r0", "2"}}});
        QCOMPARE(fleet.entry("plug.r0")->value(), "2");
        QCOMPARE(fleet.entry("plug.r0")->state, State::Expired);
        QCOMPARE(fleet.incidents().size(), 1);
    }

    void aBlindBranchBlamesNoneOfItsDevicesAndHidesNoOther()
    {
        Fleet fleet;
        const QByteArrayList behind = numbered("in.hub.s", 5);
        fleet.start(behind + QByteArrayList{"in.hubby"}, 1min, 20s);
        fleet.run(2min);
        fleet.stop({"in.hubby"});
        QStringList alerts;
        for (int outage = 0; outage < 4; ++outage) {
            fleet.stop(behind);
            alerts += runBlind(fleet, "in.hub", 3min);
            QVERIFY(fleet.entry("in.hub.s0")->missing);
            fleet.start(behind, 1min, 20s);
            alerts += fleet.run(1min);
        }
        QCOMPARE(alerts, QStringList{"in.hubby: silent"});
        QCOMPARE(fleet.registry().counts().flapping, 0);
        QVERIFY(fleet.entry("in.hub.s0")->intervals.longest() < 21s);
        QCOMPARE(reloaded(fleet.registry()).branchBlindSpots().at("in.hub").list.size(), 4);
        QVERIFY(fleet.registry().blindSpots().list.empty());
    }

    void anOutagePushesNobodyOffTheMissingList()
    {
        Fleet fleet({.grace = 1s, .maxMissing = 3});
        const QByteArrayList behind = numbered("in.s", 10);
        fleet.start({"long.dead"}, 1min, 20s);
        fleet.start(behind, 1min, 20s);
        fleet.run(1min);
        fleet.stop({"long.dead"});
        fleet.run(2min);
        fleet.stop(behind);
        runBlind(fleet, "in", 3min);
        QCOMPARE(fleet.registry().counts().missing, 11);
    }

    void oneThatStaysAwayGetsOneMoreTtlOfHearing()
    {
        Fleet fleet;
        say(fleet, Command::Kind::Write, "in.hub.d", 1, 1min);
        runBlind(fleet, "in", 2min);
        fleet.run(30s);
        runBlind(fleet, "in.hub", 2min);
        QCOMPARE(fleet.run(59s), QStringList());
        QCOMPARE(fleet.run(2s),
                 QStringList{"in.hub.d.r0: silent; regwatch itself could not listen for part of that time"});
    }

    void aDeviceThatDiesInABlindSpotIsOneIncident_data()
    {
        QTest::addColumn<bool>("isWillOld");
        QTest::newRow("its will was kept for us") << true;
        QTest::newRow("its will comes afterwards") << false;
    }

    void aDeviceThatDiesInABlindSpotIsOneIncident()
    {
        QFETCH(bool, isWillOld);
        Fleet fleet;
        Command will{Command::Kind::Write,
                     {{.name = "in.d.will", .value = "1", .ttl = limits::longestDuration, .device = "in.d"}}};
        fleet.service().submit(will);
        fleet.run(10min);
        say(fleet, Command::Kind::Write, "in.d", 3, 5min);
        runBlind(fleet, "in", 6min);
        will.type = Command::Kind::ReportGone;
        will.since = isWillOld ? Time() : fleet.now().time;
        fleet.service().submit(will);
        fleet.run(10min);
        QCOMPARE(fleet.incidents().size(), 1);
        QCOMPARE(fleet.incidents().first().count, 4);
    }

    void overlappingBlindSpotsCountOnce()
    {
        Fleet fleet;
        const Time start = fleet.now().time;
        fleet.run(1min);
        for (const auto& [branch, since] : {std::pair("in", start + 10s), std::pair("in.hub", start + 30s)})
            fleet.service().submit(
                {.type = Command::Kind::ReportBlindSpot, .items = {{branch}}, .since = since});
        QCOMPARE(fleet.registry().afterHearing("in.hub.d", start, 15s), start + 65s);
        QCOMPARE(fleet.registry().afterHearing("out.d", start, 15s), start + 15s);
    }

    void aRelaysLastWordsBlameNoDevice()
    {
        Fleet fleet;
        say(fleet, Command::Kind::Write, "in.a", 2);
        say(fleet, Command::Kind::Write, "in.b", 2);
        fleet.run(1min);
        say(fleet, Command::Kind::ReportGone, "in.a", 2);
        say(fleet, Command::Kind::ReportGone, "in.b", 2);
        fleet.run(500ms);
        QCOMPARE(runBlind(fleet, "in", 1min), QStringList());
        QCOMPARE(fleet.run(1min), QStringList());
        say(fleet, Command::Kind::Renew, "in.a", 2);
        QCOMPARE(fleet.run(2min),
                 QStringList{"in.b: 2 of 2 silent; regwatch itself could not listen for part of that time"});
    }
};

REGWATCH_TEST(DeviceIncidents)
#include "device_test.moc"
