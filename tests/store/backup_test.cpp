#include "core/store/backup.h"
#include "tests/store/http_probe.h"
#include "tests/store/open_service.h"
#include "tests/support/error_message.h"
#include "tests/support/file_contents.h"
#include "tests/support/redis_process.h"
#include "tests/support/test_suite.h"

#include <QDir>
#include <QJsonArray>

using namespace regwatch;
using namespace regwatch::test;

class BackupTest : public QObject {
    Q_OBJECT

    QString path() const { return folder->filePath("backup.db"); }

    /// Runs the verb, and `meanwhile` over and over. Gives its exit code, a space and its errors.
    static QString backUp(
        const QString& url, const QString& file, const QString& token = {},
        const std::function<void()>& meanwhile = [] {})
    {
        QProcess verb;
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("REGWATCH_TOKEN", token);
        verb.setProcessEnvironment(environment);
        verb.start(ServerProcess::program(), {"backup", "--url", url, file});
        while (!verb.waitForFinished(1) && verb.state() != QProcess::NotRunning)
            meanwhile();
        return QString::number(verb.exitCode()) + ' ' + verb.readAllStandardError();
    }

    /// Those in the history of the register "a", which have one digit each.
    static QString valuesOf(const ServerProcess& server)
    {
        QString values;
        for (const auto& sample : fetchJson(server, "/history?name=a")["samples"].toArray())
            values += QString::number(sample.toObject()["value"].toInt());
        return values;
    }

    static bool record(const ServerProcess& server, const QByteArray& value)
    {
        return putOne(server, "a", value) == 204 &&
               eventually([&] { return valuesOf(server).endsWith(value); });
    }

    std::optional<QTemporaryDir> folder;

private slots:
    void init() { folder.emplace(); }

    void isTheStateOfOneInstant_data()
    {
        QTest::addColumn<QString>("store");
        for (const char* store : {"file", "memory", "redis"})
            QTest::newRow(store) << store;
    }

    void isTheStateOfOneInstant()
    {
        QFETCH(QString, store);
        const RedisProcess redis;
        ServerProcess server({"--store", store == "file"    ? folder->filePath("store.db")
                                         : store == "redis" ? redis.url()
                                                            : store});
        RoundWriter writer;
        for (RawClient client(server.url()); writer.sent() < 100;)
            QVERIFY(writer.write(client));
        if (store != "memory") { // so that the first events are no longer in memory
            server.stop();
            QVERIFY(server.start());
        }
        RawClient client(server.url());
        QCOMPARE(backUp(server.url(), path(), {}, [&] { writer.write(client); }), "0 ");
        QCOMPARE(QFile::permissions(path()) & 0x7077, 0x6000);

        const ServerProcess restored({"--store", path()});
        QCOMPARE_GE(writer.resumeFrom(restored), 100);
        QCOMPARE(writer.disagreementWith(restored), "");
    }

    void theLogOfALaterStateIsNotReplayedOnIt()
    {
        const QString store = folder->filePath("store.db");
        ServerProcess server({"--store", store});
        QCOMPARE(putOne(server, "a", "1"), 204);
        QCOMPARE(backUp(server.url(), path()), "0 ");
        QCOMPARE(putOne(server, "a", "2"), 204);
        server.kill();
        QVERIFY(QFile::remove(store) && QFile::copy(path(), store));
        QVERIFY(server.start());
        QCOMPARE(fetch(server, "/consumer"), R"(200 {"registers":{"a":{"value":1}}})");
    }

    void bringsTheHistoryBack_data() { isTheStateOfOneInstant_data(); }

