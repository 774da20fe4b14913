#include "core/service/event_reader.h"
#include "tests/store/http_probe.h"
#include "tests/store/open_service.h"
#include "tests/support/error_message.h"
#include "tests/support/redis_process.h"
#include "tests/support/test_suite.h"

#include <QDir>

#include <csignal>

using namespace regwatch;
using namespace regwatch::test;

/// Two services on a Redis that goes away, loses data or fills up.
class RedisOutageTest : public QObject {
    Q_OBJECT

    bool bothRecover()
    {
        return eventually([this] { return first->run({}).isEmpty() && second->run({}).isEmpty(); });
    }

    std::optional<RedisProcess> redis;
    std::optional<OpenService> first;
    std::optional<OpenService> second;

private slots:
    void init()
    {
        redis.emplace();
        first.emplace(redis->url());
        second.emplace(redis->url());
        QCOMPARE(first->write("old", "1"), "");
    }

    void cleanup()
    {
        first.reset();
        second.reset();
        redis.reset();
    }

    void aRedisThatHangsIsGivenUpAndTakenBack()
    {
        const QByteArray cursor = first->cursor();
        first->write("brief", "1", 500ms);
        redis->sendSignal(SIGSTOP);
        const QString refusal = "503 Redis at 127.0.0.1:" + redis->port() + ": it does not answer";
        QCOMPARE(first->run(Command::Kind::Withdraw, {"other"}), refusal);
        QCOMPARE(second->read("brief"), refusal);
        QCOMPARE("503 " + first->service.store().problem(), refusal);
        QVERIFY(!first->service.store().leads());
        redis->sendSignal(SIGCONT);
        QVERIFY(bothRecover());
        QCOMPARE(second->read("old"), "1");
        QTRY_COMPARE_WITH_TIMEOUT(second->feed(cursor), "created brief, expired brief", storePatienceMs);
    }

    void lostConnectionsCostNoReloadAndNoGap()
    {
        const QByteArray cursor = first->cursor();
        bool replaced = false;
        connect(&first->service, &Service::replaced, this, [&] { replaced = true; });
        redis->ask("client kill type normal");
        QVERIFY(bothRecover());
        second->write("new", "1");
        QCOMPARE(first->feed(cursor), "created new");
        QVERIFY(!replaced);
    }

    void anEmptiedRedisIsRefilled_data()
    {
        QTest::addColumn<QString>("command");
        for (const char* command : {"restart", "flushall", "del regwatch:state"})
            QTest::newRow(command) << command;
    }

    void anEmptiedRedisIsRefilled()
    {
        QFETCH(QString, command);
        const QByteArray cursor = first->cursor();
        first->run(Command::Kind::PutDocument, {"secret/channel", "hunter2"});
        first->writeMany("many", 3000, std::string(100, '1'));
        const QStringList state = second->state();
        const QByteArray lastCursor = first->cursor();
        std::optional<QByteArray> heard;
        readEvents(second->service, {.since = lastCursor, .wait = 1min}, [&](const Result<EventPage>& page) {
            heard = page && !page->gap ? page->events.value(0).name : "a gap";
        });
        second->state();
        if (command == "restart") {
            redis->kill();
            REGWATCH_CONTAINS(first->write("refused", "1"), "503 Redis at");
            QVERIFY(redis->start());
        } else {
            redis->ask(command);
        }
        QVERIFY(bothRecover());
        QVERIFY(first->state() == state && second->state() == state);
        first->write("new", "1");
        QCOMPARE(second->feed(lastCursor), "created new");
        QVERIFY(eventually([&] { return heard.has_value(); }));
        QCOMPARE(heard, "new");

        first->close();
        second->close();
        OpenService third(redis->url());
        QCOMPARE(third.service.registry().document("secret/channel"), "hunter2");
        QCOMPARE(third.read("old") + third.read("new"), "11");
        QVERIFY(third.feed(cursor).startsWith("created many0, "));
    }

