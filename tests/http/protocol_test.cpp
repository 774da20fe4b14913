#include "core/base/limits.h"
#include "tests/http/toy_server.h"
#include "tests/support/test_suite.h"

#include <QJsonDocument>
#include <QRegularExpression>

using namespace regwatch;
using namespace regwatch::test;

/// Ordinary HTTP, over real sockets.
class ProtocolTest : public QObject {
    Q_OBJECT

private slots:
    void keepsTheConnectionAlive()
    {
        ToyServer server;
        RawClient client(server.url());
        const RawResponse first = client.get("/echo?a=%2B%25%26+b#c\xff");
        QCOMPARE(first.status, 200);
        QCOMPARE(first.body, "a=%2B%25%26+b#c\xff");
        QCOMPARE(first.headers["cache-control"], "no-store");
        QCOMPARE(first.headers["x-content-type-options"], "nosniff");
        QVERIFY(QRegularExpression(R"(^\w{3}, \d\d \w{3} \d{4} \d\d:\d\d:\d\d GMT$)")
                    .match(first.headers["date"])
                    .hasMatch());
        QCOMPARE(client.request("PUT", "/echo", "body").body, "body");
        const RawResponse empty = client.request("DELETE", "/echo");
        QCOMPARE(empty.status, 204);
        QVERIFY(!empty.headers.contains("content-length"));
        QCOMPARE(client.get("/echo").status, 200);
        QCOMPARE(server.connectionCount(), 1);
    }

    void closesWhenAsked_data()
    {
        QTest::addColumn<QByteArray>("request");
        QTest::newRow("close") << QByteArray(
            "GET /echo?1 HTTP/1.1\r\nHost: localhost\r\nconnection: TE, Close\r\n\r\n");
        QTest::newRow("HTTP/1.0") << QByteArray("GET /echo?1 HTTP/1.0\r\n\r\n");
        QTest::newRow("typed into nc") << QByteArray("\nGET /echo?1 HTTP/1.0\n\n");
    }
    void closesWhenAsked()
    {
        QFETCH(QByteArray, request);
        ToyServer server;
        RawClient client(server.url());
        client.send(request + request);
        const RawResponse response = client.read();
        QCOMPARE(response.body, "1");
        QCOMPARE(response.headers["connection"], "close");
        QVERIFY(client.waitForClose());
        QVERIFY(!client.wasReset());
        QCOMPARE(server.handled, 1);
    }

    void keepsHttp10AliveWhenAsked()
    {
        ToyServer server;
        RawClient client(server.url());
        for (int i = 0; i < 2; ++i) {
            client.send("GET /echo HTTP/1.0\r\nConnection: Keep-Alive\r\n\r\n");
            QCOMPARE(client.read().headers["connection"], "keep-alive");
        }
    }

    void sendsContinueOnlyIfTheBodyIsWanted()
    {
        ToyServer server;
        RawClient client(server.url());
        const QByteArrayList headers = {"Expect: 100-Continue", "Content-Length: 4"};
        QCOMPARE(client.request("PUT", "/echo", {}, headers).status, 100);
        client.send("bo");
        server.takeTurn();
        QVERIFY(!client.hasInput());
        client.send("dy");
        QCOMPARE(client.read().body, "body");
        QCOMPARE(client.request("PUT", "/absent", {}, headers).status, 404);
        QVERIFY(client.waitForClose());
    }

    void readsChunkedBodies()
    {
        ToyServer server;
        RawClient client(server.url());
        const QByteArray request = client.format("PUT", "/echo", {}, {"Transfer-Encoding: Chunked"}) +
                                   "3;note=x\r\nabc\r\n00A\r\n0123\r\n6789\r\n0\r\nDigest: y\r\n\r\n";
        for (const char byte : request) {
            client.send(QByteArray(1, byte));
            QCoreApplication::processEvents();
        }
        client.send(request);
        QCOMPARE(client.read().body, "abc0123\r\n6789");
        QCOMPARE(client.read().body, "abc0123\r\n6789");
    }

