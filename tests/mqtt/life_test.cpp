#include "core/text/timestamp.h"
#include "tests/mqtt/judged_fleet.h"
#include "tests/support/test_suite.h"

using namespace regwatch;
using namespace regwatch::test;

/// What is a sign of life, and of which device.
class MqttLife : public QObject {
    Q_OBJECT

    static std::string seen(const JudgedFleet& fleet, Duration ago)
    {
        return "{\"last_seen\":\"" + formatTimestamp(fleet.now().wall - ago) + "\"}";
    }

private slots:
    void retainedTopicsAreNotHeardYet()
    {
        JudgedFleet fleet({.ttls = {{{}, 1min}}});
        fleet.replay("node/sensor/t/state", "21.5");
        fleet.replay("node/status", "offline");
        fleet.replay("z2m/bridge/state", "offline");
        QCOMPARE(fleet.pass(1h), QStringList());
        QCOMPARE(fleet.stateOf("node/sensor/t/state") + fleet.stateOf("node/status"), "expectedexpected");
        QCOMPARE(fleet.entry("mqtt.node.sensor.t.state")->value(), "21.5");
        QVERIFY(fleet.judge().bridgesAway().empty());

        fleet.publish("node/sensor/t/state");
        QCOMPARE(fleet.stateOf("node/sensor/t/state"), "active");
    }

    void oldMessagesAndCommandsKeepNothingAlive()
    {
        JudgedFleet fleet;
        fleet.beat({"zigbee2mqtt/lamp"}, 1min, 7);
        QStringList alerts;
        for (int minute = 0; minute < 10; ++minute) {
            fleet.replay("zigbee2mqtt/lamp", "{}");
            fleet.replay("zigbee2mqtt/lamp/availability", "online");
            fleet.publish("zigbee2mqtt/lamp/set", "{}");
            fleet.publish("zigbee2mqtt/lamp", seen(fleet, 1h));
            fleet.publish("homeassistant/light/lamp/config", "{}");
            alerts += fleet.pass(1min);
        }
        QCOMPARE(alerts, QStringList{"mqtt.zigbee2mqtt.lamp: silent"});
        QCOMPARE(fleet.stateOf("zigbee2mqtt/lamp/set") + fleet.stateOf("homeassistant/light/lamp/config"),
                 "absentabsent");
        fleet.publish("zigbee2mqtt/lamp", seen(fleet, 1s));
        QCOMPARE(fleet.incidents().size(), 0);
    }

    void aBridgesCacheBringsNobodyBack()
    {
        JudgedFleet fleet;
        fleet.beat({"zigbee2mqtt/door"}, 1min, 7);
        QCOMPARE(fleet.pass(10min).size(), 1);
        fleet.publish("zigbee2mqtt/bridge/state", "online");
        fleet.publish("zigbee2mqtt/door/availability", "online");
        fleet.pass(5s);
        fleet.publish("zigbee2mqtt/door", "{}");
        QCOMPARE(fleet.stateOf("zigbee2mqtt/door"), "missing");
        fleet.publish("zigbee2mqtt/door", "{}");
        QCOMPARE(fleet.stateOf("zigbee2mqtt/door"), "active");
    }

    void theCacheForHomeAssistantBringsNobodyBack()
    {
        JudgedFleet fleet;
        fleet.replay("zigbee2mqtt/bridge/state", "online");
        fleet.publish("zigbee2mqtt/door", "{}");
        fleet.publish("zigbee2mqtt/door/availability", "offline");
        QCOMPARE(fleet.pass(10min).size(), 1);
        fleet.publish("homeassistant/status", "online");
        fleet.pass(30s);
        fleet.publish("zigbee2mqtt/door", "{}");
        fleet.publish("tele/plug/STATE", "{}");
        QCOMPARE(fleet.stateOf("zigbee2mqtt/door") + fleet.stateOf("tele/plug/STATE"), "missingactive");
        fleet.publish("zigbee2mqtt/door", "{}");
        QCOMPARE(fleet.stateOf("zigbee2mqtt/door"), "active");
    }

