#include "tests/server/served_registry.h"
#include "tests/support/error_message.h"
#include "tests/support/test_suite.h"

#include <QTemporaryFile>

using namespace regwatch::test;

class HeartbeatTest : public QObject {
    Q_OBJECT

    static QJsonObject rowOf(const ServedRegistry& server, const QByteArray& name)
    {
        return server.getJson("/operator/registers?prefix=" + name)["registers"][0].toObject();
    }

    /// Without the usual headers, and so without their token.
    static RawResponse bare(const ServedRegistry& server, const QByteArray& target,
                            const QByteArray& body = {}, const QByteArrayList& headers = {})
    {
        return RawClient(server.url()).request(body.isEmpty() ? "GET" : "POST", target, body, headers);
    }

    static QByteArray multipart(const QByteArray& key, const QByteArray& text)
    {
        const auto part = [](const QByteArray& name, const QByteArray& content) -> QByteArray {
            return "--b\r\nContent-Disposition: form-data; name=\"" + name + "\"\r\n\r\n" + content + "\r\n";
        };
        return part("other", "1") + part(key, text) + "--b--\r\n";
    }

    ServedRegistry& withTokens(const QStringList& options = {})
    {
        guarded.emplace(QStringList{"--tokens", tokens.fileName(), "--log-level", "debug"} + options);
        guarded->usualHeaders = {"Authorization: Bearer all"};
        return *guarded;
    }

    QTemporaryFile tokens;
    std::optional<ServedRegistry> guarded;

private slots:
    void initTestCase()
    {
        QVERIFY(tokens.open());
        tokens.write("operator all\nviewer s3cret-view\ndevice s3cret+/= name=cron prefix=cron\n");
        QVERIFY(tokens.flush());
    }

    void cleanup() { guarded.reset(); }

    void everyMethodWrites()
    {
        const ServedRegistry server;
        for (const QByteArray method : {"GET", "HEAD", "POST", "PUT"}) {
            const RawResponse reply = server.request(method, "/ping/a%2Fb%20" + method + '/');
            QCOMPARE(reply.status, 200);
            QCOMPARE(reply.body, method == "HEAD" ? "" : "OK");
            QCOMPARE(server.get("/consumer?name=a/b+" + method),
                     registers("\"a/b " + method + "\":{\"value\":true}"));
        }
    }

