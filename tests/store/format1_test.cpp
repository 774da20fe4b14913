#include "tests/store/http_probe.h"
#include "tests/store/open_service.h"
#include "tests/support/error_message.h"
#include "tests/support/redis_process.h"
#include "tests/support/test_suite.h"

#include <QJsonDocument>

#include <csignal>

#include <sys/resource.h>

using namespace regwatch;
using namespace regwatch::test;

/// Stores that release 0.1.0 wrote, in format1/, beside what it answered over HTTP just before it ended.
///
/// They hold every kind of register, event and command, mutes, and alerts that the webhook had refused. Their
/// durations are a hundred years. killed.db was killed inside a commit. In dump.rdb the branch "a" is in the
/// checkpoint, and "b" only in the log.
class Format1Test : public QObject {
    Q_OBJECT

    static void copyFixture(const QString& name, const QString& to)
    {
        QFile::remove(to);
        QVERIFY(QFile::copy(STORE_FIXTURES "/format1/" + name, to));
        QFile::setPermissions(to, QFile::ReadOwner | QFile::WriteOwner);
    }

    static QStringList optionsFor(const QString& store)
    {
        return {"--store",       store,     "--grace",           "876000h",
                "--flap-window", "876000h", "--keep-events-for", "876000h"};
    }

    static void expectAnswers(const ServerProcess& server, const QString& answers,
                              const QByteArrayList& branches)
    {
        QFile file(STORE_FIXTURES "/format1/" + answers);
        QVERIFY(file.open(QIODevice::ReadOnly));
        const QJsonObject old = QJsonDocument::fromJson(file.readAll()).object();
        QCOMPARE(fetchJson(server, "/consumer"), old["consumer"].toObject());
        QJsonArray events; // those made anew from a log of commands gain the length of a silence
        for (const QJsonValue value : fetchJson(server, "/events").value("events").toArray()) {
            QJsonObject event = value.toObject();
            if (event["type"] == "created" || event["type"] == "expired")
                event.remove("for_ms");
            events += event;
        }
        QCOMPARE(events, old["events"].toArray());
        const auto withoutTimes = [](const QJsonValue& missing) { // they follow the wall clock
            QJsonObject byName;
            for (const QJsonValue entry : missing.toArray())
                byName[entry["name"].toString()] = QJsonArray{entry["value"], entry["flapping"]};
            return byName;
        };
        QCOMPARE(withoutTimes(fetchJson(server, "/missing").value("missing")), withoutTimes(old["missing"]));
        const QJsonArray mutes = fetchJson(server, "/stats").value("mutes").toArray();
        QCOMPARE(mutes.size(), branches.size());
        for (qsizetype index = 0; index < mutes.size(); ++index)
            QCOMPARE(mutes[index]["prefix"].toString(), branches[index] + ".yard");
    }

    /// What HTTP does not show without changing it.
    static void expectHiddenState(const QString& store, const std::string& branch)
    {
        OpenService server(store, {{.grace = 876000h, .flapWindow = 876000h}, {.age = 876000h}});
        QCOMPARE(server.openError(), "");
        const EntryTable& entries = server.service.registry().entries();
        const auto slot = [&](const char* name) { return entries.find(branch + '.' + name); };
        QCOMPARE(entries[slot("valve")].value(), "\"open\"");
        QCOMPARE(entries.extras(slot("valve")).request, "\"half\"");
        QVERIFY(entries[slot("session")].sliding);
        QVERIFY(entries[slot("manual")].neverHeard);
        QVERIFY(entries[slot("température")].refreshed && !entries[slot("silent")].refreshed);
        QVERIFY(entries[slot("forced")].cause == Cause::Operator);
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
        copyFixture(name, path());
        if (name == "killed.db")
            copyFixture(name + "-journal", path() + "-journal");
        ServerProcess server(optionsFor(path()));
        for (const int signal : {SIGKILL, SIGTERM, SIGTERM}) {
            QVERIFY2(server.isRunning() || server.start(), qPrintable(server.log()));
            expectAnswers(server, "file.json", {"a"});
            server.stop(signal);
        }
        expectHiddenState(path(), "a");
        QFile file(path());
        QVERIFY(file.open(QIODevice::ReadOnly));
        QCOMPARE(file.read(64).right(4).toHex(), "00000002"); // which 0.1.0 refuses
    }

    /// A limit on the size of files lets the first save fail at one write after another.
    void anInterruptedUpgradeOfAFileLosesNothing()
    {
        int failures = 0;
        for (rlim_t bytes = 0; bytes <= 48'000; bytes += 8000) {
            copyFixture("stopped.db", path());
            const rlimit limited{bytes, RLIM_INFINITY};
            const rlimit unlimited{RLIM_INFINITY, RLIM_INFINITY};
            QCOMPARE(setrlimit(RLIMIT_FSIZE, &limited), 0);
            failures +=
                OpenService(path(), {{.grace = 876000h}, {.age = 876000h}}).openError().isEmpty() ? 0 : 1;
            QCOMPARE(setrlimit(RLIMIT_FSIZE, &unlimited), 0);
            expectAnswers(ServerProcess(optionsFor(path())), "file.json", {"a"});
        }
        QVERIFY(failures > 3);
    }

    void redisOpensWhole()
    {
        RedisProcess redis;
        redis.kill();
        copyFixture("dump.rdb", redis.folder() + "/dump.rdb");
        QVERIFY(redis.start());
        const QString oldEpoch = redis.ask("hget regwatch:state epoch");
        ServerProcess first(optionsFor(redis.url()));
        expectAnswers(first, "redis.json", {"a", "b"});
        first.kill(); // as a rule before its first checkpoint
        QCOMPARE(redis.ask("hget regwatch:state format"), "2");
        QVERIFY(redis.ask("hget regwatch:state epoch") != oldEpoch);

        ServerProcess second(optionsFor(redis.url()));
        expectAnswers(second, "redis.json", {"a", "b"});
        QVERIFY(eventually([&] { return redis.ask("hexists regwatch:state annex") == "0"; }));
        QVERIFY(first.start());
        expectAnswers(first, "redis.json", {"a", "b"});
        expectHiddenState(redis.url(), "a");
        expectHiddenState(redis.url(), "b");
    }
};

REGWATCH_TEST(Format1Test)
#include "format1_test.moc"
