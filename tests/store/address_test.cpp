#include "core/store/open_store.h"
#include "core/store/redis/redis_address.h"
#include "tests/support/error_message.h"
#include "tests/support/test_suite.h"

#include <QDir>

using namespace regwatch;

class AddressTest : public QObject {
    Q_OBJECT

private slots:
    void cleanup() { qunsetenv("REGWATCH_REDIS_PASSWORD"); }

    void namesAStore_data()
    {
        QTest::addColumn<QString>("typed");
        QTest::addColumn<QString>("meant");
        const QList<std::pair<QString, QString>> cases{
            {"memory", "memory"},
            {"\uFEFF Memory\r\n", "memory"},
            {"./memory", QDir::current().filePath("memory")},
            {"./a:b.db", QDir::current().filePath("a:b.db")},
            {"~/fleet.db", QDir::home().filePath("fleet.db")},
            {"redis://cache", "redis://cache:6379/0"},
            {" REDIS://Cache:7000/3/ \n", "redis://cache:7000/3"},
            {"valkey://[::1]:7000", "redis://[::1]:7000/0"},
            {"redis://my_redis/", "redis://my_redis:6379/0"},
            {"redis://ann:secret@cache?prefix=plant:a:", "redis://cache:6379/0?prefix=plant:a"},
            {"redis+sentinel://:secret@a, b:1/main/2", "redis+sentinel://a:26379,b:1/main/2"}};
        for (const auto& [typed, meant] : cases)
            QTest::newRow(qPrintable(typed.trimmed())) << typed << meant;
    }

    void namesAStore()
    {
        QFETCH(QString, typed);
        QTEST(createStore(typed)->description(), "meant");
    }

    void refusesWithoutRepeatingIt_data()
    {
        QTest::addColumn<QString>("typed");
        QTest::addColumn<QString>("cause");
        const QList<std::pair<QString, QString>> cases{{"postgres://ann:secret@db/x", "--store takes"},
                                                       {"redis:/:secret@cache", "--store takes"},
                                                       {"redis//cache", "--store takes"},
                                                       {"ann:secret@cache:6379", "--store takes"},
                                                       {"localhost:6379", "--store takes"},
                                                       {":memory:", "--store takes"},
                                                       {"rediss://:secret@cache", "TLS"},
                                                       {"redis://", "needs HOST"},
                                                       {"redis://ann:secret", "needs HOST"},
                                                       {"redis://cache:70000", "needs HOST"},
                                                       {"redis://secret@cache", "no password"},
                                                       {"redis://:secret%@cache", "%25"},
                                                       {"redis://cache/secret", "must be a number"},
                                                       {"redis://cache/-1", "must be a number"},
                                                       {"redis://cache?password=secret", "only Redis option"},
                                                       {"redis://cache?prefix=", "only Redis option"},
                                                       {"redis://a,b", "takes one host"},
                                                       {"redis+sentinel://a", "name the primary"}};
        for (const auto& [typed, cause] : cases)
            QTest::newRow(qPrintable(typed)) << typed << cause;
    }

    void refusesWithoutRepeatingIt()
    {
        QFETCH(QString, typed);
        QFETCH(QString, cause);
        const QString message = test::errorMessage([&] { createStore(typed); });
        REGWATCH_CONTAINS(message, cause);
        QVERIFY(!message.contains("secret"));
    }

    void takesPasswordsAsPastedOrEscaped()
    {
        QCOMPARE(RedisAddress::parse("redis://ann:a@b/c#d?e:f@cache/1").password, "a@b/c#d?e:f");
        QCOMPARE(RedisAddress::parse("redis://:a%40b%25@cache").password, "a@b%");
    }

    void takesThePasswordFromTheEnvironmentIfThereIsNone()
    {
        qputenv("REGWATCH_REDIS_PASSWORD", "100%\r\n");
        QCOMPARE(RedisAddress::parse("redis://ann@cache").password, "100%");
        QCOMPARE(RedisAddress::parse("redis://ann@cache").user, "ann");
        QCOMPARE(RedisAddress::parse("redis://:own@cache").password, "own");
    }
};

REGWATCH_TEST(AddressTest)
#include "address_test.moc"