    void bringsTheHistoryBack()
    {
        QFETCH(QString, store);
        const RedisProcess redis;
        const ServerProcess server({"--store", store == "file"    ? folder->filePath("store.db")
                                               : store == "redis" ? redis.url()
                                                                  : store});
        QVERIFY(record(server, "1") && record(server, "2"));
        QCOMPARE(backUp(server.url(), path()), "0 ");
        QVERIFY(record(server, "3"));
        const QByteArray small = RawClient(server.url()).request("GET", "/operator/backup?history=OFF").body;
        QCOMPARE(sqliteFileBytes(small), small.size());
        REGWATCH_CONTAINS(fetch(server, "/operator/backup?history=maybe"), "must be on or off");

        ServerProcess restored({"--store", path()});
        QCOMPARE(valuesOf(restored), "12");
        QCOMPARE(QFile::permissions(path() + ".history") & 0x7077, 0x6000);
        QVERIFY(record(restored, "4"));
        restored.stop();
        QVERIFY(restored.start());
        QCOMPARE(valuesOf(restored), "124");
    }

    void aRestoreKeepsTheServersOwnLaterHistoryButNoOther()
    {
        const QString store = folder->filePath("store.db");
        ServerProcess server({"--store", store});
        const auto restore = [&] {
            server.stop();
            return QFile::remove(store) && QFile::copy(path(), store) && server.start();
        };
        QVERIFY(record(server, "1"));
        QCOMPARE(backUp(server.url(), path()), "0 ");
        QVERIFY(record(server, "2") && restore());
        QVERIFY(valuesOf(server).startsWith("12"));

        server.stop(); // as on a new machine, where the service has run once
        QVERIFY(QFile::remove(store + ".history") && server.start());
        QVERIFY(record(server, "7") && restore());
        QCOMPARE(valuesOf(server), "1");
        QVERIFY(QFile::exists(store + ".history.replaced") && !QFile::exists(store + ".history.restored"));

        const QByteArray first = fileContents(store + ".history.replaced");
        QCOMPARE(backUp(ServerProcess().url(), path()), "0 ");
        QVERIFY(restore());
        QVERIFY(eventually([&] { return fileContents(store + ".history.replaced-1") == first; }));
    }

    void aDamagedHistoryInItLeavesTheServersOwnAtWork()
    {
        const QString store = folder->filePath("store.db");
        ServerProcess server({"--store", store});
        QVERIFY(record(server, "1"));
        QByteArray backup = RawClient(server.url()).get("/operator/backup").body;
        backup[sqliteFileBytes(backup) + sqliteHeaderBytes] = 'x';
        server.stop();
        QFile file(store);
        QVERIFY(file.open(QFile::WriteOnly) && file.write(backup) == backup.size() && file.flush());
        QVERIFY(server.start());
        QCOMPARE(valuesOf(server).left(1), "1");
        REGWATCH_CONTAINS(server.log(), "store.db.history.restored.damaged");
    }

    void givesItsLengthEvenToHttp10()
    {
        const ServerProcess server;
        RawClient client(server.url());
        client.send("GET /operator/backup HTTP/1.0\r\nHost: localhost\r\n\r\n");
        const RawResponse reply = client.read();
        const qint64 storeBytes = sqliteFileBytes(reply.body);
        QCOMPARE(reply.headers.value("content-length").toLongLong(),
                 storeBytes + sqliteFileBytes(reply.body.mid(storeBytes)));
        QCOMPARE_GT(reply.body.size(), storeBytes);
    }

    void oneThatIsRefusedStaysAsItIs_data()
    {
        QTest::addColumn<int>("changedByte");
        QTest::addColumn<int>("cutBytes");
        QTest::addColumn<QString>("cause");
        QTest::newRow("newer") << 63 << 0 << "use a newer regwatch";
        QTest::newRow("damaged") << 8192 << 0 << "cannot open the store";
        QTest::newRow("cut in its history") << 0 << 100 << "the end of the backup is missing";
    }

    void oneThatIsRefusedStaysAsItIs()
    {
        QFETCH(int, changedByte);
        QFETCH(int, cutBytes);
        QFETCH(QString, cause);
        const ServerProcess source;
        QByteArray backup = RawClient(source.url()).get("/operator/backup").body.chopped(cutBytes);
        backup[changedByte] = 'S'; // as the first one is anyway
        QFile file(path());
        QVERIFY(file.open(QFile::WriteOnly) && file.write(backup) == backup.size() && file.flush());

        QProcess server;
        server.start(ServerProcess::program(), {"--no-gui", "--listen", "127.0.0.1:0", "--store", path()});
        QVERIFY(server.waitForFinished(waitLimitMs));
        QCOMPARE(server.exitCode(), 1);
        REGWATCH_CONTAINS(QString(server.readAllStandardError()), cause);
        QCOMPARE(fileContents(path()), backup);
        QCOMPARE(QDir(folder->path()).entryList(QDir::Files), QStringList{"backup.db"});
    }

