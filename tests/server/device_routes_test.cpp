#include "core/json/json_writer.h"
#include "tests/server/served_registry.h"
#include "tests/support/error_message.h"
#include "tests/support/test_suite.h"

using namespace regwatch::test;

class DeviceRoutesTest : public QObject {
    Q_OBJECT

private slots:
    void returnsValuesAsTheyWereSent()
    {
        const ServedRegistry server;
        QCOMPARE(
            server.provide("\"a\": {\"value\": {\"z\": 1.0, \"a\": [9007199254740993, 1e2, \"\\u00e4\"]}, "
                           "\"metadata\": {\"unit\": \"V\"}}, \"q\\\"\": {\"value\": null}"),
            204);
        QCOMPARE(server.get("/consumer?name=a&names=q%22,absent"),
                 registers(
                     R"("a":{"value":{"z":1.0,"a":[9007199254740993,1e2,"\u00e4"]},"metadata":{"unit":"V"}},)"
                     "\"q\\\"\":{\"value\":null}"));
    }

    void findsNamesWithAnyCharacterEscapedOrNot()
    {
        const ServedRegistry server;
        QString characters = "ä温😀";
        for (char c = ' '; c <= '~'; ++c)
            characters += c;
        for (const char32_t character : characters.toUcs4()) {
            const QString name = 'a' + QString::fromUcs4(&character, 1) + "41";
            QCOMPARE(server.provide(regwatch::quoteJson(name.toStdString()) + ":{\"value\":1}"), 204);
            QByteArrayList forms{name.toUtf8().toPercentEncoding()};
            if (!QStringLiteral(" %&+").contains(name[1]))
                forms << name.toUtf8();
            for (const QByteArray& form : forms)
                QCOMPARE(server.getJson("/consumer?name=" + form)["registers"].toObject().keys(),
                         QStringList{name});
        }
    }

    void emptyMetadataErasesIt()
    {
        const ServedRegistry server;
        for (const QByteArray none : {"", ",\"metadata\":null", ",\"metadata\":{ }"}) {
            QCOMPARE(server.provide(R"("a":{"value":1,"metadata":{"m":1}})"), 204);
            QCOMPARE(server.provide("\"a\":{\"value\":1" + none + '}'), 204);
            QCOMPARE(server.get("/consumer"), registers(R"("a":{"value":1})"));
        }
    }

    void takesBodiesAsPeopleWriteThem()
    {
        const ServedRegistry server;
        const QByteArray body = "\xEF\xBB\xBF{\"x\":[1],\r\n\"Registers\":{\"a\":{\"value\":0},"
                                "\"a\":{\"VALUE\":1,\"Value\":2,\"TTL\":\" 1 H \",\"more\":{}}}}\r\n";
        QCOMPARE(server.request("PUT", "/provider", body, {"Content-Type: text/plain"}).status, 204);
        QCOMPARE(server.get("/consumer"), registers(R"("a":{"value":2})"));
        QCOMPARE(server.getJson("/stats")["average_ttl_seconds"].toDouble(), 3600.0);
        QCOMPARE(server.provide(""), 204);
        for (const QByteArray ttl : {"null", "\"\"", "\"0s\"", "0"}) {
            QCOMPARE(server.provide("\"a\":{\"value\":2,\"ttl\":" + ttl + '}'), 204);
            QCOMPARE(server.getJson("/stats")["average_ttl_seconds"].toDouble(), 10.0);
        }
    }

    void takesPostAndATrailingSlashOrNul()
    {
        const ServedRegistry server;
        const QByteArray body = registers(R"("a":{"value":1})");
        RawClient client(server.url());
        QCOMPARE(client.request("POST", "/provider/", body + '\0').status, 204);
        QVERIFY(client.send(client.format("POST", "/consumer/", body) + '\0'));
        QCOMPARE(client.read().status, 202);
        QCOMPARE(client.get("/provider/?name=a").body, body);
        QCOMPARE(client.get("/consumer/").body, body);
    }