    void aBridgeThatKeepsSayingOnlineHidesNoDevice()
    {
        JudgedFleet fleet;
        for (int minute = 0; minute < 15; ++minute) {
            fleet.publish("ble/bridge/state", "online");
            QCOMPARE(fleet.beat({"ble/tag"}, 1min, 1), QStringList());
        }
        QCOMPARE(fleet.ttlOf("ble/tag"), "5m15s learned");
    }

    void aLastWillEndsItsDeviceAsOneIncident_data()
    {
        QTest::addColumn<QString>("device");
        QTest::addColumn<QByteArrayList>("will"); // its topic, and its words for online and offline
        QTest::addColumn<QByteArrayList>("data"); // two topics of its own, and one of a neighbour
        const auto row = [](const char* device, const QByteArrayList& will, const QByteArrayList& data) {
            QTest::newRow(device) << device << will << data;
        };
        row("mqtt.zigbee2mqtt.hall.lamp 1%2E5",
            {"zigbee2mqtt/hall/lamp 1.5/availability", "online", "{\"state\":\"offline\"}"},
            {"zigbee2mqtt/hall/lamp 1.5", "zigbee2mqtt/hall/lamp 1.5/action",
             "zigbee2mqtt/hall/lamp 1.5/plug"});
        row("mqtt.tele.plug", {"tele/plug/LWT", "Online", "Offline"},
            {"tele/plug/SENSOR", "stat/plug/POWER", "tele/plug2/SENSOR"});
        row("mqtt.node", {"node/status", "online", "offline"},
            {"node/sensor/t/state", "node/debug", "node2/debug"});
        row("mqtt.shellies.s1", {"shellies/s1/online", "true", "false"},
            {"shellies/s1/relay/0", "shellies/s1/input/0", "shellies/s2/relay/0"});
        row("mqtt.homie.5.car", {"homie/5/car/$state", "ready", "lost"},
            {"homie/5/car/a/b", "homie/5/car/a/c", "homie/5/van/a/b"});
    }

    void aLastWillEndsItsDeviceAsOneIncident()
    {
        QFETCH(QString, device);
        QFETCH(QByteArrayList, will);
        QFETCH(QByteArrayList, data);
        JudgedFleet fleet;
        fleet.publish(view(data[0]), "{}");
        fleet.replay(view(will[0]), view(will[1]));
        fleet.publish(view(data[1]), "ON");
        fleet.publish(view(data[2]), "{}");
        QCOMPARE(fleet.pass(1min), QStringList());
        QCOMPARE(fleet.ttlOf(view(will[0])), "endless availability");

        fleet.publish(view(will[0]), view(will[2]));
        QCOMPARE(fleet.stateOf(view(data[1])) + fleet.stateOf(view(data[2])), "missingactive");
        QCOMPARE(fleet.pass(1min), QStringList{device + ": 3 of 3 silent"});
        fleet.restartJudge(0s);
        fleet.replay(view(will[0]), view(will[2]));
        fleet.publish(view(will[0]), view(will[1]));
        QCOMPARE(fleet.pass(1min), QStringList{device + ": 3 back after 1m"});
        QCOMPARE(fleet.entry(mqtt::registerNameOf(view(data[1])))->value(), "\"ON\"");
    }

    void aDeviceWithManyTopicsIsDealtWithInSlices()
    {
        constexpr qint64 topics = 2500;
        JudgedFleet fleet;
        for (const QByteArray& topic : numbered("hub/", topics))
            fleet.judge().hear({view(topic), "1"}, fleet.now());
        fleet.submitSlice();
        const auto largestSlice = [&](std::string_view will) {
            fleet.judge().hear({"hub/status", will}, fleet.now());
            size_t largest = fleet.submitSlice();
            while (fleet.judge().isBusy())
                largest = std::max(largest, fleet.submitSlice());
            return largest;
        };
        QVERIFY(largestSlice("offline") < 1010);
        QCOMPARE(fleet.registry().counts().missing, topics + 1);
        QVERIFY(largestSlice("online") < 1010);
        QCOMPARE(fleet.registry().counts().active, topics + 1);

        // After a restart halfway, the broker's replay of the will ends the rest.
        fleet.judge().hear({"hub/status", "offline"}, fleet.now());
        fleet.submitSlice();
        QVERIFY(fleet.registry().counts().active > 0);
        fleet.restartJudge(0s);
        fleet.replay("hub/status", "offline");
        QCOMPARE(fleet.registry().counts().missing, topics + 1);
    }