    void theServerThatHadComeFurthestRefills()
    {
        ServerProcess behind({"--store", redis->url()});
        second->close();
        behind.sendSignal(SIGSTOP);
        redis->ask("client kill type normal"); // or its socket would hold the next entry
        QVERIFY(eventually([&] { return first->write("new", "1").isEmpty(); }));
        redis->ask("flushall");
        behind.sendSignal(SIGCONT);
        // Without an event loop, the first server does not notice yet.
        for (const QDeadlineTimer deadline(storePatienceMs); redis->ask("exists regwatch:state") != "1";)
            QVERIFY(!deadline.hasExpired());
        behind.sendSignal(SIGSTOP);
        if (redis->ask("hexists regwatch:state head") == "1")
            QSKIP("this test was held up until the refill was over");
        QVERIFY(eventually([&] { return first->read("new") == "1"; }));
        behind.sendSignal(SIGCONT);
        QVERIFY(eventually([&] { return fetch(behind, "/consumer?name=new").contains(R"("value":1)"); }));
    }

    void aServerThatFindsRedisEmptyAsItStartsErasesNothing()
    {
        const ServerProcess late({"--store", redis->url()});
        first->close();
        second->close();
        late.sendSignal(SIGSTOP);
        redis->ask("flushall");
        OpenService started(redis->url());
        QCOMPARE(started.write("blank", "1"), "");
        late.sendSignal(SIGCONT);
        QVERIFY(eventually([&] { return started.read("old") == "1"; }));
    }

    void aRedisThatComesBackOlderIsRefilledEachTime()
    {
        first->write("withdrawn", "1");
        QVERIFY(first->savesEvents());
        redis->ask("save");
        first->run(Command::Kind::Withdraw, {"withdrawn"});
        QVERIFY(first->savesEvents());
        first->close();
        second->close();
        first.emplace(redis->url()); // neither has seen the state of the snapshot
        second.emplace(redis->url());
        const QByteArray cursor = first->cursor();
        for (const char* name : {"a", "b"}) {
            QCOMPARE(first->write(name, "1"), "");
            redis->kill();
            QVERIFY(redis->start());
            QVERIFY(bothRecover());
        }
        QCOMPARE(second->feed(cursor), "created a, created b");
        OpenService third(redis->url());
        QCOMPARE(third.read("old") + third.read("withdrawn") + third.read("a") + third.read("b"),
                 "1absent11");
        QCOMPARE(third.state(), first->state());
        // Only the event that was neither in the snapshot nor in memory is gone.
        QCOMPARE(third.feed(), "gap, created old, created withdrawn, created a, created b");
    }

    void aRefillThatIsGivenUpLeavesTheSnapshot()
    {
        first->close();
        second->close();
        ServerProcess ahead({"--store", redis->url()});
        QCOMPARE(putOne(ahead, "kept", "1"), 204);
        redis->ask("save");
        QCOMPARE(putOne(ahead, "lost", "1"), 204);
        redis->kill();
        QVERIFY(redis->start());
        QVERIFY(eventually([&] { return ahead.log().contains("refilling"); }));
        ahead.kill();
        redis->ask("del regwatch:servers"); // as five seconds later
        OpenService third(redis->url());
        QCOMPARE(third.read("old") + third.read("kept"), "11");
    }

    /// That is also how an operator restores a snapshot while one server is out of reach.
    void aServerThatComesTooLateOverwritesNothing()
    {
        first->close();
        second->close();
        const ServerProcess late({"--store", redis->url()});
        redis->ask("save");
        // Its entries are then the latest, as those of a primary that was cut off and went on.
        redis->ask("hincrby regwatch:state time 600000000");
        QCOMPARE(putOne(late, "lost", "1"), 204);
        const QByteArray lostCursor = fetchJson(late, "/events")["cursor"].toString().toUtf8();
        late.sendSignal(SIGSTOP);
        redis->kill();
        QVERIFY(redis->start());
        OpenService other(redis->url());
        QCOMPARE(other.write("new", "1"), "");
        other.close();
        late.sendSignal(SIGCONT);
        QVERIFY(eventually([&] { return putOne(late, "back", "1") == 204; }));
        QCOMPARE(fetchJson(late, "/consumer")["registers"].toObject().keys(),
                 QStringList({"back", "new", "old"}));
        REGWATCH_CONTAINS(fetch(late, "/events?since=" + lostCursor), R"("gap":true)");
    }