    void answersAfterHalfClose()
    {
        ToyServer server;
        RawClient client(server.url());
        client.send(client.format("GET", "/big?8000000") + client.format("GET", "/poll") +
                    client.format("PUT", "/echo", "last"));
        client.closeSendingSide();
        QCOMPARE(client.read().body.size(), 8'000'000);
        QCOMPARE(client.read().body, "hung up");
        QCOMPARE(client.read().body, "last");
        QVERIFY(client.waitForClose());
        QTRY_COMPARE(server.connectionCount(), 0);
    }

    void answersPipelinedRequestsInOrderBehindAPoll()
    {
        ToyServer server;
        RawClient client(server.url());
        QByteArray requests = client.format("GET", "/poll");
        for (int i = 0; i < 2000; ++i)
            requests += client.format("GET", "/echo?" + QByteArray::number(i));
        client.send(requests);
        QTRY_COMPARE(server.polls.size(), 1);
        server.takeTurn();
        QVERIFY(!client.hasInput());
        server.polls[0].send(200, "text/plain", "first");
        QCOMPARE(server.handled, 0);
        QCOMPARE(client.read().body, "first");
        for (int i = 0; i < 2000; ++i)
            QCOMPARE(client.read().body, QByteArray::number(i));
    }

    void routes_data()
    {
        QTest::addColumn<QByteArray>("method");
        QTest::addColumn<QByteArray>("target");
        QTest::addColumn<int>("status");
        QTest::addColumn<QByteArray>("allow");
        const auto row = [](const QByteArray& method, const QByteArray& target, int status,
                            const QByteArray& allow = {}) {
            QTest::newRow(method + ' ' + target.left(30)) << method << target << status << allow;
        };
        row("GET", "/", 404);
        row("GET", "/echo/more", 404);
        row("GET", "/%zz\xff", 404);
        row("GET", '/' + QByteArray(5000, 'a'), 404);
        row("GET", "//localhost/echo", 404);
        row("GET", "/aXb/one", 404);
        row("GET", "/a.b/one/two/three", 404);
        row("GET", "/echo%0A", 404);
        row("PUT", "/a.b/one", 405, "GET, HEAD");
        row("GET", "/a.b%2Fone", 404);
        row("GET", "/echo//", 404);
        row("GET", "/echo/", 200);
        row("GET", "//echo", 200);
        row("GET", "/%65cho", 200);
        row("GET", "http://localhost/echo?x", 200);
        row("HEAD", "/echo?x", 200);
        row("HEAD", "/stream?3", 200);
        row("HEAD", "/absent", 404);
        row("HEAD", "/poll", 405, "GET");
        row("POST", "/echo", 405, "GET, HEAD, PUT, DELETE");
        row("BREW", "/echo", 405, "GET, HEAD, PUT, DELETE");
    }
    void routes()
    {
        QFETCH(QByteArray, method);
        QFETCH(QByteArray, target);
        ToyServer server;
        RawClient client(server.url());
        const RawResponse response = client.request(method, target, method == "POST" ? "unwanted" : "");
        QTEST(response.status, "status");
        QTEST(response.headers["allow"], "allow");
        if (response.status != 200 && method != "HEAD")
            QVERIFY(QJsonDocument::fromJson(response.body)["error"].isString());
        QCOMPARE(client.get("/echo?next").body, "next");
    }

    void passesPathArgumentsOnExactly()
    {
        ToyServer server;
        RawClient client(server.url());
        QCOMPARE(client.get("/a.b/site3.gw7?x").body, "site3.gw7");
        QCOMPARE(client.get("/a.b/a%2Fb%20c%2541+#\xc3\xa4%FF/7").body, "a/b c%41+#\xc3\xa4\xff|7");
        const QByteArray longestName(limits::nameBytes, ' ');
        QCOMPARE(client.get("/a.b/" + longestName.toPercentEncoding() + "/fail").body, longestName + "|fail");
    }

    void ignoresUpgrades()
    {
        ToyServer server;
        RawClient client(server.url());
        QCOMPARE(client.request("GET", "/echo?1", {}, {"Connection: Upgrade", "Upgrade: websocket"}).body,
                 "1");
        QCOMPARE(client.get("/echo?2").body, "2");
    }