    void aWillJoinsTheIncidentOfItsSilentDevice()
    {
        JudgedFleet fleet;
        fleet.replay("tele/plug/LWT", "Online");
        fleet.beat({"tele/plug/STATE"}, 1min, 7);
        QCOMPARE(fleet.pass(1h).size(), 1);
        fleet.publish("tele/plug/LWT", "Offline");
        fleet.pass(1min);
        QCOMPARE(fleet.incidents().size(), 1);
        QCOMPARE(fleet.incidents().first().count, 2);
    }

    void aWillThatCameWhileNobodyListenedCounts()
    {
        JudgedFleet fleet;
        fleet.publish("node/status", "online");
        fleet.restartJudge(1min);
        fleet.replay("node/status", "offline");
        QCOMPARE(fleet.stateOf("node/status"), "missing");
        fleet.pass(3min);
        QCOMPARE(fleet.incidents().size(), 1);
    }

    void dataOverrulesAStandingWill()
    {
        JudgedFleet fleet;
        fleet.publish("pump/status", "offline");
        fleet.publish("pump/flow");
        fleet.restartJudge(0s);
        fleet.replay("pump/status", "offline");
        QCOMPARE(fleet.pass(10min), QStringList());
        fleet.publish("pump/status", "offline");
        QCOMPARE(fleet.pass(1min), QStringList{"mqtt.pump: 2 of 2 silent"});
    }

    void aBridgeThatIsAwayBlamesNoDevice()
    {
        JudgedFleet fleet;
        fleet.replay("zigbee2mqtt/bridge/state", "online");
        fleet.beat({"zigbee2mqtt/a", "zigbee2mqtt/b", "tele/plug/STATE"}, 1min, 7);
        fleet.publish("zigbee2mqtt/bridge/state", "offline");
        QCOMPARE(fleet.pass(30min), QStringList{"mqtt.tele.plug.STATE: silent"});
        fleet.publish("zigbee2mqtt/bridge/state", "online");
        QCOMPARE(fleet.beat({"zigbee2mqtt/a"}, 1min, 10),
                 QStringList{
                     "mqtt.zigbee2mqtt.b: silent; regwatch itself could not listen for part of that time"});
    }

    void aTopicMayFallQuietWhileItsDeviceIsHeard()
    {
        JudgedFleet fleet;
        fleet.replay("washer/status", "online");
        fleet.publish("washer/binary_sensor/door/state");
        fleet.beat({"washer/sensor/uptime/state"}, 5min, 7);
        for (int round = 0; round < 3; ++round) {
            fleet.publish("washer/sensor/uptime/state");
            fleet.beat({"washer/sensor/power/state"}, 10s, 30);
        }
        QCOMPARE(fleet.ttlOf("washer/sensor/power/state"), "10m learned");
        QCOMPARE(fleet.beat({"washer/sensor/uptime/state"}, 5min, 20), QStringList());
        QCOMPARE(fleet.registry().counts().missing, 0);

        QCOMPARE(fleet.pass(6min).size(), 1);
        fleet.pass(30min);
        QCOMPARE(fleet.incidents().size(), 1);
        QCOMPARE(fleet.incidents().first().branch, "mqtt.washer");
        fleet.publish("washer/binary_sensor/door/state");
        QCOMPARE(fleet.incidents().size(), 0);
    }

    void neighboursDoNotCoverForEachOther()
    {
        JudgedFleet fleet;
        fleet.replay("gateway/LWT", "online");
        fleet.beat({"site/nodes/a", "site/nodes/b", "site/nodes/c", "gateway/ble/d", "gateway/ble/e"}, 1h, 6);
        fleet.beat({"site/nodes/b", "site/nodes/c", "gateway/ble/e"}, 1h, 3);
        fleet.beat({"site/nodes/c", "gateway/ble/e"}, 1h, 6);
        QByteArrayList branches;
        for (const Incident& incident : fleet.incidents())
            branches += incident.branch;
        std::ranges::sort(branches);
        QCOMPARE(branches.join(' '), "mqtt.gateway.ble.d mqtt.site.nodes.a mqtt.site.nodes.b");
    }

