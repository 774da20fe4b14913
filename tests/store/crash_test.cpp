#include "core/store/sqlite/command_log.h"
#include "tests/store/http_probe.h"
#include "tests/store/open_service.h"
#include "tests/support/error_message.h"
#include "tests/support/test_suite.h"

#include <QFileInfo>
#include <QRegularExpression>

#include <csignal>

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

    void aHangUpIsAStop()
    {
        ServerProcess server(QStringList{});
        QCOMPARE(putOne(server, "a", "1"), 204);
        server.sendSignal(SIGHUP); // the terminal's, and then the shell's
        QCOMPARE(server.stop(SIGHUP), 0);
        REGWATCH_CONTAINS(server.log(), "Graceful shutdown");
    }

    void aWriteAndAHoldSurviveAKillAtOnce()
    {
        ServerProcess server(QStringList{});
        QCOMPARE(putOne(server, "a", "1", "25h"), 204);
        QElapsedTimer writing;
        do { // a write that the disk has kept waiting is acknowledged from memory, and promises less
            QCOMPARE(RawClient(server.url())
                         .request("POST", "/operator/hold", R"({"names":["a"],"value":2,"for":"1h"})")
                         .status,
                     200);
            writing.start();
            QCOMPARE(putOne(server, "b", "3", "25h"), 204);
        } while (writing.hasExpired(LogTiming().writePatience.count()));
        server.kill();
        QVERIFY(server.start());
        QCOMPARE(fetch(server, "/consumer"), R"(200 {"registers":{"a":{"value":2},"b":{"value":3}}})");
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
        REGWATCH_CONTAINS(
            RawClient(server.url()).request("POST", "/operator/mute", R"({"names":["a"],"for":"1h"})").body,
            "it has taken effect, but a restart would undo it: cannot save to");

        QVERIFY(limitFileSize(server, RLIM_INFINITY));
        QVERIFY(eventually([&] { return isHealthy(server) && writeLagOf(server) == 0; }));
        QVERIFY(eventually([&] { return server.log().contains("Store recovered"); }));
        server.kill();
        QVERIFY(server.start());
        QCOMPARE(fetchJson(server, "/consumer")["registers"].toObject().keys(),
                 QStringList({"large", "small"}));
        QCOMPARE(wholeFeed(server).size(), 3);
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
