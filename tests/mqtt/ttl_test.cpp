#include "tests/mqtt/judged_fleet.h"
#include "tests/support/error_message.h"
#include "tests/support/test_suite.h"

using namespace regwatch;
using namespace regwatch::test;

/// Where TTLs come from, and what is kept of a topic for how long.
class MqttTtl : public QObject {
    Q_OBJECT

private slots:
    void configuredComesBeforeDeclaredBeforeLearned()
    {
        JudgedFleet fleet;
        fleet.publish("a/b");
        QCOMPARE(fleet.ttlOf("a/b"), "endless unwatched");
        fleet.beat({"a/b"}, 1min, 6);
        QCOMPARE(fleet.ttlOf("a/b"), "5m15s learned");
        fleet.replay("homeassistant/sensor/b/config", "{\"stat_t\":\"a/b\",\"exp_aft\":90}");
        QCOMPARE(fleet.ttlOf("a/b"), "1m30s declared");
        fleet.configure({.url = "u", .ttls = {{{{"other"}}, 1s}, {{{"mqtt.a.*"}}, 2h}, {{}, 3h}}});
        fleet.pass(1s);
        QCOMPARE(fleet.ttlOf("a/b"), "2h configured");

        fleet.configure({.url = "u", .minTtl = 10min});
        fleet.restartJudge(0s);
        fleet.pass(1s);
        QCOMPARE(fleet.ttlOf("a/b"), "1m30s declared");
        fleet.publish("homeassistant/sensor/b/config", "");
        QCOMPARE(fleet.ttlOf("a/b"), "10m learned");
    }

    void aTopicSaysIfNothingWouldTellOfItsDeath()
    {
        JudgedFleet fleet;
        for (const char* topic : {"hub/button", "hub/ble/tag", "zigbee2mqtt/door"})
            fleet.publish(topic, "{}");
        QCOMPARE(fleet.ttlOf("hub/button"), "endless unwatched");

        fleet.replay("hub/status", "online");
        fleet.pass(10s);
        QCOMPARE(fleet.ttlOf("hub/button"), "endless last_will");
        QCOMPARE(fleet.ttlOf("hub/ble/tag"), "endless unwatched"); // it can die behind a gateway that lives
        QCOMPARE(fleet.ttlOf("zigbee2mqtt/door"), "endless unwatched");

        fleet.publish("hub/status", "");
        fleet.pass(10s);
        QCOMPARE(fleet.ttlOf("hub/button"), "endless unwatched");
    }

    void aGivenTtlIsTheTopicsOwn()
    {
        JudgedFleet fleet;
        fleet.replay("homeassistant/sensor/t/config", "{\"stat_t\":\"tele/plug/SENSOR\",\"exp_aft\":90}");
        QCOMPARE(fleet.stateOf("tele/plug/SENSOR"), "absent");
        fleet.publish("tele/plug/SENSOR");
        QCOMPARE(fleet.beat({"tele/plug/STATE"}, 30s, 10), QStringList{"mqtt.tele.plug.SENSOR: silent"});
        fleet.configure({.url = "u", .ttls = {{{}, 2h}}});
        fleet.pass(1s);
        QCOMPARE(fleet.stateOf("tele/plug/SENSOR"), "missing");
    }

    void whatIsLearnedSurvivesAndIsSeldomWritten()
    {
        JudgedFleet fleet;
        fleet.beat({"tele/plug/STATE"}, 1min, 6);
        const qint64 written = fleet.recordsWritten();
        fleet.beat({"tele/plug/STATE"}, 61s, 100);
        fleet.restartJudge(1min);
        fleet.beat({"tele/plug/STATE"}, 1min, 3);
        QCOMPARE(fleet.ttlOf("tele/plug/STATE"), "5m15s learned");
        QCOMPARE(fleet.recordsWritten(), written);
    }

    void blindSpotsUnlearnNothing()
    {
        JudgedFleet fleet;
        fleet.replay("zigbee2mqtt/bridge/state", "online");
        fleet.beat({"zigbee2mqtt/a"}, 1min, 6);
        for (int outage = 0; outage < 2; ++outage) {
            fleet.publish("zigbee2mqtt/bridge/state", "offline");
            fleet.pass(10min);
            fleet.replay("zigbee2mqtt/bridge/state", "online");
            fleet.publish("zigbee2mqtt/a", "{}");
        }
        QCOMPARE(fleet.ttlOf("zigbee2mqtt/a"), "5m15s learned");
    }

    void slowLearningGoesOnOverRestarts()
    {
        JudgedFleet fleet;
        for (int day = 0; day < 6; ++day) {
            fleet.publish("backup/done");
            fleet.restartJudge(24h);
        }
        QCOMPARE(fleet.ttlOf("backup/done"), "126h learned");
    }

    void topicsThatAreGivenUpRaiseNoAlert()
    {
        JudgedFleet fleet;
        fleet.beat({"a/x", "b/x"}, 1min, 7);
        fleet.configure({.url = "u", .topics = {"a/#"}});
        QCOMPARE(fleet.beat({"a/x"}, 1min, 10), QStringList());
        QCOMPARE(fleet.stateOf("b/x"), "absent");
        fleet.configure({});
        QCOMPARE(fleet.pass(10min), QStringList());
        QVERIFY(fleet.registry().documents(mqtt::Judge::recordPrefix).empty());
    }

    void removingARegisterForgetsItsRhythm()
    {
        JudgedFleet fleet;
        fleet.beat({"a/x"}, 1min, 7);
        fleet.apply(Action::Kind::Remove, {"mqtt.a.x"});
        fleet.pass(20s);
        fleet.publish("a/x");
        QCOMPARE(fleet.ttlOf("a/x"), "endless unwatched");
    }

    void onlineOutlastsAMonthAndALoneButtonDoesNot()
    {
        JudgedFleet fleet;
        fleet.publish("node/status", "online");
        fleet.publish("node/button");
        fleet.publish("bell");
        fleet.stall(31 * 24h);
        QCOMPARE(fleet.pass(1min), QStringList());
        QCOMPARE(fleet.stateOf("node/status") + fleet.stateOf("node/button") + fleet.stateOf("bell"),
                 "activeactiveabsent");
    }

    void aFloodIsBoundedAndPasses()
    {
        JudgedFleet fleet({}, 100);
        fleet.beat({"real"}, 1min, 7);
        for (const QByteArray& topic : numbered("reply/", 300))
            fleet.publish(view(topic));
        QCOMPARE(fleet.registry().counts().active, 100);
        REGWATCH_CONTAINS(fleet.judge().shortfall(fleet.now().time),
                          "at most 100 topics, and has no room for \"reply/99\"");
        QCOMPARE(fleet.beat({"real"}, 1min, 11), QStringList());
        QCOMPARE(fleet.judge().shortfall(fleet.now().time), QString());
        fleet.publish("new");
        QCOMPARE(fleet.stateOf("new"), "active");

        fleet.publish(std::string(400, '.'));
        REGWATCH_CONTAINS(fleet.judge().shortfall(fleet.now().time), "longer than 1024 bytes");
    }

    void everyMessageOfABatchIsWritten()
    {
        JudgedFleet fleet;
        for (const char* value : {"1", "2", "3"})
            fleet.judge().hear({"a", value}, fleet.now());
        fleet.publish("a", "4");
        QCOMPARE(fleet.service().status().updates, 4);
        QCOMPARE(fleet.entry("mqtt.a")->value(), "4");
    }
};

REGWATCH_TEST(MqttTtl)
#include "ttl_test.moc"