    void passesHeadersOnAmongMany()
    {
        ToyServer server;
        RawClient client(server.url());
        QByteArrayList headers(500, "X-Filler: " + QByteArray(1000, 'f'));
        headers += {"LAST-EVENT-ID:  17 ", "Accept: text/event-stream"};
        QCOMPARE(client.request("GET", "/header?last-event-id", {}, headers).body, "17");
        QCOMPARE(client.request("GET", "/header?accept", {}, headers).body, "text/event-stream");
        QCOMPARE(client.get("/header?accept").body, "");
    }

    void turnsExceptionsIntoReplies()
    {
        ToyServer server;
        RawClient client(server.url());
        const RawResponse thrown = client.get("/throw?error");
        QCOMPARE(thrown.status, 507);
        QCOMPARE(QJsonDocument::fromJson(thrown.body)["error"], "no \"room\"");
        QCOMPARE(client.get("/throw?memory").status, 503);
        QCOMPARE(RawClient(server.url()).get("/echo").status, 200);
    }

    void refusesMalformedRequests_data()
    {
        QTest::addColumn<QByteArray>("request");
        QTest::addColumn<int>("status");
        const auto row = [](const char* name, const QByteArray& request, int status = 400) {
            QTest::newRow(name) << request << status;
        };
        const QByteArray put = "PUT /echo HTTP/1.1\r\nHost: localhost\r\n";
        const QByteArray chunked = put + "Transfer-Encoding: chunked\r\n\r\n";
        row("no version", "GET /echo\r\n\r\n");
        row("space in the URL", "GET /echo?a b HTTP/1.0\r\n\r\n");
        row("relative path", "GET echo HTTP/1.0\r\n\r\n");
        row("HTTP/2", "PRI * HTTP/2.0\r\n\r\n", 505);
        row("TLS", "\x16\x03\x01");
        row("no host", "GET /echo HTTP/1.1\r\n\r\n");
        row("two hosts", put + "Host: localhost\r\n\r\n");
        row("host with a path", "GET /echo HTTP/1.1\r\nHost: localhost/x\r\n\r\n");
        row("no colon", put + "Header\r\n\r\n");
        row("space before the colon", put + "Content-Length : 0\r\n\r\n");
        row("folded line", put + "A: b\r\n c: d\r\n\r\n");
        row("lone CR", put + "A: b\rC: d\r\n\r\n");
        row("NUL", put + "A: b" + '\0' + "\r\n\r\n");
        row("negative length", put + "Content-Length: -5\r\n\r\n");
        row("signed length", put + "Content-Length: +1\r\n\r\nx");
        row("empty length", put + "Content-Length:\r\n\r\n");
        row("two lengths", put + "Content-Length: 1\r\nContent-Length: 2\r\n\r\nxx");
        row("length and chunks", put + "Content-Length: 5\r\nTransfer-Encoding: chunked\r\n\r\n0\r\n\r\n");
        row("chunks in HTTP/1.0", "PUT /echo HTTP/1.0\r\nTransfer-Encoding: chunked\r\n\r\n0\r\n\r\n");
        row("unknown encoding", put + "Transfer-Encoding: gzip\r\n\r\n");
        row("unknown expectation", put + "Expect: miracle\r\n\r\n", 417);
        row("chunk size not hex", chunked + "0x1\r\na\r\n0\r\n\r\n");
        row("chunk longer than said", chunked + "1\r\nab\r\n0\r\n\r\n");
        row("chunk line with lone LF", chunked + "1\na\r\n0\r\n\r\n");
        row("endless chunk line", chunked + "1;" + QByteArray(9000, 'x'));
    }
    void refusesMalformedRequests()
    {
        QFETCH(QByteArray, request);
        ToyServer server;
        RawClient client(server.url());
        client.send(request + client.format("GET", "/echo"));
        const RawResponse response = client.read();
        QTEST(response.status, "status");
        QVERIFY(QJsonDocument::fromJson(response.body)["error"].isString());
        QVERIFY(client.waitForClose());
        QCOMPARE(server.handled, 0);
    }

    void refusesARequestThatEndsEarly()
    {
        ToyServer server;
        RawClient client(server.url());
        client.send(client.format("PUT", "/echo", "whole").chopped(1));
        client.closeSendingSide();
        QCOMPARE(client.read().status, 400);
        QCOMPARE(server.handled, 0);
        QTRY_COMPARE(server.connectionCount(), 0);
    }
};

REGWATCH_TEST(ProtocolTest)
#include "protocol_test.moc"