    void unpacksBodiesWithinTheLimit()
    {
        const ServedRegistry server;
        const auto gzipped = [](const QByteArray& text) {
            QProcess gzip;
            gzip.start("gzip", {"-1"});
            gzip.write(text);
            gzip.closeWriteChannel();
            gzip.waitForFinished();
            return gzip.readAll();
        };
        const auto put = [&](const QByteArray& body, const QByteArray& encoding = "gzip") {
            return errorOf(server.request("PUT", "/provider", body, {"Content-Encoding: " + encoding}))
                .trimmed();
        };
        const QByteArray body = registers(R"("a":{"value":1,"ttl":"1h"})");
        QCOMPARE(put(gzipped(body.left(9)) + gzipped(body.mid(9)), "GZip"), "204");
        QCOMPARE(server.get("/consumer"), registers(R"("a":{"value":1})"));
        QCOMPARE(put(qCompress(body).mid(4), "deflate"), "204");
        QCOMPARE(server.operate("expire", gzipped(R"({"names":["a"]})")), R"({"count":1})");
        QCOMPARE(put(gzipped(body.leftJustified(16 << 20))), "204");
        QCOMPARE(put(gzipped(body.leftJustified((16 << 20) + 1))), "413 the body is larger than 16 MiB");
        REGWATCH_CONTAINS(put(gzipped(body).chopped(3)), "400 the compressed body ends too early");
        REGWATCH_CONTAINS(put(body), "400 the body is not valid gzip");
        REGWATCH_CONTAINS(put(body, "br"), "415");
    }

    void theTtlOfABatchIsForThoseWithoutOne()
    {
        const ServedRegistry server;
        const QByteArray members =
            R"("registers":{"a":{"value":1},"b":{"value":1,"ttl":null},"c":{"value":1,"ttl":"4h"}})";
        for (const QByteArray& body :
             QByteArrayList{R"({"ttl":"1h",)" + members + '}', '{' + members + R"(,"TTL":"1h"})"}) {
            QCOMPARE(server.request("PUT", "/provider", body).status, 204);
            QCOMPARE(server.getJson("/stats")["average_ttl_seconds"].toDouble(), 7200.0);
        }
        REGWATCH_CONTAINS(errorOf(server.request("PUT", "/provider", R"({"ttl":5,)" + members + '}')),
                          R"(400 ttl: "5" has no unit)");
    }

    void aContentLengthInCharactersGetsOneHint()
    {
        const ServedRegistry server;
        for (const QByteArray unit : {"°C", "温度温度"}) {
            const QByteArray body = registers("\"a\":{\"value\":\"" + unit + "\"}");
            const qsizetype characters = QString::fromUtf8(body).size();
            RawClient client(server.url());
            QVERIFY(
                client.send(client.format("PUT", "/provider", body.left(characters)) + body.mid(characters)));
            REGWATCH_CONTAINS(errorOf(client.read()), "ends too early; check Content-Length");
            QCOMPARE(client.read().status, 0);
        }
    }

    void aGetWithAValueIsNoWriteAndTakesNoRequest()
    {
        const ServedRegistry server;
        server.requestChange(R"("shed":{"value":2})");
        REGWATCH_CONTAINS(errorOf(server.request("GET", "/provider?name=shed&value=21.5")),
                          QRegularExpression("^400 .*PUT or POST /provider.*/ping/NAME"));
        QCOMPARE(server.get("/provider?name=shed"), registers(R"("shed":{"value":2})"));
    }

    void aBadBatchNamesTheCauseAndChangesNothing()
    {
        const ServedRegistry server;
        const std::initializer_list<std::pair<QByteArray, QString>> faults{
            {R"("b":{})", R"(400 register "b": the field "value" is missing)"},
            {R"("b":5)", R"(400 register "b": expected an object)"},
            {R"("b":{"value":[1,tru,]})", R"(400 register "b", field "value": invalid JSON)"},
            {R"("b":{"value":1,"other":[1,]})", "invalid JSON"},
            {R"("b":{"value":1,"ttl":10})", R"(field "ttl": "10" has no unit)"},
            {R"("b":{"value":1,"ttl":"-5s"})", "negative"},
            {R"("b":{"value":1,"metadata":[]})", R"(field "metadata": expected an object)"},
            {R"("b":{"value":1,"sliding":"yes"})", R"(field "sliding": expected true or false)"},
            {R"("":{"value":1})", "400 a register name cannot be empty"},
            {R"("b\n":{"value":1})", "control character"},
            {"\"b\":{\"value\":" + QByteArray(129, '[') + QByteArray(129, ']') + '}', "deeper than 128"},
            {"\"b\":{\"value\":" + QByteArray(1024 * 1024 + 1, '1') + '}', R"(413 register "b")"}};
        for (const auto& [bad, message] : faults)
            REGWATCH_CONTAINS(
                errorOf(server.request("PUT", "/provider", registers("\"a\":{\"value\":1}," + bad))),
                message);
        REGWATCH_CONTAINS(errorOf(server.request("PUT", "/provider", R"({"a":{"value":1}})")),
                          "no \"registers\"");
        REGWATCH_CONTAINS(errorOf(server.request("PUT", "/provider", registers("\"a\":{\"value\":1}") + "x")),
                          "400");
        REGWATCH_CONTAINS(errorOf(server.request("PUT", "/consumer")), "400 invalid JSON");
        QCOMPARE(server.get("/consumer"), registers());
    }

