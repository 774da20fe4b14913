#include "tests/server/served_registry.h"
#include "tests/support/error_message.h"
#include "tests/support/test_suite.h"

using namespace regwatch::test;

class LongPollTest : public QObject {
    Q_OBJECT

    static QByteArray lasting(const QByteArray& name, const QByteArray& value)
    {
        return '"' + name + "\":{\"ttl\":\"1h\",\"value\":" + value + '}';
    }

private slots:
    void wakesForAChangeOfItsOwnRegistersOnly()
    {
        const ServedRegistry server;
        server.provide(lasting("a", "1") + ',' + lasting("b", "1"));
        const auto named = server.startPoll("/consumer?names=a,b,c&wait=5m");
        const auto all = server.startPoll("/consumer?wait=5m");
        server.provide(lasting("a", "1"));
        QVERIFY(server.waitForPollers(2));
        server.provide(lasting("other", "1"));
        QCOMPARE(jsonOf(all->read().body)["registers"].toObject().size(), 3);
        QVERIFY(server.waitForPollers(1));
        server.provide(lasting("b", "2"));
        QCOMPARE(named->read().body, registers(R"("a":{"value":1},"b":{"value":2})"));
    }

    void wakesAtAnExpiry()
    {
        const ServedRegistry server;
        server.provide(lasting("a", "1"));
        const auto poll = server.startPoll("/consumer?name=a&wait=5m");
        server.provide(R"("a":{"value":1,"ttl":"50ms"})");
        QCOMPARE(poll->read().body, registers());
    }

    void answersWithTheStateAtItsTimeOut()
    {
        const ServedRegistry server;
        server.provide(lasting("a", "1"));
        QElapsedTimer timer;
        timer.start();
        QCOMPARE(server.get("/consumer?name=a&wait=100ms"), registers(R"("a":{"value":1})"));
        QVERIFY(timer.elapsed() >= 100);
        for (const QByteArray wait : {"", "0", "-5m", "1ms"})
            QCOMPARE(server.get("/provider?name=a&wait=" + wait), registers());
    }

    void aRepeatedPollLosesNoWakeUp()
    {
        const ServedRegistry server;
        const QByteArray target = "/consumer?name=a&wait=5m";
        const auto client = server.startPoll(target);
        server.provide(lasting("a", "1"));
        QCOMPARE(client->read().body, registers(R"("a":{"value":1})"));
        server.provide(lasting("a", "2"));
        QCOMPARE(client->get(target).body, registers(R"("a":{"value":2})"));
        server.request("DELETE", "/provider?name=a");
        QCOMPARE(client->get(target).body, registers());
        client->sendRequest("GET", target);
        QVERIFY(server.waitForPollers(1));
    }

    void aPollMayBeRepeatedOnAnotherConnection()
    {
        const ServedRegistry server;
        const QByteArray target = "/consumer?name=a&wait=5m";
        const auto first = server.startPoll(target);
        QElapsedTimer sinceAnswer;
        sinceAnswer.start();
        server.provide(lasting("a", "1"));
        QCOMPARE(first->read().status, 200);
        server.provide(lasting("a", "2"));
        auto stranger = server.startPoll(target, {"User-Agent: another"});
        RawClient again(server.url());
        again.sendRequest("GET", target);
        REGWATCH_AWAIT_TRUE(again.hasInput() || server.getJson("/stats")["pollers"].toInt() == 2);
        if (!again.hasInput() && sinceAnswer.hasExpired(999)) // too late to count as a repeat
            return aPollMayBeRepeatedOnAnotherConnection();
        QCOMPARE(again.read().body, registers(R"("a":{"value":2})"));
        QVERIFY(server.waitForPollers(1));

        // Once that connection has closed, the next is a new client's.
        again.close();
        stranger.reset();
        QVERIFY(server.waitForPollers(0));
        server.provide(lasting("a", "3"));
        server.startPoll(target);
    }

