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
        return match.hasMatch() ? match.captured(1).toDouble() : qInf();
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
        QCOMPARE(file.permissions() & 0x77, 0);
        QCOMPARE(QFile::permissions(file.path()) & 0x77, 0);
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
            std::map<qint64, int> roundByTime{{INT64_MIN, writer.sent()}};
            QElapsedTimer clock;
            clock.start();
            for (const int length = random.bounded(100, 1200); clock.elapsed() < length;
                 QThread::usleep(200)) {
                QVERIFY(writer.write(client));
                roundByTime[clock.elapsed() + 1] = writer.sent();
            }
            const QJsonObject newest = fetchJson(server, "/events?since=now");
            const qint64 asked = clock.elapsed();
            const double lag = writeLagOf(server);
            QVERIFY(qIsFinite(lag));
            server.kill();

            const int mustHave = std::prev(roundByTime.lower_bound(asked - qint64(lag * 1000) - 1))->second;
            const int sent = writer.sent();
            QVERIFY(server.start());
            const int kept = writer.resumeFrom(server);
            QVERIFY2(kept >= mustHave && kept <= sent, qPrintable(QString::number(kept)));
            QCOMPARE(writer.disagreementWith(server), "");
            const QJsonObject resumed =
                fetchJson(server, "/events?since=" + newest["cursor"].toString().toUtf8());
            QVERIFY(resumed["gap"].toBool() || kept == sent);
        }
        QVERIFY(writer.sent() > 0);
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