    void isNeverRefusedForItsValue()
    {
        const ServedRegistry server;
        const std::initializer_list<std::array<QByteArray, 3>> cases{
            {"/007", "", "7"},
            {"/-9", " \r\n", "-9"},
            {"/FAIL", "", "true"},
            {"/1", "ttl=1h", "1"},
            {"/1", "disk full\r\n", R"("disk full")"},
            {"/1?Value=1.50", "body", "1.50"},
            {"?value=22,5", "", R"("22,5")"},
            {"?value=93%", "", R"("93%")"},
            {"?value=", "", R"("")"},
            {"?value=%FF", "", "\"\xEF\xBF\xBD\""},
            {"", "\xEF\xBB\xBFother=1&VALUE=night+mode\r\n", R"("night mode")"},
            {"", multipart("value", "a+b&c\r\n--"), R"("a+b&c\r\n--")"},
            {"", "---\r\nlog\r\n---", R"("---\r\nlog\r\n---")"},
            {"", "value=" + QByteArray(500'000, '1'), QByteArray(500'000, '1')},
            {"", "load=0.5", R"("load=0.5")"},
            {"", R"({"z": 1.0, "url": "a&value=1"})", R"({"z":1.0,"url":"a&value=1"})"},
            {"", QByteArray(200, '['), '"' + QByteArray(200, '[') + '"'},
            {"", QByteArray(500'000, '1'), QByteArray(500'000, '1')},
            {"", QByteArray("温").repeated(400'000) + "ok",
             "\"…" + QByteArray("温").repeated(21'844) + "ok\""},
            {"", QByteArray(500'000, '"'), "\"…" + QByteArray("\\\"").repeated(65'536) + '"'}};
        for (const auto& [rest, body, value] : cases) {
            QCOMPARE(server.request("POST", "/ping/a" + rest, body).body, "OK");
            QCOMPARE(server.get("/consumer"), registers(R"("a":{"value":)" + value + '}'));
        }
    }

    void keepsTheTtlAndTheMetadata()
    {
        const ServedRegistry server({"--grace", "1ms"});
        server.get("/ping/new");
        QCOMPARE(rowOf(server, "new")["ttl_ms"], 25 * 3'600'000);
        server.provide(R"("a":{"value":1,"ttl":"1h","metadata":{"unit":"V","z":1.0}})");
        server.get("/ping/a?ttl=&unit=");
        QCOMPARE(rowOf(server, "a")["ttl_ms"], 3'600'000);
        QCOMPARE(server.get("/consumer?name=a"),
                 registers(R"("a":{"value":true,"metadata":{"unit":"V","z":1.0}})"));
        server.request("PUT", "/ping/a?ttl=2+H", "unit=%");
        QCOMPARE(rowOf(server, "a")["ttl_ms"], 7'200'000);
        QCOMPARE(server.get("/consumer?name=a"),
                 registers(R"("a":{"value":true,"metadata":{"unit":"%","z":1.0}})"));

        server.get("/ping/late?ttl=1ms&unit=s");
        QCOMPARE(server.events("type=removed&wait=5m"), "removed late");
        server.get("/ping/late");
        QCOMPARE(rowOf(server, "late")["ttl_ms"], 1);
        QCOMPARE(rowOf(server, "late")["metadata"].toObject(), jsonOf(R"({"unit":"s"})"));

        server.operate("remove", R"({"names":["a"]})");
        server.operate("expect", R"({"names":["a"],"for":"1h"})");
        server.get("/ping/a");
        QCOMPARE(rowOf(server, "a")["ttl_ms"], 25 * 3'600'000);
    }

    void aFailedRunIsAnIncidentUntilAGoodOne()
    {
        const ServedRegistry server({"--alert-window", "50ms"});
        const auto open = [&] { return server.getJson("/incidents?prefix=job")["incidents"].toArray(); };
        for (const auto& [bad, good] : {std::pair("/fail", ""), {"/2", "/0"}}) {
            server.get(QByteArray("/ping/job") + bad);
            REGWATCH_AWAIT(open().at(0)["kind"], "failed");
            server.get(QByteArray("/ping/job") + good);
            REGWATCH_AWAIT(open().size(), 0);
        }
    }

    void aRefusalNamesItsCauseAndMarksTheRegister()
    {
        const ServedRegistry& server = withTokens();
        const std::initializer_list<std::pair<QByteArray, QString>> faults{
            {"?ttl=5&token=all", "400 ttl: write a length"},
            {"/start?token=all", "400 only /fail or an exit code"},
            {"&ttl=1h?token=all", "400 parameters follow a question mark"},
            {"/0?token=wrong", "401 the token is not valid"},
            {"", "401 a token is needed"},
            {"?token=s3cret-view", "403 this needs the role device"}};
        QByteArray name(300, 'n');
        for (const auto& [rest, message] : faults) {
            name += 'n';
            server.provide('"' + name + "\":{\"value\":1,\"ttl\":\"1h\"}");
            REGWATCH_CONTAINS(errorOf(bare(server, "/ping/" + name + rest)), message);
            REGWATCH_AWAIT_TRUE(rowOf(server, name)["refusal"].toString().contains(message.mid(4)));
            QCOMPARE(rowOf(server, name)["value"], 1);
        }
        REGWATCH_CONTAINS(errorOf(server.request("GET", "/ping/a%0A")), "control character");
    }

    void aTokenMayBeAParameterHereAlone()
    {
        const ServedRegistry& server = withTokens();
        QCOMPARE(bare(server, "/ping/cron.a?token=s3cret+/=").status, 200);
        QCOMPARE(server.getJson("/events")["events"][0]["by"], "cron");
        QCOMPARE(bare(server, "/ping/crony?token=s3cret%2B%2F%3D").status, 403);
        QCOMPARE(server.getJson("/refusals")["refusals"][0]["by"], "cron");
        QCOMPARE(bare(server, "/consumer?token=all").status, 401);

        RawClient slow(server.url());
        const QByteArray form = "value=2&token=s3cret+/=\n";
        QCOMPARE(slow.request("POST", "/ping/cron.a", {},
                              {"Expect: 100-continue", "Content-Length: " + QByteArray::number(form.size())})
                     .status,
                 100);
        slow.send(form);
        QCOMPARE(slow.read().status, 200);
        QCOMPARE(slow.get("/ping/cron.a").status, 401);
        QCOMPARE(slow.request("POST", "/ping/cron.a", {}, {"Content-Length: 1000000"}).status, 401);
        QCOMPARE(server.get("/consumer"), registers(R"("cron.a":{"value":2})"));
    }

    void aTokenShowsNowhereHoweverItIsMistyped()
    {
        ServedRegistry& server = withTokens({"--open"});
        QByteArray shown;
        for (const QByteArray start :
             {"a?", "a&", "a;", "a/", "a/0&", "a/0/1?", "a%3F", "a%26", "a?ttl=5&", "a?ttl=5m?",
              "a?ttl=5m%26", "a?value=1?", "a?unit=V;", "a?value=%zz&", "a%0A&"}) {
            for (const char* token : {"token=s3cret+/=", "TOKEN=s3cret-wrong"})
                shown += bare(server, "/ping/cron." + start + token).body;
        }
        shown += bare(server, "/ping/cron.a%3Ftoken%3Ds3cret").body;
        shown += bare(server, "/ping/cron.b", "status=ok&token=s3cret+/=").body;
        shown += bare(server, "/ping/cron.c", "token=s3cret+/=&value=" + QByteArray(100'000, '1')).body;
        shown += bare(server, "/ping/cron.d", multipart("token", "s3cret+/=")).body;
        for (const char* target : {"/refusals", "/events", "/operator/registers", "/incidents", "/stats"})
            shown += server.get(target);
        QCOMPARE(server.process().stop(), 0);
        shown += server.process().log().toUtf8();
        QVERIFY2(!shown.contains("s3cret") && shown.contains("Request refused"), shown);
    }

    void aWebPageCannotWrite()
    {
        const ServedRegistry& server = withTokens({"--open"});
        const QByteArray browser =
            "User-Agent: Mozilla/5.0 (X11; Linux x86_64; rv:140.0) Gecko/20100101 Firefox/140.0";
        const QByteArray remembered = "Authorization: Basic " + QByteArray(":all").toBase64();
        for (const QByteArrayList& headers :
             QList<QByteArrayList>{{"Sec-Fetch-Site: cross-site"},
                                   {"Sec-Fetch-Site: same-site"},
                                   {"Referer: http://page.example/"},
                                   {"Origin: null"},
                                   {"Sec-Fetch-Site: none", "Sec-Purpose: prefetch;prerender"},
                                   {}, // an image or link without a referrer, over plain HTTP
                                   {remembered}}) {
            for (const char* body : {"", "value=1"})
                QCOMPARE(bare(server, "/ping/page", body, headers + QByteArrayList{browser}).status, 403);
        }
        QCOMPARE(bare(server, "/ping/page?token=guess", {}, {browser}).status, 401);
        QCOMPARE(server.get("/consumer"), registers());

        QCOMPARE(bare(server, "/ping/typed", {}, {browser, "Sec-Fetch-Site: none"}).status, 200);
        QCOMPARE(bare(server, "/ping/typed?token=all", {}, {browser}).status, 200);
        QCOMPARE(
            bare(server, "/ping/script", {}, {"User-Agent: Mozilla/5.0 (Windows NT) WindowsPowerShell/5.1"})
                .status,
            200);

        const ServedRegistry withoutTokens;
        QCOMPARE(bare(withoutTokens, "/ping/page?token=guess", {}, {browser}).status, 403);
    }
};

REGWATCH_TEST(HeartbeatTest)
#include "heartbeat_test.moc"
