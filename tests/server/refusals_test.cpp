#include "tests/server/served_registry.h"
#include "tests/support/error_message.h"
#include "tests/support/test_suite.h"

#include <QTemporaryFile>

using namespace regwatch::test;

class RefusalsTest : public QObject {
    Q_OBJECT

    static QJsonArray refusals(const ServedRegistry& server)
    {
        return server.getJson("/refusals")["refusals"].toArray();
    }

    /// Each register's note on refused writes.
    static QStringList notes(const ServedRegistry& server)
    {
        QStringList found;
        for (const QJsonValue row : server.getJson("/operator/registers")["registers"].toArray())
            found << row["refusal"].toString();
        return found;
    }

private slots:
    void aRefusedGatewayDoesNotLookDead()
    {
        ServedRegistry server({"--alert-window", "500ms"});
        server.operate("mute", R"({"prefix":"gw","for":"1h"})"); // so that the alert waits for the refusals
        QCOMPARE(server.provide(R"("gw.ok":{"value":1,"ttl":"1ms"},"gw.bad":{"value":1,"ttl":"1ms"})"), 204);
        QTRY_COMPARE(server.getJson("/stats")["missing"].toInt(), 2);
        const QByteArray body =
            registers(R"("gw.bad":{"value":nan},"gw.ok":{"value":1},"gw.new":{"value":1})");
        for (int round = 0; round < 3; ++round)
            REGWATCH_CONTAINS(errorOf(server.request("PUT", "/provider", body)),
                              QRegularExpression("^400 .*send null"));

        const QString cause = "value: invalid JSON: JSON has no NaN or infinity; send null instead";
        QJsonObject latest = refusals(server).first().toObject();
        QVERIFY(QDateTime::fromString(latest.take("time").toString(), Qt::ISODate).isValid());
        QCOMPARE(latest, QJsonObject({{"from", "127.0.0.1"},
                                      {"request", "PUT /provider"},
                                      {"status", 400},
                                      {"cause", cause},
                                      {"register", "gw.bad"},
                                      {"registers", 3}}));
        QCOMPARE(server.getJson("/stats")["refused"].toInt(), 3);
        REGWATCH_CONTAINS(server.get("/metrics"), "\nregwatch_refused_total{status=\"400\"} 3\n");
        const QString note = "400 from 127.0.0.1: " + cause;
        QTRY_COMPARE(notes(server), QStringList({note, note}));
        QCOMPARE(server.getJson("/missing")["missing"][0]["refusal"].toString(), note);
        server.operate("unmute", R"({"prefix":"gw"})");
        QTRY_VERIFY(server.process().log().contains("gw: 2 of 2 silent; writes were refused (" + note));
        QCOMPARE(server.process().log().count("Request refused: status=400 from=127.0.0.1"), 1);

        QCOMPARE(server.provide(R"("gw.ok":{"value":1,"ttl":"1h"})"), 204);
        QCOMPARE(notes(server), QStringList({"", note}));
    }

    void suggestsNullForEveryWayToSpellNoNumber()
    {
        const ServedRegistry server;
        for (const QByteArray value : {"nan", "NaN", "-nan", "inf", "-Infinity", "[1, INF]", R"({"t":nan})"})
            REGWATCH_CONTAINS(
                errorOf(server.request("PUT", "/provider", registers("\"a\":{\"value\":" + value + '}'))),
                "send null");
    }

    void tracesAWrongTokenToItsRegistersWhenEverTheBodyComes()
    {
        QTemporaryFile tokens;
        QVERIFY(tokens.open() && tokens.write("operator right name=ada\n") > 0 && tokens.flush());
        ServedRegistry server({"--tokens", tokens.fileName()});
        server.usualHeaders = {"Authorization: Bearer right"};
        server.provide(R"("a":{"value":1,"ttl":"1h"},"b":{"value":1,"ttl":"1h"})");

        server.request("PUT", "/provider", "{'registers': {'a': {'value': 1}}}",
                       {"Authorization: Bearer s3cret"});
        RawClient slow(server.url());
        const QByteArray body = registers(R"("b":{"value":1})");
        slow.send(slow.format("PUT", "/provider", body, {"X-Forwarded-For: 192.0.2.7"}).chopped(body.size()));
        QCOMPARE(slow.read().status, 401);
        slow.send(body);
        QTRY_VERIFY(!notes(server).contains(""));
        QCOMPARE(notes(server).first(), "401 from 127.0.0.1: the token is not valid");
        REGWATCH_CONTAINS(notes(server).last(), "401 from 192.0.2.7 via 127.0.0.1: a token is needed");

        server.request("PUT", "/provider", {}, {server.usualHeaders.first(), "Content-Length: 99999999"});
        const QJsonValue tooLarge = refusals(server).first();
        QCOMPARE(tooLarge["status"].toInt(), 413);
        QCOMPARE(tooLarge["by"].toString(), "ada");
        QCOMPARE(tooLarge["request"].toString(), "PUT /provider");
        QCOMPARE(refusals(server).size(), 3);
    }

