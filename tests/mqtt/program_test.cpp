#include "tests/cli/command.h"
#include "tests/mqtt/mosquitto_process.h"
#include "tests/support/error_message.h"
#include "tests/support/raw_client.h"
#include "tests/support/redis_process.h"
#include "tests/support/test_suite.h"
#include "tests/support/waiting.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QScopeGuard>

using namespace regwatch;
using namespace regwatch::test;

/// The program itself, with a real broker.
class MqttProgram : public QObject {
    Q_OBJECT

    static QString valueOf(const ServerProcess& server, const QByteArray& name)
    {
        const QJsonDocument reply =
            QJsonDocument::fromJson(RawClient(server.url()).get("/consumer?names=" + name).body);
        return reply["registers"][QString(name)]["value"].toVariant().toString();
    }

    /// Leaves out those of the server's stalls, which a busy machine causes.
    static QString incidentsOf(const ServerProcess& server, const QByteArray& state = "open")
    {
        QStringList found;
        const QByteArray body = RawClient(server.url()).get("/incidents?state=" + state).body;
        for (const QJsonValue incident : QJsonDocument::fromJson(body)["incidents"].toArray()) {
            if (incident["trouble"] != "stalled")
                found += incident[incident["kind"] == "server" ? "trouble" : "branch"].toString();
        }
        return found.join(' ');
    }

    static int configure(const ServerProcess& server, const QString& toml)
    {
        return RawClient(server.url()).request("PUT", "/operator/config", toml.toUtf8()).status;
    }

private slots:
    void aDeviceThatDiesIsOneIncident()
    {
        const MosquittoProcess broker;
        broker.publish("node/status", "online", true);
        ServerProcess server(
            {"--store", "memory", "--alert-window", "50ms", "--mqtt", "127.0.0.1:" + broker.port()});
        REGWATCH_AWAIT(valueOf(server, "mqtt.node.status"), "online");
        QProcess device;
        device.start("mosquitto_sub", broker.clientArguments()
                                          << "-t" << "node/command" << "--will-topic"
                                          << "node/status" << "--will-payload" << "offline");
        REGWATCH_AWAIT(broker.subscriptions(), 2);
        broker.publish("node/sensor/t/state", "21.5");
        REGWATCH_AWAIT(valueOf(server, "mqtt.node.sensor.t.state"), "21.5");

        device.kill();
        device.waitForFinished();
        REGWATCH_AWAIT(valueOf(server, "mqtt.node.sensor.t.state"), "");
        REGWATCH_CONTAINS(RawClient(server.url()).get("/events?type=expired").body, "\"cause\":\"offline\"");
        broker.publish("node/status", "online", true);
        REGWATCH_AWAIT(valueOf(server, "mqtt.node.sensor.t.state"), "21.5");

        QCOMPARE(server.stop(), 0);
        REGWATCH_AWAIT_TRUE(broker.log().contains("Received DISCONNECT from regwatch"));
        QVERIFY(!broker.log().contains("Received PUBLISH from regwatch"));
        QCOMPARE(broker.log().count("Will message specified"), 1);
    }

    void aTopicThatNothingWatchesIsListedAsThat()
    {
        const MosquittoProcess broker;
        ServerProcess server({"--store", "memory", "--mqtt", broker.url()});
        REGWATCH_AWAIT(broker.subscriptions(), 1);
        broker.publish("bell", "1");
        REGWATCH_AWAIT(valueOf(server, "mqtt.bell"), "1");
        REGWATCH_CONTAINS(test::Command(server.url(), {"list", "--format", "table"}).outcome(),
                          "live,unwatched");
    }

    void aBrokerThatIsAwayIsTheOnlyIncident()
    {
        MosquittoProcess broker;
        ServerProcess server({"--store", "memory", "--alert-window", "50ms", "--mqtt", broker.url()});
        QCOMPARE(configure(server, "[[mqtt.ttl]]\nmatch = 'mqtt.a'\nttl = '1h'\n"), 200);
        REGWATCH_AWAIT(broker.subscriptions(), 1);
        broker.publish("a", "1");
        REGWATCH_AWAIT(valueOf(server, "mqtt.a"), "1");
        broker.kill();
        REGWATCH_AWAIT(incidentsOf(server), "broker_away");

        QCOMPARE(configure(server, "[[mqtt.ttl]]\nmatch = 'mqtt.a'\nttl = '1ms'\n"), 200);
        REGWATCH_AWAIT(valueOf(server, "mqtt.a"), "");
        REGWATCH_AWAIT_TRUE(server.log().contains("regwatch cannot hear " + broker.url()));
        QCOMPARE(incidentsOf(server), "broker_away");
        broker.start();
        REGWATCH_AWAIT(incidentsOf(server), "mqtt.a");
    }

    void aStartWithoutTheFlagBlamesNoDevice()
    {
        const MosquittoProcess broker;
        ServerProcess server({"--mqtt", broker.url()});
        REGWATCH_AWAIT(broker.subscriptions(), 1);
        broker.publish("a", "1");
        REGWATCH_AWAIT(valueOf(server, "mqtt.a"), "1");
        QCOMPARE(server.stop(), 0);

        QVERIFY(server.start({"--alert-window", "50ms"}));
        REGWATCH_AWAIT_TRUE(server.log().contains("its devices are not judged (no broker is set"));
        QCOMPARE(configure(server, "[[mqtt.ttl]]\nmatch = 'mqtt.a'\nttl = '1ms'\n"), 200);
        REGWATCH_AWAIT_TRUE(server.hasBlindExpiry());
        QCOMPARE(test::Command(server.url(), {"remove", "--prefix", "mqtt"}).wait(), 0);
        REGWATCH_AWAIT_TRUE(!incidentsOf(server).contains("broker_away"));
    }

