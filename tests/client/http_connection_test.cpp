#include "core/client/http_connection.h"
#include "tests/client/canned_server.h"
#include "tests/support/error_message.h"
#include "tests/support/raw_client.h"
#include "tests/support/test_suite.h"
#include <regwatch/client.h>

#include <QSignalSpy>

using namespace regwatch;
using namespace regwatch::client;
using test::CannedServer;

class HttpConnectionTest : public QObject {
    Q_OBJECT

    static Error failureOf(const Endpoint& endpoint, Duration timeout = 60s)
    {
        HttpConnection link(endpoint);
        std::optional<Reply> reply;
        link.send({.path = "/stats", .query = "a=%2B%26", .timeout = timeout},
                  [&](const Reply& r) { reply = r; });
        if (!QTest::qWaitFor([&] { return reply.has_value(); }, 30'000) || reply->succeeded())
            return Error("no failure");
        return explainFailure(endpoint, *reply);
    }

private slots:
    void aPathAndATokenAreSent()
    {
        CannedServer server(CannedServer::reply("403 Forbidden", R"({"error":"viewers\u001b cannot"})"));
        const Error error = failureOf({server.url().toString() + "/sub/", " secret\r\n"});
        QCOMPARE(error.message(), "viewers\\u001b cannot");
        QCOMPARE(error.kind(), Error::Kind::Denied);
        QVERIFY(server.received.startsWith("GET /sub/stats?a=%2B%26 HTTP/1.1\r\n"));
        QCOMPARE(test::headerOf(server.received, "Authorization"), "Bearer secret");
    }

    void refusedTokensAreExplained()
    {
        CannedServer server(CannedServer::reply("401 Unauthorized\r\nWWW-Authenticate: Bearer"));
        REGWATCH_CONTAINS(failureOf({server.url(), ""}).message(), "needs a token");
        REGWATCH_CONTAINS(failureOf({server.url(), "old"}).message(), "does not accept this token");
        REGWATCH_CONTAINS(failureOf({server.url(), "two\r\nlines"}).message(), "control character");
        QVERIFY(!server.received.contains("lines"));
    }

    void redirectsAreNotFollowed()
    {
        CannedServer elsewhere(CannedServer::reply("200 OK"));
        CannedServer server(CannedServer::reply("307 Moved\r\nLocation: " + elsewhere.url().toEncoded()));
        REGWATCH_CONTAINS(failureOf({server.url(), "secret"}).message(),
                          "redirects to " + elsewhere.url().toString());
        QCOMPARE(elsewhere.received, "");
    }

    void loopbackBypassesTheProxyOfTheEnvironment()
    {
        CannedServer proxy(CannedServer::reply("200 OK"));
        CannedServer server(CannedServer::reply("418 Teapot"));
        qputenv("http_proxy", proxy.url().toEncoded());
        const Error error = failureOf({server.url(), "secret"});
        qunsetenv("http_proxy");
        REGWATCH_CONTAINS(error.message(), "HTTP status 418");
        QCOMPARE(proxy.received, "");
    }

    void everyKindOfNoAnswerIsUnavailable()
    {
        CannedServer cutShort("HTTP/1.1 200 OK\r\nContent-Length: 100\r\n\r\n{}");
        QCOMPARE(failureOf({cutShort.url(), ""}).kind(), Error::Kind::Unavailable);
        CannedServer gateway(CannedServer::reply("502 Bad Gateway", "<html>"));
        QCOMPARE(failureOf({gateway.url(), ""}).kind(), Error::Kind::Unavailable);

        CannedServer silent("");
        silent.pauseAccepting();
        const Endpoint endpoint(silent.url(), "");
        REGWATCH_CONTAINS(failureOf(endpoint, 100ms).message(), "does not answer");
        silent.close();
        REGWATCH_CONTAINS(failureOf(endpoint).message(), "cannot reach");
    }

    void anotherProgramsReplyIsNotTakenForAbsence()
    {
        CannedServer server(CannedServer::reply("200 OK", "{}"));
        Connection connection(server.url());
        Consumer consumer(connection);
        QSignalSpy absent(&consumer, &Consumer::absent);
        consumer.consume("a");
        QTRY_COMPARE_WITH_TIMEOUT(connection.state(), Connection::State::Refused, 30'000);
        REGWATCH_CONTAINS(connection.errorString(), "does not answer like a regwatch server");
        QVERIFY(absent.isEmpty());
    }
};

REGWATCH_TEST(HttpConnectionTest)
#include "http_connection_test.moc"
