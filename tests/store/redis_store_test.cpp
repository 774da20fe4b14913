#include "core/store/redis/redis_scripts.h"
#include "tests/store/open_service.h"
#include "tests/store/random_commands.h"
#include "tests/support/error_message.h"
#include "tests/support/redis_process.h"
#include "tests/support/server_process.h"
#include "tests/support/test_suite.h"

#include <QCryptographicHash>

using namespace regwatch;
using namespace regwatch::test;

/// Services in this process that share a real, healthy Redis.
class RedisStoreTest : public QObject {
    Q_OBJECT

    static qsizetype stopsOf(const OpenService& server)
    {
        return std::ranges::count(server.service.registry().blindSpots().list, Trouble::Stopped,
                                  &BlindSpot::cause);
    }

private slots:
    void serversAgreeWhateverTheySendAndWheneverTheyJoin()
    {
        const RedisProcess redis;
        const ServiceOptions options{{.grace = 20ms, .maxMissing = 20}};
        std::deque<OpenService> servers;
        RandomCommands commands(1, 200, {1ms, 30ms, 1h});
        QRandomGenerator random(1);
        int unanswered = 0;
        while (servers.size() < 4) {
            QCOMPARE(servers.emplace_back(redis.url(), options).openError(), "");
            const QString saved = redis.ask("hget regwatch:state saved");
            for (int step = 0; step < 600; ++step) {
                ++unanswered;
                OpenService& server = servers[random.bounded(int(servers.size()))];
                server.service.submit(commands.next(),
                                      [&](const Outcome& outcome) { unanswered -= !outcome.refusal; });
                if (random.bounded(5) == 0)
                    server.state();
                if (step == 400 && servers.size() == 2) // so that the next has both a checkpoint and a log
                    QVERIFY(eventually([&] { return redis.ask("hget regwatch:state saved") != saved; }));
            }
        }
        for (OpenService& server : servers) // or those for absent registers would keep lapsing
            server.run(Command::onNames(Command::Kind::TakeRequest, commands.names()));
        QVERIFY(eventually([&] {
            const Service& first = servers[0].service;
            return unanswered == 0 && first.registry().schedule().next() > first.now().time + 1min;
        }));
        const QList<Event> events = servers[0].events({.limit = 10'000}).events;
        QVERIFY(events.size() > 1000);
        for (OpenService& server : servers) {
            QCOMPARE(server.state(), servers[0].state());
            QVERIFY(server.events({.limit = 10'000}).events == events);
        }
    }

    void aWriteIsSeenAtOnceOnAnotherServer()
    {
        const RedisProcess redis;
        OpenService writer(redis.url());
        OpenService reader(redis.url());
        for (int round = 0; round < 200; ++round) {
            const std::string value = std::to_string(round) + std::string(round % 20 == 0 ? 900'000 : 0, '0');
            QCOMPARE(writer.write("a", value), "");
            QVERIFY(reader.read("a") == toString(value));
        }
    }

    void theRegistryOutlastsAllServers()
    {
        const RedisProcess redis;
        OpenService first(redis.url());
        first.writeMany("saved", 3000, std::string(1000, '1'));
        QVERIFY(first.savesEvents());
        first.write("logged", "1");
        const QByteArray cursor = first.cursor();
        const QStringList state = first.state();
        const qsizetype stops = stopsOf(first);
        QVERIFY(stopsOf(OpenService(redis.url())) == stops);
        QCOMPARE(first.close(), "");

        OpenService second(redis.url());
        QCOMPARE(second.state(), state);
        QCOMPARE(second.feed(cursor), "");
        const EventPage newest = second.events({.limit = 1500, .newest = true});
        QCOMPARE(newest.events.first().name, "saved1501");
        QCOMPARE(newest.events.last().name, "logged");
        QCOMPARE(newest.events.size(), 1500);
    }

    void oneServerLeadsAndHandsOverAsItStops()
    {
        const RedisProcess redis;
        const QDeadlineTimer firstLease(2s);
        OpenService first(redis.url());
        QVERIFY(eventually([&] { return first.service.store().leads(); }));
        OpenService second(redis.url());
        const qsizetype stops = stopsOf(second);
        second.state();
        QVERIFY(!second.service.store().leads() || !first.service.store().leads());
        QVERIFY(!second.service.store().leads() || firstLease.hasExpired());
        first.close();
        QVERIFY(!first.service.store().leads());
        QVERIFY(eventually([&] { return second.service.store().leads(); }));
        second.write("a", "1");
        QVERIFY(second.savesEvents());
        second.close();
        QCOMPARE(redis.ask("hget regwatch:state leaseEnds"), "0");
        QVERIFY(stopsOf(OpenService(redis.url())) > stops);
    }

    void aLeaderThatLostItsLeaseWritesNoCheckpoint()
    {
        const RedisProcess redis;
        OpenService server(redis.url());
        QVERIFY(eventually([&] { return server.service.store().leads(); }));
        server.write("saved", "1");
        QVERIFY(server.savesEvents());
        server.write("unsaved", "1");
        redis.ask("hset regwatch:state leader another leaseEnds 9e15");
        redis.ask("config set slowlog-log-slower-than 0"); // records every command
        const QString saved = redis.ask("hget regwatch:state saved");
        QThread::msleep(1100); // the pause: it wakes with a checkpoint due, before it hears of the loss
        const QString saveScript =
            QCryptographicHash::hash(toBytes(sourceOf(RedisScript::Save)), QCryptographicHash::Sha1).toHex();
        QVERIFY(eventually([&] { return redis.ask("slowlog get 128").contains(saveScript); }));
        QVERIFY(eventually([&] { return !server.service.store().leads(); }));
        QCOMPARE(redis.ask("hget regwatch:state saved"), saved);
    }

    void whatAnUnfinishedCheckpointLeftIsNeverRead()
    {
        const RedisProcess redis;
        OpenService first(redis.url());
        first.write("a", "1");
        QVERIFY(first.savesEvents());
        first.close();
        redis.ask("zadd regwatch:events 0 " +
                  QString::number(first.service.events().last() + 1).rightJustified(20, '0'));
        OpenService second(redis.url());
        QCOMPARE(second.feed(), "created a");
        second.write("b", "1");
        QVERIFY(second.savesEvents());
        QCOMPARE(OpenService(redis.url()).feed(), "created a, created b");
    }

    void memoryStaysBoundedUnderEndlessRefreshes()
    {
        const RedisProcess redis;
        OpenService server(redis.url(), {.retention = {.count = 10}});
        const std::string value(1000, '1');
        for (int checkpoints = 0; checkpoints < 5; ++checkpoints) {
            for (int round = 0; round < 5; ++round)
                server.writeMany("a", 1000, value);
            server.write("mark" + std::to_string(checkpoints), "1");
            QVERIFY(server.savesEvents());
        }
        QVERIFY(eventually([&] { return redis.ask("xlen regwatch:log") == "1"; }));
        QVERIFY(redis.ask("memory usage regwatch:batches samples 0").toInt() < 3'500'000);
        QVERIFY(redis.ask("memory usage regwatch:events samples 0").toInt() < 200'000);
        QCOMPARE(OpenService(redis.url()).events({}).events.size(), 10);
    }

    void prefixesAndDatabasesKeepRegistriesApart()
    {
        const RedisProcess redis;
        OpenService(redis.url() + "/2?prefix=plant").write("a", "1");
        QCOMPARE(redis.ask("dbsize"), "0");
        QCOMPARE(redis.ask("-n 2 keys plant:*"), redis.ask("-n 2 keys *"));
        QCOMPARE(OpenService(redis.url() + "/2").read("a"), "absent");
        QCOMPARE(OpenService("redis://localhost:" + redis.port() + "/2?prefix=plant").read("a"), "1");
    }

    void timeGoesOnWhenTheClockOfRedisGoesBack()
    {
        const RedisProcess redis;
        OpenService server(redis.url());
        server.write("a", "1", 1h + 300ms);
        // How it looks to the scripts: the latest time that they gave out lies ahead.
        redis.ask("hincrby regwatch:state time 3600000000");
        QTRY_COMPARE_WITH_TIMEOUT(server.feed(), "created a, expired a", storePatienceMs);
        QVERIFY(std::chrono::abs(server.service.now().wall - wallNow()) < 1min);
    }

    void refusesARedisThatIsUnfit_data()
    {
        QTest::addColumn<QString>("preparation");
        QTest::addColumn<QString>("credentials");
        QTest::addColumn<QString>("cause");
        const auto row = [](const char* preparation, const char* credentials, const char* cause) {
            QTest::newRow(cause) << preparation << credentials << cause;
        };
        row("config set maxmemory-policy allkeys-lru", "", "allkeys-lru, could evict the registry");
        row("config set requirepass right", "", "NOAUTH");
        row("config set requirepass right", ":secret@", "WRONGPASS");
        row("hset regwatch:state format 3", "", "a newer regwatch");
        row("set regwatch:state mine", "", "WRONGTYPE");
        row("shutdown", "", "Connection refused");
    }

    void refusesARedisThatIsUnfit()
    {
        QFETCH(QString, preparation);
        QFETCH(QString, credentials);
        QFETCH(QString, cause);
        const RedisProcess redis;
        redis.ask(preparation);
        const QString error = OpenService(redis.url().replace("//", "//" + credentials)).openError();
        REGWATCH_CONTAINS(error, "cannot open the store " + redis.url());
        REGWATCH_CONTAINS(error, cause);
        QVERIFY(!error.contains("secret"));
    }

    void doesNotRepeatAPasswordThatRedisQuotes()
    {
        const RedisProcess redis({"rename-command AUTH \"\""});
        const QString error = OpenService(redis.url().replace("//", "//:secret@")).openError();
        REGWATCH_CONTAINS(error, "unknown command");
        QVERIFY(!error.contains("secret"));
    }

    void warnsOfARedisThatWouldForget_data()
    {
        QTest::addColumn<QString>("setting");
        QTest::addColumn<bool>("warns");
        QTest::newRow("saves nothing") << "" << true;
        QTest::newRow("will not say") << "rename-command CONFIG \"\"" << true;
        QTest::newRow("snapshots") << "save 3600 1" << false;
        QTest::newRow("log") << "appendonly yes" << false;
    }

    void warnsOfARedisThatWouldForget()
    {
        QFETCH(QString, setting);
        QFETCH(bool, warns);
        const RedisProcess redis({setting});
        ServerProcess server({"--store", redis.url()});
        QVERIFY(server.isRunning());
        QCOMPARE(server.log().contains("forgets the whole registry"), warns);
    }

    void aPrefixInBracesWorksOnAClusterOfOneShard()
    {
        const ReservedPort busPort;
        const RedisProcess redis(
            {"cluster-enabled yes", "cluster-port " + QString::number(busPort.number())});
        QString slotNumbers;
        for (int slot = 0; slot < 16384; ++slot)
            slotNumbers += ' ' + QString::number(slot);
        QCOMPARE(redis.ask("cluster addslots" + slotNumbers), "OK");
        QVERIFY(eventually([&] { return redis.ask("cluster info").contains("cluster_state:ok"); }));
        REGWATCH_CONTAINS(OpenService(redis.url()).openError(), "?prefix={regwatch}");
        const QString url = redis.url() + "?prefix={regwatch}";
        OpenService server(url);
        QCOMPARE(server.write("a", "1"), "");
        QVERIFY(server.savesEvents());
        QCOMPARE(OpenService(url).read("a"), "1");
    }

    void needsOnlyTheDocumentedRights()
    {
        const RedisProcess redis(
            {"maxmemory-policy volatile-lru", "user default off",
             "user regwatch on >secret ~regwatch:* +@hash +@stream +@sortedset +evalsha +script|load "
             "+info +select +time +exists +unlink"});
        const QString url = redis.url().replace("//", "//regwatch:secret@") + "/1";
        OpenService server(url);
        QCOMPARE(server.openError(), "");
        QCOMPARE(server.write("a", "1"), "");
        QVERIFY(server.savesEvents());
        QCOMPARE(OpenService(url).feed(), "created a");
    }
};

REGWATCH_TEST(RedisStoreTest)
#include "redis_store_test.moc"
