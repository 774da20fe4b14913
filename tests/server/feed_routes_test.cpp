#include "tests/server/served_registry.h"
#include "tests/support/error_message.h"
#include "tests/support/test_suite.h"

#include <QDateTime>

using namespace regwatch::test;

class FeedRoutesTest : public QObject {
    Q_OBJECT

    /// The next message of a Server-Sent Events stream that has data.
    static QByteArray nextMessage(RawClient& stream, QByteArray& buffered)
    {
        for (;;) {
            const qsizetype end = buffered.indexOf("\n\n");
            if (end < 0) {
                const QByteArray chunk = stream.readChunk();
                if (chunk.isEmpty())
                    return {};
                buffered += chunk;
                continue;
            }
            QByteArray message = buffered.first(end);
            buffered.remove(0, end + 2);
            if (message.contains("data: "))
                return message;
        }
    }

private slots:
    void aStreamSitsOutAnOutageOfTheStore()
    {
        RedisProcess redis(
            {"appendonly yes", "appendfsync no"}); // enough for a kill, and never waits for a disk
        const ServedRegistry server({"--store", redis.url()});
        server.provide(R"("a":{"value":1,"ttl":"1h"})");
        const QByteArray lastId = server.getJson("/events")["cursor"].toString().toUtf8();
        redis.kill();
        QTRY_COMPARE(server.request("GET", "/healthz").status, 503);

        RawClient listener(server.url());
        listener.sendRequest("GET", "/events", {}, {"Accept: text/event-stream", "Last-Event-ID: " + lastId});
        QCOMPARE(listener.readHead().status, 200);
        QVERIFY(redis.start());
        QVERIFY(
            QTest::qWaitFor([&] { return server.provide(R"("b":{"value":1,"ttl":"1h"})") == 204; }, 20'000));
        QByteArray chunk;
        do
            chunk = listener.readChunk();
        while (chunk.startsWith(':'));
        REGWATCH_CONTAINS(chunk, QRegularExpression(R"(^id: \d+\ndata: .*"created".*"name":"b")"));
    }

    void announcesAnExpiryWithTheLastValue()
    {
        const ServedRegistry server({"--grace", "50ms"});
        const auto listener = server.startPoll("/events?type=expired&wait=5m");
        server.provide(R"("a":{"value":1,"ttl":"1h"})");
        server.provide(R"("a":{"value":2.50,"metadata":{"m":1},"ttl":"30ms"})");
        const QByteArray body = listener->read().body;
        REGWATCH_CONTAINS(body, R"("name":"a","value":2.50,"metadata":{"m":1},"cause":"ttl")");
        const QJsonObject page = jsonOf(body);
        QCOMPARE(page["gap"], QJsonValue(false));
        const QDateTime time = QDateTime::fromString(page["events"][0]["time"].toString(), Qt::ISODateWithMs);
        QVERIFY(time.isValid() && qAbs(time.secsTo(QDateTime::currentDateTimeUtc())) < 300);
        QCOMPARE(server.events("wait=5m&since=" + page["cursor"].toString().toUtf8()), "removed a");
        QCOMPARE(server.events(), "created a, expired a, removed a");
    }

    void reportsEachOfManyExpiriesOnce()
    {
        const ServedRegistry server;
        QByteArrayList members;
        for (int index = 0; index < 12'000; ++index)
            members << "\"r" + QByteArray::number(index) + "\":{\"value\":1,\"ttl\":\"100ms\"}";
        QCOMPARE(server.provide(members.join(',')), 204);
        QSet<QString> names;
        for (QByteArray since; names.size() < members.size();) {
            const QJsonObject page =
                server.getJson("/events?type=expired&wait=20s&limit=99999&since=" + since);
            const QJsonArray events = page["events"].toArray();
            QVERIFY(!page["gap"].toBool() && !events.isEmpty() && events.size() <= 10'000);
            const qsizetype before = names.size();
            for (const QJsonValue event : events)
                names << event["name"].toString();
            QCOMPARE(names.size(), before + events.size());
            since = page["cursor"].toString().toUtf8();
        }
        QCOMPARE(server.getJson("/stats")["expired"].toInt(), 12'000);
        QCOMPARE(server.getJson("/events")["events"].toArray().size(), 1000);
    }

    void filtersByPrefixAndSkipsHistory()
    {
        const ServedRegistry server;
        server.provide(R"("s3.a":{"value":1,"ttl":"1h"},"s30.a":{"value":1,"ttl":"1h"})");
        QCOMPARE(server.events("prefix=s3"), "created s3.a");
        QCOMPARE(server.events("since=now"), "");
        QCOMPARE(server.getJson("/events?since=12345&wait=5m")["gap"], QJsonValue(true));
        REGWATCH_CONTAINS(errorOf(server.request("GET", "/events?type=expird")), "400");
    }

    void streamsAndResumesFromTheLastEventId()
    {
        const ServedRegistry server;
        server.provide(R"("a":{"value":1,"ttl":"1h"})");
        const auto stream = server.startPoll("/events", {"Accept: text/event-stream"});
        QCOMPARE(stream->readHead().headers["content-type"], "text/event-stream");
        QByteArray buffered;
        const QByteArrayList first = nextMessage(*stream, buffered).split('\n');
        const QByteArray id = first.at(0).mid(4);
        QCOMPARE(jsonOf(first.at(1).mid(6))["id"].toString(), id);
        server.provide(R"("b":{"value":1,"ttl":"1h"})");
        REGWATCH_CONTAINS(nextMessage(*stream, buffered), R"("name":"b")");
        stream->close();
        QVERIFY(server.waitForPollers(0));

        for (const auto& [lastId, expected] : {std::pair(id, R"("name":"b")"), {"7", R"("gap":true)"}}) {
            RawClient again(server.url());
            again.sendRequest("GET", "/events?since=now", {},
                              {"Accept: text/event-stream", "Last-Event-ID: " + lastId});
            QCOMPARE(again.readHead().status, 200);
            buffered.clear();
            REGWATCH_CONTAINS(nextMessage(again, buffered), expected);
        }
    }
};

REGWATCH_TEST(FeedRoutesTest)
#include "feed_routes_test.moc"