    void aNeighbourThatDiesSoonAfterIsToldAtOnce()
    {
        JudgedFleet fleet;
        fleet.beat({"nodes/a", "nodes/b", "nodes/c"}, 1min, 7);
        fleet.beat({"nodes/b", "nodes/c"}, 1min, 1);
        QCOMPARE(fleet.beat({"nodes/c"}, 1min, 4), QStringList{"mqtt.nodes.a: silent"});
        QCOMPARE(fleet.beat({"nodes/c"}, 1min, 1), QStringList{"mqtt.nodes.b: silent"});
    }

    void manyNeighboursThatDieTogetherMakeFewAlerts_data()
    {
        QTest::addColumn<int>("secondsApart");
        QTest::addColumn<int>("mostAlerts");
        QTest::newRow("in a quick wave") << 1 << 2;
        QTest::newRow("in a slow wave") << 60 << 4;
    }

    void manyNeighboursThatDieTogetherMakeFewAlerts()
    {
        QFETCH(int, secondsApart);
        QFETCH(int, mostAlerts);
        JudgedFleet fleet;
        for (int round = 0; round < 6; ++round) {
            for (const QByteArray& topic : numbered("nodes/", 40))
                fleet.beat({view(topic)}, 1s * secondsApart, 1);
        }
        const QStringList alerts = fleet.pass(10min + 250s * secondsApart);
        QVERIFY2(alerts.size() <= mostAlerts, qPrintable(alerts.join('\n')));
        QCOMPARE(fleet.incidents().size(), 1);
        QCOMPARE(fleet.incidents().first().count, 40);
    }

    void aGatewayThatReturnsBringsNoDeadSensorBack()
    {
        JudgedFleet fleet;
        fleet.publish("gateway/LWT", "online");
        fleet.beat({"gateway/ble/d", "gateway/ble/e"}, 1min, 7);
        QCOMPARE(fleet.beat({"gateway/ble/e"}, 1min, 7), QStringList{"mqtt.gateway.ble.d: silent"});
        fleet.publish("gateway/LWT", "offline");
        fleet.publish("gateway/LWT", "online");
        QCOMPARE(fleet.stateOf("gateway/ble/d") + fleet.stateOf("gateway/ble/e"), "missingactive");
    }

    void aSleeperIsJudgedByItsWakingAlone()
    {
        JudgedFleet fleet;
        fleet.publish("homie/5/lamp/$state", "ready");
        fleet.beat({"homie/5/lamp/a/b"}, 1min, 7);
        fleet.publish("homie/5/lamp/$state", "sleeping");
        for (int round = 0; round < 7; ++round) {
            fleet.publish("homie/5/probe/$state", "ready");
            fleet.beat({"homie/5/probe/a/b"}, 2s, 1);
            fleet.publish("homie/5/probe/$state", "sleeping");
            QCOMPARE(fleet.pass(5min), QStringList());
        }
        QCOMPARE(fleet.pass(30min), QStringList{"mqtt.homie.5.probe.a.b: silent"});
    }

    void aDeletedTopicIsWithdrawn()
    {
        JudgedFleet fleet;
        fleet.beat({"zigbee2mqtt/old"}, 1min, 7);
        fleet.replay("junk");
        for (const char* topic : {"zigbee2mqtt/old", "junk", "script/alive"})
            fleet.publish(topic, "");
        QCOMPARE(fleet.stateOf("zigbee2mqtt/old") + fleet.stateOf("junk") + fleet.stateOf("script/alive"),
                 "absentabsentactive");
    }

    void clearingADeadDeviceAwayIsNoSignOfLife()
    {
        JudgedFleet fleet({.ttls = {{{}, 1min}}});
        fleet.publish("node/sensor/t/state");
        fleet.publish("node/status", "offline");
        fleet.publish("script/alive", "");
        QCOMPARE(fleet.pass(2min).size(), 2);
        for (const char* topic : {"node/sensor/t/state", "node/status", "script/alive"})
            fleet.publish(topic, "");
        QCOMPARE(fleet.stateOf("script/alive"), "active");
        QCOMPARE(fleet.entry("mqtt.node.sensor.t.state")->state, State::Expired);
        QCOMPARE(fleet.incidents().size(), 0);
    }
};

REGWATCH_TEST(MqttLife)
#include "life_test.moc"
