#include "core/base/limits.h"
#include "tests/http/toy_server.h"
#include "tests/support/test_suite.h"

#include <QElapsedTimer>
#include <QRegularExpression>
#include <QScopeGuard>

#include <deque>

#include <sys/resource.h>
#include <unistd.h>

using namespace regwatch;
using namespace regwatch::test;

/// Sizes, time-outs, and what all connections together may take up.
class LimitsTest : public QObject {
    Q_OBJECT

private slots:
    void boundsTheHead()
    {
        ToyServer server;
        RawClient client(server.url());
        const qsizetype room = limits::requestHeadBytes - client.format("GET", "/echo?").size();
        QCOMPARE(client.get("/echo?" + QByteArray(room, 'q')).body.size(), room);
        QCOMPARE(client.get("/echo?" + QByteArray(room + 1, 'q')).status, 431);
        QCOMPARE(RawClient(server.url()).get("/echo?" + QByteArray(3 * room, 'q')).status, 414);
    }

    void boundsTheBody()
    {
        ToyServer server;
        RawClient client(server.url());
        const QByteArray largest(limits::bodyBytes, 'b');
        QVERIFY(client.request("PUT", "/echo", largest).body == largest);
        // Most clients look at the reply only when they have sent everything.
        QVERIFY(client.sendRequest("PUT", "/echo", largest + 'b'));
        QCOMPARE(client.read().status, 413);
    }

    void refusesALargeBodyBeforeItIsSent_data()
    {
        QTest::addColumn<QByteArray>("rest");
        const QByteArray chunked = "Transfer-Encoding: chunked\r\n\r\n";
        QTest::newRow("length") << QByteArray("Content-Length: 16777217\r\nExpect: 100-continue\r\n\r\n");
        QTest::newRow("length past 64 bits") << QByteArray("Content-Length: 18446744073709551617\r\n\r\n");
        QTest::newRow("chunks together") << QByteArray(chunked + "1\r\nx\r\n1000000\r\n");
        QTest::newRow("chunk past 64 bits") << QByteArray(chunked + "10000000000000001\r\n");
    }
    void refusesALargeBodyBeforeItIsSent()
    {
        QFETCH(QByteArray, rest);
        ToyServer server;
        RawClient client(server.url());
        client.send("PUT /echo HTTP/1.1\r\nHost: localhost\r\n" + rest);
        QCOMPARE(client.read().status, 413);
        QVERIFY(client.waitForClose());
    }

    void dropsARequestThatTrickles()
    {
        ToyServer server({.request = 200ms});
        QElapsedTimer clock;
        clock.start();
        RawClient client(server.url());
        RawClient mute(server.url());
        client.send("GET /echo?");
        while (!client.waitForInput(10) && clock.elapsed() < RawClient::patienceMs)
            client.send("q");
        QCOMPARE(client.read().status, 408);
        QVERIFY(clock.elapsed() >= 200);
        QVERIFY(mute.waitForClose());
        // The first client never closes its side.
        QTRY_COMPARE(server.connectionCount(), 0);
    }

    void dropsIdleConnectionsButNotPolls()
    {
        ToyServer server({.request = 1s, .idle = 200ms, .stall = 200ms});
        RawClient poller(server.url());
        poller.sendRequest("GET", "/poll");
        RawClient idle(server.url());
        QCOMPARE(idle.get("/echo").status, 200);
        QVERIFY(idle.waitForClose());
        QVERIFY(!idle.wasReset());
        RawClient mute(server.url()); // younger than the poll, and subject to the longest time-out
        QVERIFY(mute.waitForClose());
        QVERIFY(!poller.hasInput());
        QVERIFY(server.polls.at(0).isOpen());
    }

    void dropsAClientThatStopsReading()
    {
        ToyServer server({.stall = 200ms});
        RawClient client(server.url());
        client.send(client.format("GET", "/big?4000000").repeated(100));
        QTRY_VERIFY(server.handled > 0);
        QTRY_COMPARE(server.connectionCount(), 0);
        QVERIFY(server.handled < 10);
    }

