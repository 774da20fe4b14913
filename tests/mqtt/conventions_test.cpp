#include "core/base/limits.h"
#include "core/base/names.h"
#include "core/mqtt/broker.h"
#include "core/mqtt/conventions.h"
#include "tests/support/error_message.h"
#include "tests/support/test_suite.h"

using namespace regwatch;
using namespace regwatch::mqtt;
using namespace std::string_view_literals;

class MqttConventions : public QObject {
    Q_OBJECT

    static std::string asJson(std::string text)
    {
        std::ranges::replace(text, '\'', '"');
        return text;
    }

private slots:
    void topicsBecomeNames()
    {
        const QList<std::pair<std::string_view, QByteArray>> cases{{"a/b c/d.e", "mqtt.a.b c.d%2Ee"},
                                                                   {"50%/Küche°", "mqtt.50%25.Küche°"},
                                                                   {"/a//", "mqtt..a.."},
                                                                   {"a\t\x7f\u0085", "mqtt.a%09%7F%C2%85"}};
        for (const auto& [topic, name] : cases) {
            QCOMPARE(registerNameOf(topic), name);
            checkName(view(name));
        }
    }

    void payloadsBecomeValues()
    {
        const std::string large(limits::MiB, '1');
        const std::string quotes(limits::MiB * 3 / 4, '"');
        const QList<std::pair<std::string_view, QByteArray>> cases{{"21.50\n", "21.50"},
                                                                   {"21.5\0"sv, "21.5"},
                                                                   {"ON", "\"ON\""},
                                                                   {"\x01\x02", "\"(2 bytes, binary)\""},
                                                                   {"\xff\xd8\xff", "\"(3 bytes, binary)\""},
                                                                   {large, "\"(1048576 bytes, too large)\""},
                                                                   {quotes, "\"(786432 bytes, too large)\""}};
        for (const auto& [payload, value] : cases)
            QCOMPARE(Publication("t", payload).value, value);
    }

