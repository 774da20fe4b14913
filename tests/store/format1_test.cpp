#include "tests/store/old_stores.h"
#include "tests/support/redis_process.h"
#include "tests/support/test_suite.h"

#include <csignal>

#include <sys/resource.h>

using namespace regwatch;
using namespace regwatch::test;

/// Stores that release 0.1.0 wrote, in format1/.
///
/// They hold every kind of register, event and command, mutes, and alerts that the webhook had refused.
/// killed.db was killed inside a commit. In dump.rdb the branch "a" is in the checkpoint, and "b" only in the
/// log.
class Format1Test : public QObject {
    Q_OBJECT

    static void expectUpgradedState(const QString& store, const std::string& branch)
    {
        OpenService server(store, lastingOptions());
        expectHiddenState(server, branch);
        QVERIFY(!server.service.incidents().outbox().unsentFor(Outbox::webhookName(0)).empty());
        QVERIFY(server.service.registry().documents("alert").empty());
    }

    QString path() const { return folder->filePath("store.db"); }
    std::optional<QTemporaryDir> folder;

private slots:
    void init() { folder.emplace(); }

    void aFileOpensWhole_data()
    {
        QTest::addColumn<QString>("name");
        QTest::newRow("after a stop") << "stopped.db";
        QTest::newRow("after a kill") << "killed.db";
    }

    void aFileOpensWhole()
    {
        QFETCH(QString, name);
        copyFixture("format1/" + name, path());
        if (name == "killed.db")
            copyFixture("format1/" + name + "-journal", path() + "-journal");
        ServerProcess server(optionsFor(path()));
        for (const int signal : {SIGKILL, SIGTERM, SIGTERM}) {
            QVERIFY2(server.isRunning() || server.start(), qPrintable(server.log()));
            expectAnswers(server, "format1/file.json", {"a"});
            server.stop(signal);
        }
        expectUpgradedState(path(), "a");
        QFile file(path());
        QVERIFY(file.open(QIODevice::ReadOnly));
        QCOMPARE(file.read(64).right(4).toHex(), "00000002"); // which 0.1.0 refuses
    }

    /// A limit on the size of files lets the first save fail at one write after another.
    void anInterruptedUpgradeOfAFileLosesNothing()
    {
        int failures = 0;
        for (rlim_t bytes = 0; bytes <= 48'000; bytes += 8000) {
            copyFixture("format1/stopped.db", path());
            const rlimit limited{bytes, RLIM_INFINITY};
            const rlimit unlimited{RLIM_INFINITY, RLIM_INFINITY};
            QCOMPARE(setrlimit(RLIMIT_FSIZE, &limited), 0);
            failures += OpenService(path(), lastingOptions()).openError().isEmpty() ? 0 : 1;
            QCOMPARE(setrlimit(RLIMIT_FSIZE, &unlimited), 0);
            expectAnswers(ServerProcess(optionsFor(path())), "format1/file.json", {"a"});
        }
        QVERIFY(failures > 3);
    }

    void redisOpensWhole()
    {
        RedisProcess redis;
        redis.kill();
        copyFixture("format1/dump.rdb", redis.folder() + "/dump.rdb");
        QVERIFY(redis.start());
        const QString oldEpoch = redis.ask("hget regwatch:state epoch");
        ServerProcess first(optionsFor(redis.url()));
        expectAnswers(first, "format1/redis.json", {"a", "b"});
        first.kill(); // as a rule before its first checkpoint
        QCOMPARE(redis.ask("hget regwatch:state format"), "2");
        QVERIFY(redis.ask("hget regwatch:state epoch") != oldEpoch);

        ServerProcess second(optionsFor(redis.url()));
        expectAnswers(second, "format1/redis.json", {"a", "b"});
        QVERIFY(eventually([&] { return redis.ask("hexists regwatch:state annex") == "0"; }));
        QVERIFY(first.start());
        expectAnswers(first, "format1/redis.json", {"a", "b"});
        expectUpgradedState(redis.url(), "a");
        expectUpgradedState(redis.url(), "b");
    }
};

REGWATCH_TEST(Format1Test)
#include "format1_test.moc"
