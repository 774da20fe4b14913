#include "tests/store/open_service.h"
#include "tests/support/error_message.h"
#include "tests/support/file_contents.h"
#include "tests/support/server_process.h"
#include "tests/support/test_suite.h"

#include <QDir>
#include <QRandomGenerator>
#include <QSqlDatabase>
#include <QSqlQuery>

using namespace regwatch;

/// Files that cannot be used: one line that names the file and the cause, and the file as it was.
class SqliteRefusalTest : public QObject {
    Q_OBJECT

    QString path() const { return folder->filePath("store.db"); }

    void replaceWith(const QByteArray& bytes) const
    {
        QFile file(path());
        QVERIFY(file.open(QIODevice::WriteOnly));
        file.write(bytes);
    }

    void runSql(const QString& statements) const
    {
        const auto remove = qScopeGuard([] { QSqlDatabase::removeDatabase("test"); });
        QSqlDatabase database = QSqlDatabase::addDatabase("QSQLITE", "test");
        database.setDatabaseName(path());
        QVERIFY(database.open());
        for (const QString& statement : statements.split(';'))
            QVERIFY2(QSqlQuery(database).exec(statement), qPrintable(statement));
    }

    void expectRefusal(const QString& cause) const
    {
        const QByteArray before = fileContents(path());
        test::ServerProcess server({"--store", path()});
        QCOMPARE(server.stop(), 1);
        REGWATCH_CONTAINS(server.log(), "cannot open the store " + path() + ": ");
        REGWATCH_CONTAINS(server.log(), cause);
        QCOMPARE(server.log().count('\n'), 1);
        QVERIFY(fileContents(path()) == before);
        QCOMPARE(QDir(folder->path()).entryList(QDir::Files), QStringList("store.db"));
    }

    std::optional<QTemporaryDir> folder;
    QStringList savedState;

private slots:
    void init()
    {
        folder.emplace();
        test::OpenService server(path());
        server.writeMany("sensor", 1500);
        savedState = server.state();
        QCOMPARE(server.close(), "");
    }

    void anEditedStore_data()
    {
        QTest::addColumn<QString>("edit");
        QTest::addColumn<QString>("cause");
        const auto row = [](const char* edit, const char* cause) { QTest::newRow(edit) << edit << cause; };
        row("PRAGMA user_version = 3", "it has format 3");
        row("PRAGMA application_id = 0; PRAGMA journal_mode = WAL", "not a regwatch store");
        row("DELETE FROM batches", "damaged");
        row("DELETE FROM state WHERE name = 'head'", "damaged");
        row("UPDATE events SET data = substr(data, 2)", "damaged");
        row("DROP TABLE events", "no such table");
    }

    void anEditedStore()
    {
        QFETCH(QString, edit);
        QFETCH(QString, cause);
        runSql(edit);
        expectRefusal(cause);
    }

    void aFileOfAnotherKind()
    {
        replaceWith("name,value\r\n");
        expectRefusal("not a regwatch store");
    }

    void aStoreCutShort()
    {
        replaceWith(fileContents(path()).chopped(20'000));
        expectRefusal("malformed");
    }

    void aStoreInUse()
    {
        const test::ServerProcess first({"--store", path()});
        QVERIFY(first.isRunning());
        const QByteArray before = fileContents(path());
        test::ServerProcess second({"--store", path()});
        QCOMPARE(second.stop(), 1);
        REGWATCH_CONTAINS(second.log(), path() + ": it is in use");
        QVERIFY(fileContents(path()) == before);
    }

    void aPathThatIsNoFile()
    {
        REGWATCH_CONTAINS(test::OpenService(folder->path()).openError(), "not a regular file");
        REGWATCH_CONTAINS(test::OpenService(folder->filePath("absent/store.db")).openError(),
                          "absent/store.db: No such file or directory");
    }

    void anEmptyFileIsANewStore()
    {
        replaceWith({});
        test::OpenService server(path());
        QCOMPARE(server.write("a", "1"), "");
        QCOMPARE(server.close(), "");
    }

    /// A changed byte may lie in unused space. It must never give other registers.
    void randomDamageIsRefusedOrHarmless()
    {
        const QByteArray intact = fileContents(path());
        QRandomGenerator random(1);
        int refused = 0;
        for (int round = 0; round < 60; ++round) {
            QByteArray damaged = intact;
            damaged[random.bounded(int(damaged.size()))] ^= 0x10;
            replaceWith(damaged);
            test::OpenService server(path());
            if (server.openError().isEmpty()) {
                QCOMPARE(server.state(), savedState);
                QCOMPARE(server.events({.limit = 10'000}).events.size(), 1500);
            } else {
                ++refused;
                QVERIFY(fileContents(path()) == damaged);
            }
        }
        QVERIFY(refused > 20);
    }
};

REGWATCH_TEST(SqliteRefusalTest)
#include "sqlite_refusal_test.moc"
