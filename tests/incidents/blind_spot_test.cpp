#include "core/service/event_reader.h"
#include "tests/incidents/fleet.h"
#include "tests/support/error_message.h"
#include "tests/support/test_suite.h"

namespace regwatch::test {

/// The window is 10 s.
class BlindSpotTest : public QObject {
    Q_OBJECT

    static inline const QString excuse = "; regwatch itself could not listen for part of that time";

    static QList<Event> expiries(Fleet& fleet)
    {
        QList<Event> events;
        readEvents(fleet.service(), {.types = {EventType::Expired}},
                   [&](const Result<EventPage>& page) { events = page->events; });
        return events;
    }

private slots:
    void aStallIsOneAlertAboutTheServer()
    {
        Fleet fleet;
        fleet.start(numbered("gw.s", 300), 10s, 5s);
        fleet.run(1min);
        for (int stalls = 0; stalls < 3; ++stalls) {
            fleet.stall(25s);
            QCOMPARE(fleet.run(1min),
                     QStringList{"regwatch was stalled or suspended for 25s. Registers that expired "
                                 "meanwhile: 300. They get time to return before they are reported."});
        }
        QCOMPARE(fleet.registry().counts().flapping, 0);
        QVERIFY(fleet.entry("gw.s0")->intervals.longest() < 6s);
        QCOMPARE(std::ranges::count(expiries(fleet), true, &Event::blind), 900);
        const Incident incident = fleet.incidents({IncidentQuery::State::Closed}).at(0);
        QCOMPARE(incident.kind, Incident::Kind::Server);
        QCOMPARE(incident.closed - incident.opened, 25s);

        fleet.stop({"gw.s1"});
        QCOMPARE(fleet.run(21s), QStringList{"gw.s1: silent"});
    }

    void oneThatCostNothingIsNoIncident()
    {
        Fleet fleet;
        fleet.start({"a"}, 10s, 2s);
        fleet.run(1min);
        fleet.stall(3s);
        fleet.run(1min);
        fleet.restart(50ms);
        QCOMPARE(fleet.run(10min), QStringList());
        QCOMPARE(fleet.incidents({IncidentQuery::State::All}).size(), 0);
    }

    void aStoreThatRefusesWritesIsToldWhileItLastsAndWhenItEnds()
    {
        Fleet fleet;
        fleet.start(numbered("gw.s", 10), 10s, 5s);
        fleet.run(1min);
        fleet.store().full = true;
        const QStringList during = fleet.run(20min);
        QCOMPARE(during.size(), 1);
        REGWATCH_CONTAINS(during[0], "regwatch's store has taken no writes for ");
        REGWATCH_CONTAINS(during[0], "(it is full)");
        fleet.store().full = false;
        const QStringList after = fleet.run(10min);
        QCOMPARE(after.size(), 1);
        REGWATCH_CONTAINS(after[0], "regwatch's store took no writes for 20m");
        QCOMPARE(fleet.incidents({IncidentQuery::State::All}).size(), 1);
    }

    void refusedWritesAreToldEvenIfNothingExpires()
    {
        Fleet fleet;
        fleet.start({"daily"}, 25h, 1min);
        fleet.store().full = true;
        QCOMPARE(fleet.run(1min), QStringList{"regwatch's store has taken no writes for 30s (it is full)"});
        fleet.store().full = false;
        QCOMPARE(fleet.run(1min).size(), 1);
        QCOMPARE(fleet.incidents().size(), 0);
    }

    void troubleThatIsNoBlindSpotExcusesNobody()
    {
        Fleet fleet;
        fleet.store().failure = "disk full";
        QCOMPARE(fleet.run(5min), QStringList{"regwatch cannot save its data (disk full)"});
        fleet.write({"a"}, 5s);
        QCOMPARE(fleet.run(1min), QStringList{"a: silent"});
        fleet.store().failure.clear();
        QCOMPARE(fleet.run(5min),
                 QStringList{"regwatch could not save for 6m, and now can again (disk full)"});
    }

    void aDeathAroundARestartWaitsForNoOtherRegister()
    {
        Fleet fleet;
        fleet.write({"slow"}, 15min);
        fleet.write({"heartbeat"}, 10s);
        fleet.run(8s);
        fleet.restart(50ms);
        QCOMPARE(fleet.run(41s), QStringList()); // its deadline, one more TTL and three windows
        QCOMPARE(fleet.run(2s), QStringList{"heartbeat: silent" + excuse});
        QVERIFY(fleet.alerts().last().afterRestart);
    }

    void timeWaitedCountsAcrossRestarts()
    {
        Fleet fleet;
        fleet.write({"dead"}, 10s);
        QStringList texts;
        for (int restarts = 0; restarts < 11; ++restarts) {
            texts += fleet.run(6s);
            fleet.restart(50ms);
        }
        REGWATCH_CONTAINS(texts.join('\n'), "dead: silent");
    }

    void anExpiryFromBeforeIsReportedAsUsual()
    {
        Fleet fleet;
        fleet.write({"dead"}, 10s);
        fleet.run(15s);
        fleet.stall(1h);
        QCOMPARE(fleet.run(6s), QStringList{"dead: silent"});
        QVERIFY(!expiries(fleet).at(0).blind);
    }

    void theAllowanceIsAtMostFifteenMinutes()
    {
        Fleet fleet;
        fleet.write({"hourly"}, 1h);
        const WallTime written = fleet.now().wall;
        fleet.stall(8h);
        QCOMPARE(fleet.run(15min + 29s).filter("hourly"), QStringList());
        QCOMPARE(expiries(fleet).at(0).time, written + 1h);
        QCOMPARE(fleet.run(2s), QStringList{"hourly: silent" + excuse});
    }
};

REGWATCH_TEST(BlindSpotTest)

} // namespace regwatch::test

#include "blind_spot_test.moc"