    void aLogThatNoServerCanMendFallsBackToTheCheckpoint()
    {
        QVERIFY(first->savesEvents());
        first->close();
        redis->ask("hset regwatch:state leader another leaseEnds 9e15"); // so that no checkpoint follows
        second->write("lost", "1");
        const QByteArray lostCursor = second->cursor();
        second->close();
        redis->ask("xtrim regwatch:log maxlen 0");
        OpenService third(redis->url());
        QCOMPARE(third.read("old"), "1");
        QCOMPARE(third.read("lost"), "absent");
        QCOMPARE(third.feed(lostCursor), "gap");
    }

    void anEvictionPolicyThatIsSetLaterIsNoticed()
    {
        redis->ask("config set maxmemory-policy allkeys-random");
        QVERIFY(eventually([this] { return first->service.store().problem().contains("allkeys-random"); }));
        redis->ask("config set maxmemory-policy noeviction");
        QVERIFY(bothRecover());
    }

    void aRedisThatTakesNoWritesIsStillRead_data()
    {
        QTest::addColumn<QString>("cause");
        QTest::addColumn<bool>("reconnects");
        QTest::newRow("NOREPLICAS") << "NOREPLICAS" << false;
        QTest::newRow("NOREPLICAS, as after a fail-over") << "NOREPLICAS" << true;
        QTest::newRow("MISCONF") << "MISCONF" << false;
    }

    void aRedisThatTakesNoWritesIsStillRead()
    {
        QFETCH(QString, cause);
        QFETCH(bool, reconnects);
        first->write("brief", "1", 1500ms);
        QCOMPARE(second->read("old"), "1");
        if (cause == "MISCONF") {
            QVERIFY(QDir(redis->folder()).mkdir("dump.rdb")); // which no snapshot can replace
            QProcess::execute("redis-cli", {"-p", redis->port(), "config", "set", "save", "3600 1"});
            redis->ask("bgsave");
        } else {
            redis->ask("config set min-replicas-to-write 1");
        }
        if (reconnects)
            redis->ask("client kill type normal");
        QVERIFY(eventually([&] { return first->service.store().problem().contains(cause); }));
        REGWATCH_CONTAINS(first->write("new", "1"),
                          "503 Redis at 127.0.0.1:" + redis->port() + ": it takes no writes");
        QCOMPARE(first->read("old"), "1");
        QVERIFY(eventually([&] { return second->read("brief") == "absent"; }));
        QCOMPARE(first->events({}).events.first().name, "old");
        REGWATCH_CONTAINS(OpenService(redis->url()).openError(), "it takes no writes");

        redis->ask("config set min-replicas-to-write 0");
        redis->ask("config set stop-writes-on-bgsave-error no");
        QVERIFY(bothRecover());
        QTRY_COMPARE_WITH_TIMEOUT(second->feed(), "created old, created brief, expired brief",
                                  storePatienceMs);
        QVERIFY(first->savesEvents());
        QCOMPARE(first->state(), second->state());
    }

    void aFullRedisRefusesDataButKeepsExpiring()
    {
        first->write("brief", "1", 300ms);
        redis->ask("config set maxmemory 1");
        QCOMPARE(first->write("new", "1"), "507 Redis has reached its maxmemory");
        QCOMPARE(first->service.store().problem(), "Redis has reached its maxmemory");
        QTRY_COMPARE_WITH_TIMEOUT(second->feed(), "created old, created brief, expired brief",
                                  storePatienceMs);
        QVERIFY(first->savesEvents());
        redis->ask("config set maxmemory 0");
        QCOMPARE(first->write("new", "1"), "");
        QCOMPARE(first->state(), second->state());
    }

    void aShortageEndsWithTheFirstDataFromAnyServer()
    {
        for (OpenService* writer : {&*first, &*second}) {
            redis->ask("config set maxmemory 1");
            QCOMPARE(first->write("new", "1"), "507 Redis has reached its maxmemory");
            QCOMPARE(first->run(Command::Kind::Withdraw, {"old"}), "");
            QVERIFY(first->service.store().refusesWrites());
            redis->ask("config set maxmemory 0");
            QCOMPARE(writer->write("new", "1"), "");
            QCOMPARE(first->read("new"), "1");
            QCOMPARE(first->service.store().problem(), "");
        }
    }
};

REGWATCH_TEST(RedisOutageTest)
#include "redis_outage_test.moc"