    void stopsReadingFromAClientThatRunsAhead()
    {
        ToyServer server;
        RawClient client(server.url());
        client.sendRequest("GET", "/poll");
        const QByteArray piece(4 * limits::KiB, 'G');
        size_t sent = 0;
        for (int turnsWithoutRoom = 0; turnsWithoutRoom < 50;) {
            if (client.send(piece, 0)) {
                sent += piece.size();
                QCOMPARE_LT(sent, 64 * limits::MiB);
                turnsWithoutRoom = 0;
            } else {
                server.takeTurn();
                ++turnsWithoutRoom;
            }
        }
        QVERIFY(server.polls.at(0).isOpen());
    }

    void dropsAStreamWhoseWriterDoesNotWait()
    {
        ToyServer server;
        RawClient client(server.url());
        client.sendRequest("GET", "/poll");
        QTRY_COMPARE(server.polls.size(), 1);
        const http::Reply reply = server.polls[0];
        reply.beginStream("text/plain");
        for (int i = 0; i < 100; ++i)
            reply.write(std::string(limits::MiB, 's'), {});
        QVERIFY(!reply.isOpen());
        QCOMPARE(server.hangUps, 0);
        QTRY_COMPARE(server.hangUps, 1);
    }

    void boundsUnfinishedUploadsTogether()
    {
        ToyServer server({}, {.bufferBytes = 8 * limits::MiB});
        RawClient device(server.url());
        device.send(device.format("PUT", "/echo", "small").chopped(1));
        std::deque<RawClient> uploads;
        for (int i = 0; i < 30; ++i) {
            RawClient& upload = uploads.emplace_back(server.url());
            upload.send(upload.format("PUT", "/echo", QByteArray(1'000'000, 'u')).chopped(1));
        }
        QMap<int, int> statuses;
        QTRY_VERIFY_WITH_TIMEOUT(std::ranges::count_if(uploads, &RawClient::hasInput) >= 15,
                                 RawClient::patienceMs);
        for (RawClient& upload : uploads) {
            upload.send("u");
            ++statuses[upload.read().status];
        }
        QCOMPARE(statuses.keys(), (QList{200, 503}));
        QCOMPARE_GE(statuses[503], 15);
        device.send("l");
        QCOMPARE(device.read().body, "small");
    }

    void boundsUnreadRepliesTogether()
    {
        ToyServer server({}, {.bufferBytes = 8 * limits::MiB});
        QCOMPARE(RawClient(server.url()).get("/big?30000000").body.size(), 30'000'000);
        std::deque<RawClient> readers;
        for (int i = 0; i < 10; ++i)
            readers.emplace_back(server.url()).sendRequest("GET", "/big?20000000");
        QTRY_COMPARE(server.handled, 11);
        QVERIFY(server.connectionCount() <= 2);
    }

    void shedsConnectionsPastTheLimit()
    {
        ToyServer server({}, {.connections = 2});
        RawClient first(server.url());
        RawClient second(server.url());
        QTest::ignoreMessage(QtWarningMsg, QRegularExpression("Refusing new connections"));
        for (int i = 0; i < 3; ++i)
            QCOMPARE(RawClient(server.url()).get("/echo").status, 503);
        QCOMPARE(first.get("/echo").status, 200);
        second.close();
        QTRY_COMPARE(server.connectionCount(), 1);
        QCOMPARE(RawClient(server.url()).get("/echo").status, 200);
    }

    void raisesTheDescriptorLimitAndSurvivesRunningOut()
    {
        rlimit original{};
        getrlimit(RLIMIT_NOFILE, &original);
        const auto setLimit = [&](rlim_t soft) {
            const rlimit limit{soft, original.rlim_max};
            setrlimit(RLIMIT_NOFILE, &limit);
        };
        const auto restore = qScopeGuard([&] { setLimit(original.rlim_cur); });
        setLimit(100);
        ToyServer server;
        rlimit raised{};
        getrlimit(RLIMIT_NOFILE, &raised);
        QCOMPARE(raised.rlim_cur, original.rlim_max);

        // The client takes the lowest free number, so with this limit none is left for accepting it.
        const int lowestFree = dup(0);
        close(lowestFree);
        RawClient client(server.url());
        setLimit(rlim_t(lowestFree) + 1);
        client.sendRequest("GET", "/echo");
        QCOMPARE_LT(wakeUpsWhileIdle(), 50);
        QVERIFY(!client.hasInput());
        setLimit(original.rlim_max);
        QCOMPARE(client.read().status, 200);
    }
};

REGWATCH_TEST(LimitsTest)
#include "limits_test.moc"