    void aPrefixListsAndWatchesOneBranch()
    {
        const ServedRegistry server;
        server.provide(lasting("a", "1") + ',' + lasting("a.x", "1") + ',' + lasting("ab", "1"));
        QCOMPARE(server.get("/consumer?prefix=a"), registers(R"("a":{"value":1},"a.x":{"value":1})"));
        QCOMPARE(server.get("/consumer?prefix=a.&names=a,a.x"), registers(R"("a.x":{"value":1})"));
        const auto next = [&] {
            return "/consumer?prefix=a&wait=5m&since=" +
                   server.getJson("/consumer?since=0")["cursor"].toString().toUtf8();
        };
        QByteArray target = next();
        server.request("DELETE", "/provider?name=ab");
        const auto poll = server.startPoll(target);
        server.provide(lasting("b", "1"));
        server.provide(lasting("a.y.z", "1"));
        REGWATCH_CONTAINS(poll->read().body, "a.y.z");
        for (const QByteArray name : {"a.y.z", "a"}) {
            target = next();
            server.request("DELETE", "/provider?name=" + name);
            QVERIFY(server.getJson(target).contains("cursor"));
        }
    }

    void aCursorCatchesWhatHappenedBetweenPolls()
    {
        const ServedRegistry server;
        const auto pollSince = [](const QJsonObject& reply) {
            return "/consumer?name=a&wait=5m&since=" + reply["cursor"].toString().toUtf8();
        };
        const QJsonObject first = server.getJson("/consumer?name=a&wait=5m&since=0");
        server.provide(lasting("a", "1"));
        const QJsonObject second = server.getJson(pollSince(first));
        QCOMPARE(second["registers"]["a"]["value"].toInt(), 1);
        server.request("DELETE", "/provider?name=a");
        const QJsonObject third = server.getJson(pollSince(second));
        QCOMPARE(third["registers"], QJsonValue(QJsonObject()));
        server.provide(lasting("other", "1"));
        const auto poll = server.startPoll(pollSince(third));
        server.provide(lasting("a", "2"));
        REGWATCH_CONTAINS(poll->read().body, R"("a":{"value":2})");
        QVERIFY(server.getJson("/consumer?name=a&wait=5m&since=junk").contains("cursor"));
        QVERIFY(!server.getJson("/consumer?name=a").contains("cursor"));
    }

    void aRequestGoesToExactlyOneLivePoller()
    {
        const ServedRegistry server;
        server.provide(lasting("a", "1"));
        server.startPoll("/provider?name=a&wait=5m")->close();
        QVERIFY(server.waitForPollers(0));
        const auto one = server.startPoll("/provider?name=a&wait=5m");
        const auto other = server.startPoll("/provider?wait=5m");
        QCOMPARE(server.requestChange(R"("a":{"value":2.0})"), 202);
        QVERIFY(server.waitForPollers(1));
        QCOMPARE(server.requestChange(R"("a":{"value":3})"), 202);
        QCOMPARE(QSet({one->read().body, other->read().body}),
                 QSet({registers(R"("a":{"value":2.0})"), registers(R"("a":{"value":3})")}));
        QCOMPARE(server.get("/consumer"), registers(R"("a":{"value":1})"));
    }

    void theNewestPendingRequestIsAnsweredAtOnce()
    {
        const ServedRegistry server;
        server.requestChange(R"("absent":{"value":1})");
        server.requestChange(R"("absent":{"value":2})");
        QCOMPARE(server.get("/provider?name=absent&wait=5m"), registers(R"("absent":{"value":2})"));
        QCOMPARE(server.get("/provider?name=absent"), registers());
    }

    void shutdownAnswersEveryPoll()
    {
        ServedRegistry server;
        server.provide(lasting("a", "1"));
        const auto consumer = server.startPoll("/consumer?name=a&wait=5m");
        const auto provider = server.startPoll("/provider?name=a&wait=5m");
        const auto listener = server.startPoll("/events?since=now&wait=5m");
        const auto stream = server.startPoll("/events?since=now", {"Accept: text/event-stream"});
        QCOMPARE(server.process().stop(), 0);
        QCOMPARE(consumer->read().body, registers(R"("a":{"value":1})"));
        QCOMPARE(provider->read().body, registers());
        QCOMPARE(listener->read().status, 200);
        QCOMPARE(stream->read().status, 200);
    }
};

REGWATCH_TEST(LongPollTest)
#include "long_poll_test.moc"
