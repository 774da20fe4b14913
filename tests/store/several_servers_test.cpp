#include "tests/store/http_probe.h"
#include "tests/store/open_service.h"
#include "tests/support/error_message.h"
#include "tests/support/redis_process.h"
#include "tests/support/test_suite.h"

#include <QRandomGenerator>

#include <csignal>

using namespace regwatch;
using namespace regwatch::test;

/// Two real servers on a real Redis, as clients see them.
class SeveralServersTest : public QObject {
    Q_OBJECT

    static bool hasPollers(const ServerProcess& server)
    {
        return eventually([&] { return fetchJson(server, "/stats")["pollers"].toInt() == 1; });
    }

    static int send(const ServerProcess& server, const QByteArray& method, const QByteArray& target,
                    const QByteArray& body)
    {
        return RawClient(server.url()).request(method, target, body).status;
    }

    std::optional<RedisProcess> redis;
    std::optional<ServerProcess> first;
    std::optional<ServerProcess> second;

private slots:
    void init()
    {
        redis.emplace();
        first.emplace(QStringList{"--store", redis->url()});
        second.emplace(QStringList{"--store", redis->url()});
        QVERIFY(first->isRunning() && second->isRunning());
    }

    void cleanup()
    {
        first.reset();
        second.reset();
        redis.reset();
    }

    void aWriteWakesAPollOnTheOtherServer()
    {
        RawClient poll(second->url());
        poll.sendRequest("GET", "/consumer?name=a&wait=1m");
        QVERIFY(hasPollers(*second));
        QCOMPARE(putOne(*first, "a", "1"), 204);
        QCOMPARE(poll.read().body, R"({"registers":{"a":{"value":1}}})");
    }

    void aCursorOfOneServerHoldsOnTheOther()
    {
        putOne(*first, "a", "1");
        const QByteArray cursor = fetchJson(*first, "/consumer?name=a&since=0")["cursor"].toString().toUtf8();
        RawClient poll(second->url());
        poll.sendRequest("GET", "/consumer?name=a&wait=1m&since=" + cursor);
        QVERIFY(hasPollers(*second));
        putOne(*first, "a", "2");
        REGWATCH_CONTAINS(poll.read().body, R"("value":2)");
    }

    void aChangeRequestGoesToOneProvider()
    {
        putOne(*first, "valve", "0");
        for (int round = 0; round < 10; ++round) {
            std::array polls{RawClient(first->url()), RawClient(second->url())};
            for (RawClient& poll : polls)
                poll.sendRequest("GET", "/provider?name=valve&wait=1m");
            QVERIFY(hasPollers(*first) && hasPollers(*second));
            // The second request frees whichever provider did not get the first.
            QCOMPARE(send(*first, "PUT", "/consumer", R"({"registers":{"valve":{"value":1}}})"), 202);
            QVERIFY(eventually([&] { return polls[0].hasInput() || polls[1].hasInput(); }));
            QCOMPARE(send(*second, "PUT", "/consumer", R"({"registers":{"valve":{"value":2}}})"), 202);
            QByteArrayList bodies{polls[0].read().body, polls[1].read().body};
            std::ranges::sort(bodies);
            QCOMPARE(bodies.join(),
                     R"({"registers":{"valve":{"value":1}}}{"registers":{"valve":{"value":2}}})");
        }
    }

    void slidingReadsHoldsMutesAndTheMissingListAreShared()
    {
        send(*first, "PUT", "/provider",
             R"({"registers":{"session":{"value":1,"ttl":"1h","sliding":true}}})");
        OpenService observer(redis->url());
        const EntryTable& entries = observer.service.registry().entries();
        const Time deadline = entries[entries.find("session")].deadline;
        fetch(*second, "/consumer?name=session");
        observer.state();
        QVERIFY(entries[entries.find("session")].deadline > deadline);

        QCOMPARE(send(*first, "POST", "/operator/hold", R"({"names":["session"],"value":7,"for":"1h"})"),
                 200);
        REGWATCH_CONTAINS(fetch(*second, "/consumer?name=session"), R"("value":7)");
        QCOMPARE(send(*first, "POST", "/operator/mute", R"({"prefix":"yard","for":"1h"})"), 200);
        putOne(*first, "silent", "1", "1ms");
        QVERIFY(eventually([&] { return fetchJson(*second, "/stats")["missing"].toInt() == 1; }));
        REGWATCH_CONTAINS(fetch(*second, "/stats"), "yard");
    }

