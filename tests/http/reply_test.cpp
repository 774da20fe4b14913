#include "core/http/status.h"
#include "tests/http/toy_server.h"
#include "tests/support/test_suite.h"

#include <QThread>

using namespace regwatch;
using namespace regwatch::test;

/// Replies that wait or stream, clients that go away, and shutting down.
class ReplyTest : public QObject {
    Q_OBJECT

private slots:
    void aVanishedClientFreesItsPoll_data()
    {
        QTest::addColumn<bool>("reset");
        QTest::addColumn<int>("bytesBehind");
        QTest::newRow("close") << false << 0;
        QTest::newRow("reset") << true << 0;
        QTest::newRow("close behind more requests") << false << 1000;
        QTest::newRow("reset behind more than is read ahead") << true << 140'000;
    }
    void aVanishedClientFreesItsPoll()
    {
        QFETCH(bool, reset);
        QFETCH(int, bytesBehind);
        ToyServer server;
        RawClient client(server.url());
        client.send(client.format("GET", "/poll") + QByteArray(bytesBehind, 'G'));
        QTRY_COMPARE(server.polls.size(), 1);
        server.takeTurn();
        QVERIFY(!client.hasInput());
        const http::Reply poll = server.polls[0];
        QVERIFY(poll.confirmOpen());
        reset ? client.abort() : client.close();
        QTRY_COMPARE(server.connectionCount(), 0);
        QTRY_COMPARE(server.hangUps, 1);
        QVERIFY(!poll.isOpen());
        QVERIFY(!poll.memory());
    }

    void confirmOpenKnowsBeforeTheEventLoop()
    {
        ToyServer server;
        RawClient client(server.url());
        client.sendRequest("GET", "/poll");
        QTRY_COMPARE(server.polls.size(), 1);
        client.close();
        for (int i = 0; i < 5000 && server.polls[0].confirmOpen(); ++i)
            QThread::msleep(1);
        QVERIFY(!server.polls[0].confirmOpen());
        QVERIFY(server.polls[0].isOpen());
    }

    void anOldReplyCannotAnswerTheNextRequest()
    {
        ToyServer server;
        RawClient client(server.url());
        client.send(client.format("GET", "/poll").repeated(2));
        QTRY_COMPARE(server.polls.size(), 1);
        const http::Reply first = server.polls[0];
        first.memory()->lastPollRevision = 7;
        first.send(202);
        QCOMPARE(client.read().status, 202);
        QTRY_COMPARE(server.polls.size(), 2);
        first.send(200);
        first.beginStream("text/plain");
        first.abort();
        QCOMPARE(server.polls[1].memory()->lastPollRevision, 7);
        server.polls[1].send(http::StatusError(409, "no"));
        QCOMPARE(client.read().status, 409);
        client.close();
        QTRY_COMPARE(server.connectionCount(), 0);
        QCOMPARE(server.hangUps, 0);
    }

    void aReplyMayOutliveItsServer()
    {
        auto server = std::make_unique<ToyServer>();
        RawClient client(server->url());
        client.sendRequest("GET", "/poll");
        QTRY_COMPARE(server->polls.size(), 1);
        const http::Reply poll = server->polls[0];
        server.reset();
        poll.send(200);
        QVERIFY(!poll.isOpen());
        QCOMPARE(client.read().status, 0);
    }

    void streamsInChunksOrUntilTheClose()
    {
        ToyServer server;
        RawClient client(server.url());
        const QByteArray expected(qsizetype(3) * ToyServer::sliceBytes, 's');
        client.send(client.format("GET", "/stream?3") + client.format("GET", "/stream?0") +
                    "GET /stream?3 HTTP/1.0\r\nConnection: keep-alive\r\n\r\n");
        QCOMPARE(client.read().body, expected);
        QCOMPARE(client.read().headers["transfer-encoding"], "chunked");
        const RawResponse old = client.read();
        QVERIFY(!old.headers.contains("transfer-encoding"));
        QCOMPARE(old.body, expected);
    }

    void aStreamWaitsForItsReader()
    {
        ToyServer server;
        RawClient client(server.url());
        client.sendRequest("GET", "/stream?1000");
        QTRY_VERIFY(server.slices > 0);
        for (int before = 0; std::exchange(before, server.slices) != server.slices;)
            server.takeTurn();
        QCOMPARE_LT(server.slices, 500);
        QCOMPARE(client.read().body.size(), 1000 * ToyServer::sliceBytes);

        client.sendRequest("GET", "/stream?1000000");
        QCOMPARE(client.readHead().status, 200);
        client.close();
        QTRY_COMPARE(server.connectionCount(), 0);
        QTRY_COMPARE(server.hangUps, 1);
    }

    void anEmptyWriteDoesNotEndAStream()
    {
        ToyServer server;
        RawClient client(server.url());
        client.sendRequest("GET", "/poll");
        QTRY_COMPARE(server.polls.size(), 1);
        const http::Reply reply = server.polls[0];
        bool ready = false;
        reply.beginStream("text/event-stream");
        reply.write("", [&] { ready = true; });
        QVERIFY(!ready);
        QTRY_VERIFY(ready);
        reply.write("event", {});
        QCOMPARE(client.readHead().headers["content-type"], "text/event-stream");
        QCOMPARE(client.readChunk(), "event");
    }

    void anAbortedStreamCannotPassForWhole_data()
    {
        QTest::addColumn<QByteArray>("version");
        QTest::newRow("chunked") << QByteArray("1.1");
        QTest::newRow("until the close") << QByteArray("1.0");
    }
    void anAbortedStreamCannotPassForWhole()
    {
        QFETCH(QByteArray, version);
        ToyServer server;
        RawClient client(server.url());
        client.send("GET /poll HTTP/" + version + "\r\nHost: localhost\r\n\r\n");
        QTRY_COMPARE(server.polls.size(), 1);
        server.polls[0].beginStream("text/plain");
        server.polls[0].write("half", {});
        server.polls[0].abort();
        QCOMPARE(client.read().status, 0);
        QVERIFY(client.wasReset());
    }

    void closingDeliversWhatIsUnderWay()
    {
        ToyServer server({.shutdown = 60s});
        RawClient idle(server.url());
        RawClient poller(server.url());
        RawClient reader(server.url());
        poller.sendRequest("GET", "/poll");
        reader.sendRequest("GET", "/big?20000000");
        QTRY_VERIFY(server.polls.size() == 1 && server.handled == 1);

        bool done = false;
        server.close([&] { done = true; });
        QVERIFY(!RawClient(server.url()).isConnected());
        QVERIFY(idle.waitForClose());
        server.polls[0].send(200, "text/plain", "state");
        QCOMPARE(poller.read().headers["connection"], "close");
        QVERIFY(!done);
        QCOMPARE(reader.read().body.size(), 20'000'000);
        QTRY_VERIFY(done);
    }

    void closingTakesABoundedTime()
    {
        auto server = std::make_unique<ToyServer>(http::Timeouts{.shutdown = 50ms});
        RawClient poller(server->url());
        RawClient stalled(server->url());
        poller.sendRequest("GET", "/poll");
        stalled.sendRequest("GET", "/big?20000000");
        QTRY_VERIFY(server->polls.size() == 1 && server->handled == 1);
        int hangUps = 0;
        server->close([&] {
            hangUps = server->hangUps;
            server.reset();
        });
        QTRY_VERIFY(!server);
        QCOMPARE(hangUps, 1);
        QCOMPARE(stalled.read().status, 0);
    }
};

REGWATCH_TEST(ReplyTest)
#include "reply_test.moc"
