#include "tests/server/served_registry.h"
#include "tests/support/error_message.h"
#include "tests/support/test_suite.h"

#include <sys/resource.h>

using namespace regwatch::test;

class LargeRequestsTest : public QObject {
    Q_OBJECT

    static RawResponse putLasting(const ServedRegistry& server, const QByteArray& members)
    {
        return server.request("PUT", "/provider", R"({"registers":{)" + members + R"(},"ttl":"1h"})");
    }

    static int figure(const ServedRegistry& server, const char* name)
    {
        return server.getJson("/stats")[name].toInt(-1);
    }

    static QByteArray manyNames(int count)
    {
        QByteArray names = "names=";
        for (int index = 0; index < count; ++index)
            names += 'r' + QByteArray::number(index) + ',';
        return names;
    }

private slots:
    void aLargeBatchIsTakenOrRefusedWhole()
    {
        const ServedRegistry server({"--max-memory", "4MiB"});
        const QByteArray members = manyMembers("r", 25'000);
        REGWATCH_CONTAINS(errorOf(putLasting(server, members + R"(,"last":{"value":nan})")),
                          R"(400 register "last")");
        QCOMPARE(putLasting(server, manyMembers("r", 35'000)).status, 507);
        QCOMPARE(server.getJson("/refusals")["refusals"][0]["register"].toString(), "r0");
        QCOMPARE(figure(server, "created"), 0);

        QCOMPARE(putLasting(server, members + R"(,"r0":{"value":2})").status, 204);
        QCOMPARE(figure(server, "registers"), 25'000);
        QCOMPARE(figure(server, "average_ttl_seconds"), 3600);
        QCOMPARE(server.get("/consumer?name=r0"), registers(R"("r0":{"value":2})"));
        QCOMPARE(server.request("DELETE", "/provider?" + manyNames(24'999)).status, 204);
        QCOMPARE(server.get("/consumer"), registers(R"("r24999":{"value":1})"));
    }

    void theLargestRegistersFitTheParts()
    {
        const ServedRegistry server;
        const auto withDigits = [](int count) { return "{\"value\":" + QByteArray(count, '1') + '}'; };
        QCOMPARE(putLasting(server, manyMembers("a", 1, withDigits(1'023'900)) + ',' +
                                        manyMembers(QByteArray(1023, 'b'), 3, withDigits(1 << 20)))
                     .status,
                 204);
        QCOMPARE(figure(server, "registers"), 4);
    }

    void aPollOfVeryManyNamesMissesNoChange()
    {
        const ServedRegistry server;
        const QByteArray query = "?wait=5m&" + manyNames(30'000);
        // The first is answered while its names are still being indexed, and the second after that.
        for (const int pause : {0, 500}) {
            const auto consumer = server.startPoll("/consumer" + query);
            const auto provider = server.startPoll("/provider" + query);
            QTest::qWait(pause);
            const QByteArray member = "\"r9999\":{\"value\":" + QByteArray::number(pause) + '}';
            server.requestChange(member);
            putLasting(server, member);
            QCOMPARE(consumer->read().body, registers(member));
            QCOMPARE(provider->read().body, registers(member));
        }
    }

    void largePollsShareABudgetThatSparesSmallOnes()
    {
        const ServedRegistry server;
        const QByteArray target = "/consumer?wait=5m&names=" + QByteArray("a,").repeated(200'000);
        std::vector<std::unique_ptr<RawClient>> polls;
        polls.reserve(3);
        for (int index = 0; index < 3; ++index)
            polls.push_back(server.startPoll(target));
        REGWATCH_CONTAINS(errorOf(server.request("GET", target)), "503 the server is short of memory");
        const auto small = server.startPoll("/consumer?wait=5m&" + manyNames(100));
        polls.clear();
        QVERIFY(server.waitForPollers(1));
        // Their memory is given back a little later, in slices.
        REGWATCH_AWAIT(server.request("GET", QByteArray(target).replace("5m", "1ms")).status, 200);
    }

    void runningOutOfMemoryLeavesNoHalfOfABatch()
    {
#if defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__)
        QSKIP("the sanitizers need unlimited address space");
#endif
        ServedRegistry server;
        server.process().stop();
        server.process().process().setChildProcessModifier([] {
            const rlimit limit{350 << 20, 350 << 20};
            setrlimit(RLIMIT_AS, &limit);
        });
        QVERIFY(server.process().start());
        const auto batch = [](int number, int digits) {
            return manyMembers(QByteArray::number(number) + '.', 2000,
                               "{\"value\":" + QByteArray(digits, '1') + '}');
        };
        int taken = 0;
        bool mayHaveArrived = false; // the refused one, if memory ran out in the connection to Redis
        for (const int digits : {4000, 400, 80}) { // in parts, by way of the worker, and at once
            RawResponse reply;
            while ((reply = putLasting(server, batch(taken, digits))).status == 204)
                ++taken;
            QCOMPARE(reply.status, 503);
            REGWATCH_CONTAINS(errorOf(reply), "the server is short of memory");
            mayHaveArrived |= errorOf(reply).contains("Redis");
            for (const char* count : {"registers", "created"}) {
                if (mayHaveArrived)
                    REGWATCH_AWAIT_TRUE(
                        QList<int>({taken * 2000, (taken + 1) * 2000}).contains(figure(server, count)));
                else
                    QCOMPARE(figure(server, count), taken * 2000);
            }
        }
        QVERIFY(taken > 1);
        // The store may give its buffers back after a refusal, and then there is room again.
        REGWATCH_AWAIT_TRUE([&] {
            while (putLasting(server, batch(taken, 80)).status == 204)
                ++taken;
            return errorOf(server.request("GET", "/healthz")).contains("503 the system has no more memory");
        }());
        QCOMPARE(putLasting(server, R"("0.0":{"value":1})").status, 204);
    }
};

REGWATCH_TEST(LargeRequestsTest)
#include "large_requests_test.moc"