    void killsLoseNoAcknowledgedWriteAndNoExpiry()
    {
        RoundWriter writer;
        QRandomGenerator random(1);
        for (int kills = 0; kills < 4; ++kills) {
            ServerProcess& victim = kills % 2 == 0 ? *first : *second;
            const ServerProcess& survivor = kills % 2 == 0 ? *second : *first;
            RawClient client(victim.url());
            QTimer killer;
            killer.callOnTimeout(&victim.process(), &QProcess::kill);
            killer.start(random.bounded(100, 900));
            while (writer.write(client))
                QTest::qWait(1);
            killer.stop();
            victim.kill();
            const int unanswered = writer.sent();
            QVERIFY(writer.resumeFrom(survivor) >= unanswered - 1);
            QCOMPARE(writer.disagreementWith(survivor), "");
            QVERIFY(victim.start());
            QVERIFY(wholeFeed(victim) == wholeFeed(survivor));
        }
    }

    void aServerThatTheLogWasTrimmedPastCatchesUp()
    {
        putOne(*first, "a", "1");
        const QByteArray cursor = fetchJson(*second, "/events")["cursor"].toString().toUtf8();
        second->sendSignal(SIGSTOP);
        RoundWriter writer;
        RawClient client(first->url());
        QCOMPARE(RawClient(first->url()).request("DELETE", "/provider?name=a").status, 204);
        while (writer.sent() < 50)
            QVERIFY(writer.write(client));
        QCOMPARE(writer.disagreementWith(*first), "");
        redis->ask("xtrim regwatch:log maxlen 0");
        second->sendSignal(SIGCONT);

        QTRY_VERIFY2(second->log().contains("lacks entries"), qPrintable(second->log()));
        QVERIFY(eventually([&] { return isHealthy(*second); }));
        QCOMPARE(writer.disagreementWith(*second), "");
        QCOMPARE(fetch(*second, "/events?since=" + cursor), fetch(*first, "/events?since=" + cursor));
    }

    void withoutRedisEveryRouteSaysWhy()
    {
        redis->kill();
        QCOMPARE(putOne(*first, "a", "1"), 503);
        for (const char* target :
             {"/healthz", "/consumer", "/provider?name=a", "/events", "/metrics/registers"})
            REGWATCH_CONTAINS(fetch(*first, target), R"(503 {"error":"Redis at 127.0.0.1:)" + redis->port());
        QCOMPARE(second->stop(), 0);
        QVERIFY(redis->start());
        QVERIFY(eventually([&] { return isHealthy(*first); }));
    }

    void thePasswordStaysOutOfTheLog()
    {
        redis->ask("config set requirepass secret");
        qputenv("REGWATCH_REDIS_PASSWORD", "secret");
        ServerProcess fromEnvironment({"--log-level", "debug", "--store", redis->url()});
        qunsetenv("REGWATCH_REDIS_PASSWORD");
        ServerProcess fromAddress(
            {"--log-level", "debug", "--store", redis->url().replace("//", "//:secret@")});
        QVERIFY(isHealthy(fromEnvironment) && isHealthy(fromAddress));
        redis->kill();
        for (ServerProcess* server : {&fromEnvironment, &fromAddress}) {
            QVERIFY(!fetch(*server, "/healthz").contains("secret"));
            server->stop();
            REGWATCH_CONTAINS(server->log(), "Store failed");
            QVERIFY(!server->log().contains("secret"));
        }
    }
};

REGWATCH_TEST(SeveralServersTest)
#include "several_servers_test.moc"