    void aHistoryThatHasNoPlaceStaysInTheBackup()
    {
        const ServerProcess server;
        QCOMPARE(QProcess::execute(ServerProcess::program(),
                                   {"backup", "--url", server.url(), "--no-history", path()}),
                 0);
        takeHistoryOutOf(path(), folder->filePath("absent/history"));
        QCOMPARE(backUp(server.url(), path()), "0 ");
        const qint64 size = QFileInfo(path()).size();
        const auto error = errorOf([&] { takeHistoryOutOf(path(), folder->filePath("absent/history")); });
        REGWATCH_CONTAINS(error.value().message(), "cannot restore the history");
        QCOMPARE(QFileInfo(path()).size(), size);
    }

    void aHistoryThatHasFailedIsLeftOutOnlyOnRequest()
    {
        const ServerProcess server({"--store", "memory", "--history", folder->filePath("absent/history")});
        const QString refusal = backUp(server.url(), path());
        QVERIFY(!refusal.startsWith("0 ") && !QFile::exists(path()));
        REGWATCH_CONTAINS(refusal, "cannot use the history");
        REGWATCH_CONTAINS(refusal, "--no-history");
        QVERIFY(fetch(server, "/operator/backup?history=off").startsWith("200 SQLite"));
    }

    void leavesOutSecrets()
    {
        OpenService server("memory");
        server.run({Command::Kind::PutDocument, {{"secret/hook", "hunter2"}, {"plain", "kept"}}});
        auto* const backup = new Backup(server.service);
        std::optional<QByteArray> contents;
        backup->make(nullptr, [&](const auto&) {
            backup->read([&](const Result<QByteArray>& piece) { contents = *piece; });
        });
        QVERIFY(eventually([&] { return contents.has_value(); }));
        QVERIFY(contents->contains("kept"));
        QVERIFY(!contents->contains("hunter2"));
    }

    void needsAnOperatorAndAFitFile()
    {
        QFile tokens(folder->filePath("tokens"));
        QVERIFY(tokens.open(QIODevice::WriteOnly, QFile::ReadOwner | QFile::WriteOwner));
        tokens.write("viewer viewer-0123456789abcdef\noperator operator-0123456789abcdef\n");
        tokens.close();
        const QString store = folder->filePath("store.db");
        const ServerProcess server({"--store", store, "--tokens", tokens.fileName()});
        const QString token = "operator-0123456789abcdef";
        QVERIFY(backUp(server.url(), path(), "viewer-0123456789abcdef").startsWith("3 "));
        QCOMPARE(QDir(folder->path()).entryList({"backup*"}), QStringList());
        REGWATCH_CONTAINS(backUp(server.url(), store, token), "is a server's store");
        REGWATCH_CONTAINS(backUp(server.url(), folder->filePath("absent/backup.db"), token), "cannot write");
        QCOMPARE(backUp(server.url(), path(), token), "0 ");
    }

    void oneAtATimeAndOneThatIsGivenUpBlocksNoOther()
    {
        const ServerProcess server;
        for (int index = 0; index < 12; ++index) // more than the sockets hold
            QCOMPARE(putOne(server, QByteArray::number(index), '"' + QByteArray(900'000, 'x') + '"'), 204);
        RawClient slow(server.url());
        slow.sendRequest("GET", "/operator/backup");
        QCOMPARE(slow.readHead().status, 200);
        REGWATCH_CONTAINS(backUp(server.url(), path()), "another backup is under way");
        slow.abort();
        QVERIFY(eventually([&] { return backUp(server.url(), path()) == "0 "; }));
    }
};

REGWATCH_TEST(BackupTest)
#include "backup_test.moc"