    void refusesBadQueriesMethodsAndPaths()
    {
        const ServedRegistry server;
        REGWATCH_CONTAINS(errorOf(server.request("GET", "/consumer?wait=5")), "400 wait: \"5\" has no unit");
        REGWATCH_CONTAINS(errorOf(server.request("GET", "/provider?name=%zz")),
                          "400 the query has a malformed");
        REGWATCH_CONTAINS(errorOf(server.request("DELETE", "/provider")), "400 a name is required");
        QCOMPARE(server.request("GET", "/nothing").status, 404);
        const RawResponse wrongMethod = server.request("PATCH", "/provider", "{}");
        QCOMPARE(wrongMethod.status, 405);
        REGWATCH_CONTAINS(wrongMethod.headers["allow"], "PUT");
    }

    void listsMoreThanOneSliceByNameAndInFull()
    {
        const ServedRegistry server;
        QByteArrayList members;
        QByteArray query;
        for (int index = 0; index < 10'000; ++index) {
            const QByteArray name = "fleet.sensor" + QByteArray::number(index);
            members << '"' + name + "\":{\"ttl\":\"1h\",\"value\":" + QByteArray::number(index) + '}';
            query += "&name=" + name;
        }
        QCOMPARE(server.provide(members.join(',')), 204);
        const QJsonObject all = server.getJson("/consumer")["registers"].toObject();
        QCOMPARE(all.size(), 10'000);
        QCOMPARE(all["fleet.sensor9999"]["value"].toInt(), 9999);
        QCOMPARE(server.getJson("/consumer?" + query)["registers"].toObject(), all);
    }

    void refusesGrowthPastTheMemoryLimit()
    {
        const ServedRegistry server({"--max-memory", "4 KiB"});
        const QByteArray large = ":{\"ttl\":\"1h\",\"value\":" + QByteArray(3000, '1') + '}';
        QCOMPARE(server.provide("\"a\"" + large), 204);
        QCOMPARE(server.provide("\"b\"" + large), 507);
        QCOMPARE(server.requestChange("\"a\"" + large), 507);
        QCOMPARE(server.provide("\"a\"" + large), 204);
    }

    void onlyARealShortageIsReported()
    {
        ServedRegistry server({"--max-memory", "4 KiB"});
        const auto live = [](int digits) {
            return R"("live":{"ttl":"1h","value":)" + QByteArray(digits, '1') + '}';
        };
        QCOMPARE(server.provide(live(1) + ',' + manyMembers("old", 28, R"({"value":1,"ttl":"1ms"})")), 204);
        QTRY_COMPARE(server.getJson("/stats")["missing"].toInt(), 28);
        QCOMPARE(server.provide(live(3900)), 204);
        QCOMPARE(server.request("GET", "/healthz").status, 200);
        QCOMPARE(server.provide(live(4000)), 507);
        REGWATCH_CONTAINS(errorOf(server.request("GET", "/healthz")),
                          QRegularExpression("^503 .*--max-memory"));
        QTRY_VERIFY(server.process().log().contains("ERROR Memory is short"));
        server.request("DELETE", "/provider?name=live");
        QCOMPARE(server.request("GET", "/healthz").status, 200);
    }

    void onlyANamedReadSlidesARegister()
    {
        const ServedRegistry server;
        QCOMPARE(server.provide(R"("s":{"value":1,"ttl":"1h","sliding":true})"), 204);
        const auto lifeSpan = [&] {
            const QJsonObject row =
                server.getJson("/operator/registers")["registers"].toArray().first().toObject();
            return qRound64(row["remaining_ms"].toDouble() + row["since_created_ms"].toDouble());
        };
        QTest::qWait(20); // so that sliding moves the deadline
        for (const char* target : {"/consumer", "/metrics/registers", "/consumer?name=other"})
            QCOMPARE(server.request("GET", target).status, 200);
        QCOMPARE(lifeSpan(), 3'600'000);
        const auto poll = server.startPoll("/consumer?name=s&wait=5m");
        QVERIFY(lifeSpan() >= 3'600'015);
    }

    void aWithdrawalIsNoExpiry()
    {
        const ServedRegistry server;
        QCOMPARE(server.provide(R"("a":{"value":1,"ttl":"1h"})"), 204);
        const auto poll = server.startPoll("/consumer?name=a&wait=5m");
        QCOMPARE(server.request("DELETE", "/provider?name=a&name=absent").status, 204);
        QCOMPARE(poll->read().body, registers());
        QCOMPARE(server.events(), "created a, withdrawn a");
        QCOMPARE(server.getJson("/stats")["expired"].toInt(-1), 0);
    }
};

REGWATCH_TEST(DeviceRoutesTest)
#include "device_routes_test.moc"