    void aBridgeThatIsAwayIsAnIncident()
    {
        const MosquittoProcess broker;
        broker.publish("zigbee2mqtt/bridge/state", "online", true);
        ServerProcess server({"--store", "memory", "--alert-window", "50ms", "--mqtt", broker.url()});
        REGWATCH_AWAIT(valueOf(server, "mqtt.zigbee2mqtt.bridge.state"), "online");
        broker.publish("zigbee2mqtt/bridge/state", "offline", true);
        REGWATCH_AWAIT(incidentsOf(server), "broker_away");
        REGWATCH_AWAIT_TRUE(server.log().contains("regwatch cannot hear mqtt.zigbee2mqtt"));
        broker.publish("zigbee2mqtt/bridge/state", "online", true);
        REGWATCH_AWAIT(incidentsOf(server), "");
    }

    void theConfigurationNeedsNoRestartAndShowsNoPassword()
    {
        const MosquittoProcess broker(MosquittoProcess::Password);
        broker.publish("a/status", "online", true);
        broker.publish("b/status", "online", true);
        ServerProcess server({"--store", "memory", "--alert-window", "50ms", "--log-level", "debug"});
        REGWATCH_CONTAINS(test::Command(server.url(), {"config", "test-mqtt"}).outcome(),
                          "no broker is configured");
        QCOMPARE(configure(server, "[mqtt]\nurl = 'mqtt://ada:s3cret@127.0.0.1:" + broker.port() + "'\n"),
                 200);
        REGWATCH_AWAIT(incidentsOf(server), "broker_away");
        REGWATCH_CONTAINS(test::Command(server.url(), {"config", "test-mqtt"}).outcome(),
                          "refuses the user or password\nexit 1");

        const QString right = "[mqtt]\nurl = '" + broker.url() + "'\nuser = 'ada'\npassword = '" +
                              MosquittoProcess::password + "'\n";
        QCOMPARE(configure(server, right + "topics = ['a/#']\n"), 200);
        REGWATCH_AWAIT(valueOf(server, "mqtt.a.status"), "online");
        REGWATCH_CONTAINS(test::Command(server.url(), {"config", "test-mqtt"}).outcome(),
                          "Subscribed to " + broker.url());
        QCOMPARE(configure(server, right + "topics = ['b/#']\n"), 200);
        REGWATCH_AWAIT(valueOf(server, "mqtt.a.status") + '|' + valueOf(server, "mqtt.b.status"), "|online");

        RawClient client(server.url());
        QVERIFY(!(server.log() + client.get("/stats").body + client.get("/incidents?state=all").body)
                     .contains("s3cret"));
    }

    void theFlagTakesAPasswordFromTheEnvironmentAndACaFile()
    {
        const MosquittoProcess broker(MosquittoProcess::Password | MosquittoProcess::Tls);
        broker.publish("a/status", "online", true);
        qputenv("REGWATCH_MQTT_PASSWORD", MosquittoProcess::password);
        const auto unset = qScopeGuard([] { qunsetenv("REGWATCH_MQTT_PASSWORD"); });
        const QString url = "mqtts://ada@localhost:" + broker.port();
        const ServerProcess server(
            {"--store", "memory", "--mqtt", url, "--mqtt-ca", broker.certificateFile()});
        REGWATCH_AWAIT(valueOf(server, "mqtt.a.status"), "online");

        const QStringList flags{"--no-gui", "--store", "memory", "--listen", "127.0.0.1:0", "--mqtt"};
        REGWATCH_CONTAINS(test::Command({}, flags + QStringList{broker.url()}).outcome(),
                          "--mqtt: a password needs a user");
        REGWATCH_CONTAINS(
            test::Command({}, flags + QStringList{url, "--mqtt-ca", server.home() + "/none"}).outcome(),
            "--mqtt-ca: cannot read");
    }

    void oneServerSubscribesAndAnotherTakesOver()
    {
        const MosquittoProcess broker;
        const RedisProcess redis;
        ServerProcess first({"--store", redis.url(), "--mqtt", broker.url()});
        REGWATCH_AWAIT_TRUE(broker.subscriptions() > 0);
        ServerProcess second({"--store", redis.url(), "--mqtt", broker.url()});
        // Under load the lead can change by itself, and a message then goes unheard.
        const auto hears = [&](const ServerProcess& server, const QString& topic, const QString& value) {
            broker.publish(topic, value);
            return valueOf(server, "mqtt." + topic.toUtf8().replace('/', '.')) == value;
        };
        REGWATCH_AWAIT_TRUE(hears(second, "tele/plug/SENSOR", "1"));
        const auto connected = [&] {
            return broker.log().count("Sending CONNACK to regwatch") -
                   broker.log().count("DISCONNECT from regwatch");
        };
        REGWATCH_AWAIT(connected(), 1);

        first.kill();
        REGWATCH_AWAIT_TRUE(hears(second, "other", "2"));
        broker.publish("tele/plug/LWT", "Offline", true);
        REGWATCH_AWAIT(valueOf(second, "mqtt.tele.plug.SENSOR"), "");
    }
};

REGWATCH_TEST(MqttProgram)
#include "program_test.moc"
