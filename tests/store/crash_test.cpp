#include "tests/store/http_probe.h"
#include "tests/store/open_service.h"
#include "tests/support/error_message.h"
#include "tests/support/test_suite.h"

#include <QFileInfo>
#include <QRandomGenerator>
#include <QRegularExpression>

#include <sys/resource.h>

using namespace regwatch;
using namespace regwatch::test;

/// The real program on its default store, killed or short of disk.
class CrashTest : public QObject {
    Q_OBJECT

    static QString storeOf(const ServerProcess& server)
    {
        return server.home() + "/.local/share/regwatch/registry.db";
    }

    static double writeLagOf(const ServerProcess& server)
    {
        static const QRegularExpression metric(R"(\nregwatch_\w*write_lag_seconds (\S+))");
        const QRegularExpressionMatch match = metric.match(fetch(server, "/metrics"));
        return match.hasMatch() ? match.captured(1).toDouble() : qQNaN(); // fails every comparison
    }

    /// The log is a file too, but stays far smaller.
    static bool limitFileSize(ServerProcess& server, rlim_t bytes)
    {
        const rlimit limit{bytes, RLIM_INFINITY};
        return prlimit(pid_t(server.process().processId()), RLIMIT_FSIZE, &limit, nullptr) == 0;
    }

    const QByteArray largeValue = '"' + QByteArray(900'000, 'x') + '"';

private slots:
    void theDefaultStoreIsPrivateAndSurvivesAStop()
    {
        ServerProcess server(QStringList{});
        RoundWriter writer;
        RawClient client(server.url());
        while (writer.sent() < 200)
            QVERIFY(writer.write(client));
        QCOMPARE(server.stop(), 0);
        const QFileInfo file(storeOf(server));
        constexpr int ownerGroupAndOthers = 0x7077;
        QCOMPARE(file.permissions() & ownerGroupAndOthers, 0x6000);
        QCOMPARE(QFile::permissions(file.path()) & ownerGroupAndOthers, 0x7000);
        QVERIFY(server.start());
        QCOMPARE(writer.disagreementWith(server), "");
    }

    /// What comes back is the state after some round, with each expiry once. It lacks nothing that the write
    /// lag had shown to be saved; how short that lag is, the benchmark measures.
    void killsUnderLoadLeaveAConsistentRecentState()
    {
        ServerProcess server(QStringList{});
        RoundWriter writer;
        QRandomGenerator random(1);
        for (int kills = 0; kills < 6; ++kills) {
            RawClient client(server.url());
            const int before = writer.sent();
            std::map<qint64, int> roundByTime{{INT64_MIN, before}};
            int saved = before;
            QElapsedTimer clock;
            clock.start();
            for (const int length = random.bounded(100, 1200); clock.elapsed() < length || saved == before;
                 QThread::usleep(200)) {
                QVERIFY2(clock.elapsed() < storePatienceMs, "it saves nothing under load");
                QVERIFY(writer.write(client));
                const qint64 asked = clock.elapsed();
                roundByTime[asked + 1] = writer.sent();
                const double lag = writeLagOf(server);
                QVERIFY(lag >= 0);
                saved = std::prev(roundByTime.lower_bound(asked - qint64(lag * 1000) - 1))->second;
            }
            const QString newest = fetchJson(server, "/events?since=now")["cursor"].toString();
            server.kill();

            QVERIFY(server.start());
            QCOMPARE_GE(writer.resumeFrom(server), saved);
            QCOMPARE(writer.disagreementWith(server), "");
            const bool newestIsLost = std::ranges::none_of(
                wholeFeed(server), [&](const QJsonObject& event) { return event["id"] == newest; });
            QCOMPARE(fetchJson(server, "/events?since=" + newest.toUtf8()).value("gap"), newestIsLost);
        }
    }

    void aFullDiskIsReportedAndMadeUpFor()
    {
        ServerProcess server(QStringList{});
        QVERIFY(limitFileSize(server, 500'000));
        QCOMPARE(putOne(server, "large", largeValue), 204);
        QVERIFY(eventually([&] { return !isHealthy(server); }));
        REGWATCH_CONTAINS(fetch(server, "/healthz"), "503 {\"error\":\"cannot save to " + storeOf(server));
        REGWATCH_CONTAINS(fetch(server, "/stats"), "cannot save to");
        QVERIFY(eventually([&] { return server.log().contains("Store failed"); }));
        QCOMPARE(putOne(server, "small", "1"), 204);
        QVERIFY(writeLagOf(server) > 0);

        QVERIFY(limitFileSize(server, RLIM_INFINITY));
        QVERIFY(eventually([&] { return isHealthy(server) && writeLagOf(server) == 0; }));
        QVERIFY(eventually([&] { return server.log().contains("Store recovered"); }));
        server.kill();
        QVERIFY(server.start());
        QCOMPARE(fetchJson(server, "/consumer")["registers"].toObject().keys(),
                 QStringList({"large", "small"}));
        QCOMPARE(wholeFeed(server).size(), 2);
    }

    void aStopOnAFullDiskSaysWhatWasLostAndKeepsTheRest()
    {
        ServerProcess server(QStringList{});
        QCOMPARE(putOne(server, "saved", "1"), 204);
        QVERIFY(eventually([&] { return writeLagOf(server) == 0; }));
        QVERIFY(limitFileSize(server, 500'000));
        QCOMPARE(putOne(server, "large", largeValue), 204);
        QCOMPARE(server.stop(), 1);
        REGWATCH_CONTAINS(server.log(), "the last changes are lost: cannot save to");
        QVERIFY(server.start());
        QCOMPARE(fetch(server, "/consumer"), R"(200 {"registers":{"saved":{"value":1}}})");
    }
};

REGWATCH_TEST(CrashTest)
#include "crash_test.moc"