    void lastSeenHasSeveralForms()
    {
        const auto read = [](const std::string& field) {
            return Publication("t", asJson("{'a':[],'last_seen':" + field + "}"))
                       .lastSeen.time_since_epoch() /
                   1s;
        };
        for (const char* form :
             {"'2027-01-15T08:00:00.000Z'", "'2027-01-15T09:00:00+01:00'", "1800000000000", "1800000000"})
            QCOMPARE(read(form), 1'800'000'000);
        for (const char* noDate : {"'yesterday'", "null", "12", "1e999", "{}"})
            QCOMPARE(read(noDate), 0);
    }

    void eachFleetsTopicsHaveTheirMeaning()
    {
        using enum Purpose;
        const QList<std::tuple<std::string_view, Purpose, QString>> cases{
            {"zigbee2mqtt/hall/lamp 1.5", Data, "zigbee2mqtt/hall/lamp 1.5"},
            {"zigbee2mqtt/hall/lamp/availability", Availability, "zigbee2mqtt/hall/lamp"},
            {"zigbee2mqtt/bridge/state", Bridge, "zigbee2mqtt"},
            {"home/z2m/bridge/state", Bridge, "home/z2m"},
            {"zigbee2mqtt/settee", Data, "zigbee2mqtt/settee"},
            {"tele/plug/SENSOR", Data, "tele/plug"},
            {"stat/plug/POWER1", Data, "tele/plug"},
            {"tele/plug/LWT", Availability, "tele/plug"},
            {"home/stat/plug/RESULT", Data, "home/tele/plug"},
            {"plug/stat/POWER", Data, "plug"},
            {"plug/tele/LWT", Availability, "plug"},
            {"node/status", Availability, "node"},
            {"shellies/shelly1-A4/relay/0/power", Data, "shellies/shelly1-A4"},
            {"shellies/shelly1-A4/online", Availability, "shellies/shelly1-A4"},
            {"shellyplus1-a4/events/rpc", Data, "shellyplus1-a4"},
            {"shellyplus1-a4/status/switch:0", Data, "shellyplus1-a4"},
            {"homie/5/car/engine/speed", Data, "homie/5/car"},
            {"homie/car/$stats/uptime", Data, "homie/car"},
            {"homie/5/car/$state", Availability, "homie/5/car"},
            {"homeassistant/sensor/node/temp/config", Discovery, ""},
            {"homeassistant/status", Availability, "homeassistant/status"},
            {"site/stat/node1", Data, ""},
            {"river/bridge/strain", Data, ""}};
        for (const auto& [topic, purpose, device] : cases) {
            const Meaning meaning = meaningOf({topic, "{}"});
            QVERIFY2(meaning.purpose == purpose, topic.data());
            QCOMPARE(toString(meaning.device), device);
        }
        for (const char* topic :
             {"zigbee2mqtt/lamp/set", "zigbee2mqtt/a/b/get", "zigbee2mqtt/lamp/set/brightness",
              "zigbee2mqtt/bridge/devices", "z2m/bridge/response/permit_join", "cmnd/plug/POWER",
              "plug/cmnd/POWER", "node/switch/fan/command", "shellies/command", "shellies/announce",
              "shellyplus1-a4/rpc", "shellyplus1-a4/command/switch:0", "homie/5/car/lights/power/set",
              "homie/5/car/$description", "tasmota/discovery/A4/config", "esphome/discover/node"})
            QVERIFY2(meaningOf({topic, "{}"}).purpose == Ignored, topic);
    }

    void eachFleetHasItsWordsForPresence()
    {
        using enum Presence;
        const QList<std::tuple<std::string_view, std::string, Presence>> cases{
            {"a/availability", "{'state':'offline'}", Offline},
            {"a/availability", "online", Online},
            {"tele/a/LWT", "Offline\r\n", Offline},
            {"a/online", "false", Offline},
            {"a/status", "false", Unknown},
            {"a/status", "ready", Unknown},
            {"a/$state", "ready", Online},
            {"a/$state", "sleeping", Sleeping},
            {"a/$state", "lost", Offline}};
        for (const auto& [topic, payload, presence] : cases)
            QCOMPARE(presenceIn({topic, asJson(payload)}), presence);
    }

    void discoveryDeclaresTtls()
    {
        using Ttls = std::map<std::string, Duration>;
        const QList<std::pair<std::string, Ttls>> cases{
            {"{'state_topic':'a/b','expire_after':90}", {{"a/b", 90s}}},
            {"{'~':'a','stat_t':'~/b','exp_aft':'90'}", {{"a/b", 90s}}},
            {"{'stat_t':'a','cmps':{'x':{'exp_aft':60},'y':{'exp_aft':30},'z':{'stat_t':'b','exp_aft':5}}}",
             {{"a", 30s}, {"b", 5s}}},
            {"{'stat_t':'a','exp_aft':0}", {}},
            {"{'stat_t':'a','exp_aft':1e300}", {}},
            {"{'stat_t':'a'", {}}};
        for (const auto& [payload, ttls] : cases)
            QVERIFY2(declaredTtls({"homeassistant/x/config", asJson(payload)}) == ttls, payload.c_str());
    }

    void brokersAreWrittenInSeveralWays()
    {
        const QList<std::pair<QByteArray, QString>> cases{{"hub", "mqtt://hub:1883"},
                                                          {" hub:1884\n", "mqtt://hub:1884"},
                                                          {"MQTTS://Hub/", "mqtts://hub:8883"},
                                                          {"[::1]:9", "mqtt://[::1]:9"}};
        for (const auto& [typed, url] : cases)
            QCOMPARE(Broker::of({typed}).url(), url);
        const Broker broker = Broker::of({.url = "mqtt://a%40b:p@/#:%25@hub", .password = "other"});
        QCOMPARE(broker.user + ' ' + broker.password + ' ' + broker.host, "a@b p@/#:% hub");
        QCOMPARE(Broker::of({.url = "ada@hub", .password = "other"}).password, "other");

        for (const char* wrong : {"ws://ada:s3cret@hub", "mqtt://ada:s3cret", "hub:0", "hub:70000",
                                  "hub/s3cret", "mqtt://", ":s3cret@hub"}) {
            const QString message = test::errorMessage([&] { Broker::of({wrong}); });
            REGWATCH_CONTAINS(message, "write the broker as");
            QVERIFY(!message.contains("s3cret"));
        }
    }
};

REGWATCH_TEST(MqttConventions)
#include "conventions_test.moc"