    void keepsNoValueAndNoToken()
    {
        ServedRegistry server;
        const QByteArrayList members{R"("a":{"value":s3cret})", R"("a":"s3cret")",
                                     R"("a":{"value":1 "s3cret"})", R"("b":{"value":1,"metadata":"s3cret"})",
                                     R"("b":{"value":["s3cret":1]})"};
        for (const QByteArray& member : members)
            QCOMPARE(server.provide(member), 400);
        server.operate("set", R"({"names":["a"],"value":s3cret})");
        QCOMPARE(server.provide(R"("job":{"value":1,"ttl":"1h"})"), 204);
        server.get("/ping/job/s3cret/0");
        REGWATCH_AWAIT_TRUE(!notes(server).first().isEmpty());
        REGWATCH_CONTAINS(notes(server).first(), "/ping/job/…");
        for (const char* target : {"/provider?name=c&value=s3cret", "/provider&token=s3cret",
                                   "/x?token=s3cret", "/ping/job/s3cret", "/ping/job/0/s3cret"})
            server.get(target);
        server.request("DELETE", "/ping/job/s3cret");
        server.get("/ping/job/1?ttl=5");
        QCOMPARE(refusals(server).size(), 14);
        QCOMPARE(refusals(server).at(0)["request"], "GET /ping/job/1");
        QCOMPARE(refusals(server).at(1)["request"], "DELETE /ping/job/…");
        QVERIFY(!server.get("/refusals").contains("s3cret"));
        QCOMPARE(server.process().stop(), 0);
        QVERIFY(!server.process().log().contains("s3cret"));
    }

    void aTokenShowsNowhereWhereverItIsPut_data()
    {
        QTest::addColumn<QByteArray>("token");
        QTest::newRow("plain") << QByteArray("0s3cret1");
        QTest::newRow("Base64") << QByteArray("s3cret+s3cret/s3cret==");
        QTest::newRow("longer than a message quotes") << QByteArray("s3cret").repeated(22);
    }

    void aTokenShowsNowhereWhereverItIsPut()
    {
        QFETCH(QByteArray, token);
        QTemporaryFile tokens;
        QVERIFY(tokens.open() &&
                tokens.write("operator all\nviewer monitor\ndevice garage#8f3a9c77\ndevice " + token) > 0 &&
                tokens.flush());
        ServedRegistry server({"--tokens", tokens.fileName(), "--open", "--log-level", "debug"});
        QByteArray shown;
        const auto refuse = [&](const QByteArray& method, const QByteArray& target,
                                const QByteArray& body = {},
                                const QByteArrayList& headers = {"Authorization: Bearer all"}) {
            const RawResponse reply = server.request(method, target, body, headers);
            QVERIFY2(reply.status >= 400, target);
            shown += reply.body + server.request("GET", "/refusals", {}, {"Authorization: Bearer all"}).body;
        };
        for (const QByteArray& spelled :
             {token, token.toPercentEncoding(), token.toPercentEncoding().toLower()}) {
            for (QByteArray target : {"/ping/@", "/ping/@/0", "/ping/@/job", "/ping/job/@", "/ping/job@",
                                      "/ping/job/0/@", "/@/ping/job", "/provider/@", "/events?type=@",
                                      "/consumer?wait=@", "/incidents?from=@", "/history?name=a&points=@"})
                refuse("GET", target.replace('@', spelled), {}, {"Accept: */*"});
            if (token.size() >= 12) {
                refuse("GET", "/ping/job." + spelled);
                refuse("GET", "/ping/" + spelled + "?token=all", {}, {"Accept: */*"});
            }
        }
        for (const QByteArray header : {"Host: ", "Expect: ", "Content-Encoding: ", "Transfer-Encoding: "})
            refuse("PUT", "/provider", {}, {header + token});
        for (QByteArray members : {R"("@":1)", R"("a":{"value":1,"ttl":"@"})", R"("a":{"value":1,"@":nan})"})
            refuse("PUT", "/provider", registers(members.replace('@', token)));
        refuse("POST", "/operator/expire", "{\"" + token + "\":1}");
        refuse(token, "/provider");

        server.usualHeaders = {"Authorization: Bearer all"};
        QCOMPARE(server.get("/consumer"), registers());
        QCOMPARE(server.get("/ping/cron.monitor"), "OK");
        QCOMPARE(server.request("GET", "/ping/garage.door", {}, {"Accept: */*"}).body, "OK");
        QCOMPARE(server.process().stop(), 0);
        shown += server.process().log().toUtf8();
        QVERIFY2(!shown.contains("s3cret"), shown.mid(shown.indexOf("s3cret") - 100, 200));
        REGWATCH_CONTAINS(shown, R"("request":"GET /ping/job/<token>")");
    }

    void oneNoisySenderHidesNoOther()
    {
        const ServedRegistry server;
        server.provide(R"("quiet":{})");
        RawClient noisy(server.url());
        for (int round = 0; round < 1100; ++round)
            noisy.request("PUT", "/provider", registers(R"("noisy":{})"));
        QCOMPARE(refusals(server).size(), 11);
        QCOMPARE(refusals(server).last()["register"].toString(), "quiet");
        QCOMPARE(server.getJson("/stats")["refused"].toInt(), 1101);
    }
};

REGWATCH_TEST(RefusalsTest)
#include "refusals_test.moc"
