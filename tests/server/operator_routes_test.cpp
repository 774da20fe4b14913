#include "tests/server/served_registry.h"
#include "tests/support/error_message.h"
#include "tests/support/test_suite.h"

#include <QTemporaryFile>

using namespace regwatch::test;

class OperatorRoutesTest : public QObject {
    Q_OBJECT

private slots:
    void pollersSeeEachActionAndEachIsAnEvent()
    {
        const ServedRegistry server;
        const auto seenAfter = [&](const QByteArray& action, const QByteArray& body) {
            const auto poll = server.startPoll("/consumer?name=s.a&wait=5m");
            const QByteArray count = server.operate(action, body);
            return count + poll->read().body;
        };
        const auto once = [](const QByteArray& members) { return R"({"count":1})" + registers(members); };
        QCOMPARE(seenAfter("set", R"({"names":["s.a"],"value":1,"ttl":"1h"})"), once(R"("s.a":{"value":1})"));
        QCOMPARE(seenAfter("hold", R"({"prefix":"s","value":9,"for":"1h"})"), once(R"("s.a":{"value":9})"));
        server.provide(R"("s.a":{"value":2,"ttl":"1h"},"s2.a":{"value":2,"ttl":"1h"})");
        QCOMPARE(server.get("/consumer?name=s.a"), registers(R"("s.a":{"value":9})"));
        QCOMPARE(seenAfter("release", R"({"prefix":"s"})"), once(R"("s.a":{"value":2})"));
        server.operate("request", R"({"names":["s.a"],"value":3})");
        QCOMPARE(server.get("/provider"), registers(R"("s.a":{"value":3})"));
        QCOMPARE(seenAfter("expire", R"({"prefix":"s"})"), once(""));
        QCOMPARE(server.operate("remove", R"({"prefix":"s"})"), R"({"count":1})");
        QCOMPARE(server.events("prefix=s"),
                 "created s.a, set s.a, held s.a, released s.a, requested s.a, expired s.a, removed s.a");
        QCOMPARE(server.get("/consumer"), registers(R"("s2.a":{"value":2})"));
    }

    void listsASnapshotAndThenDeltas()
    {
        const ServedRegistry server;
        server.provide(R"("a":{"value":1,"ttl":"1h"},"b":{"value":2,"ttl":"1h"})");
        const QJsonObject snapshot = server.getJson("/operator/registers");
        QVERIFY(snapshot["reset"].toBool());
        QCOMPARE(snapshot["registers"].toArray().size(), 2);
        QCOMPARE(snapshot["registers"][0]["ttl_ms"].toInt(), 3'600'000);
        const auto poll =
            server.startPoll("/operator/registers?wait=5m&since=" + snapshot["cursor"].toString().toUtf8());
        server.operate("expire", R"({"names":["b"]})");
        const QJsonObject delta = jsonOf(poll->read().body);
        QVERIFY(!delta["reset"].toBool());
        QCOMPARE(delta["registers"].toArray().size(), 1);
        QCOMPARE(delta["registers"][0]["state"].toString(), "expired");
        QCOMPARE(delta["registers"][0]["value"].toInt(), 2);
    }

    void theMissingListOutlastsTheGracePeriod()
    {
        const ServedRegistry server({"--grace", "1ms"});
        server.provide(R"("a":{"value":7,"ttl":"1ms"})");
        QCOMPARE(server.events("type=removed&wait=5m"), "removed a");
        server.operate("mute", R"({"names":["a"],"for":"1h"})");
        const QJsonArray missing = server.getJson("/missing")["missing"].toArray();
        QCOMPARE(missing.size(), 1);
        QCOMPARE(missing[0]["value"].toInt(), 7);
        QVERIFY(missing[0]["muted"].toBool());
        QCOMPARE(server.operate("dismiss", R"({"prefix":""})"), R"({"count":1})");
        QCOMPARE(server.get("/missing"), R"({"missing":[]})");
    }

    void eachRouteNeedsItsRole()
    {
        QTemporaryFile tokens;
        QVERIFY(tokens.open());
        tokens.write(
            "viewer viewer-0123456789ab\ndevice device-0123456789ab\noperator operator-0123456789ab\n");
        tokens.close();
        const ServedRegistry server({"--tokens", tokens.fileName()});
        const auto as = [&](const QByteArray& role, const QByteArray& method, const QByteArray& target,
                            const QByteArray& body = {}) {
            return server.request(method, target, body, {"Authorization: Bearer " + role + "-0123456789ab"});
        };
        QCOMPARE(server.request("GET", "/healthz").status, 200);
        for (const char* target :
             {"/consumer", "/events", "/stats", "/metrics", "/missing", "/operator/registers"}) {
            QCOMPARE(server.request("GET", target).status, 401);
            QCOMPARE(as("viewer", "GET", target).status, 200);
        }
        const QByteArray session = registers(R"("s":{"value":1,"ttl":"1h","sliding":true})");
        QCOMPARE(as("viewer", "GET", "/provider").status, 403);
        QCOMPARE(as("viewer", "PUT", "/consumer", session).status, 403);
        QCOMPARE(as("viewer", "PUT", "/provider", session).status, 403);
        QCOMPARE(as("viewer", "DELETE", "/provider?name=s").status, 403);
        QCOMPARE(as("device", "PUT", "/provider", session).status, 204);

        QTest::qWait(20); // so that sliding would move the deadline
        QCOMPARE(as("viewer", "GET", "/consumer?name=s").status, 200);
        const QJsonObject row =
            jsonOf(as("viewer", "GET", "/operator/registers").body)["registers"].toArray().first().toObject();
        QCOMPARE(qRound64(row["remaining_ms"].toDouble() + row["since_created_ms"].toDouble()), 3'600'000);

        QCOMPARE(as("device", "POST", "/operator/expire", R"({"names":["s"]})").status, 403);
        QCOMPARE(as("operator", "POST", "/operator/expire", R"({"names":["s"]})").body, R"({"count":1})");
    }
};

REGWATCH_TEST(OperatorRoutesTest)
#include "operator_routes_test.moc"
