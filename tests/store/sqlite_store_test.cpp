#include "core/store/sqlite/sqlite_store.h"
#include "tests/store/open_service.h"
#include "tests/store/random_commands.h"
#include "tests/support/test_suite.h"

#include <QFileInfo>
#include <QTemporaryDir>

using namespace regwatch;

/// Restarts on a real file, with clocks that the test sets.
class SqliteStoreTest : public QObject {
    Q_OBJECT

    using enum Command::Kind;
    using enum Action::Kind;
    static constexpr WallTime firstWall{1'800'000'000s};

    void start(const ServiceOptions& options = {})
    {
        server.reset();
        server.emplace(std::make_unique<SqliteStore>(path(), [this] { return now; }), options);
        QCOMPARE(server->openError(), "");
    }

    /// The monotonic clock starts anew, as after a reboot.
    void restart(Duration downtime = {}, const ServiceOptions& options = {})
    {
        QCOMPARE(server->close(), "");
        now = {Time(5s), now.wall + downtime};
        start(options);
    }

    void pass(Duration time) { now = {now.time + time, now.wall + time}; }
    QString path() const { return folder->filePath("store.db"); }

    std::optional<QTemporaryDir> folder;
    std::optional<test::OpenService> server;
    Moment now;

private slots:
    void init()
    {
        folder.emplace();
        now = {Time(firstWall.time_since_epoch()), firstWall};
        start();
    }

    void cleanup() { server.reset(); }

    void aCleanStopLosesNothing()
    {
        test::RandomCommands commands(1, 300, {1h, 2h});
        for (int round = 0; round < 10; ++round) {
            for (int step = 0; step < 100; ++step, pass(1ms))
                server->run(commands.next());
            const QStringList state = server->state();
            const QList<Event> events = server->events({.limit = 10'000}).events;
            restart();
            QCOMPARE(server->state(), state);
            QVERIFY(server->events({.limit = 10'000}).events == events);
            QVERIFY(server->events({.limit = 500, .newest = true}).events ==
                    events.last(std::min<qsizetype>(500, events.size())));
        }
        QVERIFY(server->state().size() > 100);
    }

    void aCheckpointThatWasGivenUpLeavesNoEventTwice()
    {
        const auto eventsUpTo = [](EventId last) {
            return SavedChunk::encode({.first = 1, .last = last}, {.count = last, .bytes = last});
        };
        SqliteFile file(folder->filePath("other.db"));
        file.write({.events = {eventsUpTo(2)}}); // and then memory runs out
        file.write({.events = {eventsUpTo(3)}, .head = CheckpointHead{.lastEvent = 3}});
        const std::vector<EventChunk> chunks = file.events(Store::Direction::Forward, 0, {});
        QCOMPARE(chunks.size(), 1U);
        QCOMPARE(chunks.front().last, 3U);
    }

    void downtimeExtendsNoLife()
    {
        server->write("brief", "1", 10s);
        server->write("long", "2", 60s);
        const QByteArray cursor = server->cursor();
        restart(59s);
        QTRY_COMPARE_WITH_TIMEOUT(server->feed(cursor), "expired brief", test::storePatienceMs);
        QVERIFY(server->events({.since = cursor}).events.first().time == firstWall + 10s);
        pass(1s - 1us);
        QCOMPARE(server->read("long"), "2");
        pass(1us);
        QCOMPARE(server->read("long"), "absent");
        restart();
        QCOMPARE(server->read("brief"), "absent");
        QCOMPARE(server->feed(cursor), "expired brief, expired long");
    }

    void settingTheWallClockWhileItRunsMovesNoDeadline()
    {
        server->write("a", "1", 60s);
        now.wall += 24h;
        restart(59s);
        QCOMPARE(server->read("a"), "1");
        pass(1s);
        QCOMPARE(server->read("a"), "absent");
    }

    void aWallClockThatWentBackGivesNoExtraLife()
    {
        server->write("a", "1", 60s);
        restart(-24h);
        QCOMPARE(server->read("a"), "1");
        pass(60s);
        QCOMPARE(server->read("a"), "absent");
    }

    void cursorsOfValuesStayValid()
    {
        server->write("a", "1");
        const Revision before = server->service.registry().revisions().current();
        server->write("b", "1");
        restart(1s);
        QVERIFY(!server->service.registry().changedSince(std::array{std::string("a")}, before));
        QVERIFY(server->service.registry().changedSince(std::array{std::string("b")}, before));
    }

    void keepsTheNewestEvents()
    {
        const ServiceOptions options{.retention = {.count = 3}};
        restart({}, options);
        server->write("first", "1");
        const QByteArray cursor = server->cursor();
        restart({}, options);
        server->writeMany("a", 5000);
        QTRY_COMPARE_WITH_TIMEOUT(server->feed(), "created a4997, created a4998, created a4999",
                                  test::storePatienceMs);
        restart({}, options);
        QCOMPARE(server->feed(), "created a4997, created a4998, created a4999");
        QCOMPARE(server->feed(cursor), "gap, created a4997, created a4998, created a4999");
    }

    void dropsOldEventsWhileNothingHappens()
    {
        restart({}, {.retention = {.age = 10s}});
        server->write("old", "1");
        restart(6s, {.retention = {.age = 10s}});
        server->write("young", "1");
        restart({}, {.retention = {.age = 10s}});
        QCOMPARE(server->feed(), "created old, created young");
        pass(6s);
        QTRY_COMPARE_WITH_TIMEOUT(server->feed(), "created young", test::storePatienceMs);
    }

    void theFileStopsGrowing()
    {
        const std::string value(100'000, '1');
        for (int round = 0; round < 30; ++round) {
            server->writeMany("large", 10, value);
            restart();
        }
        QVERIFY(QFileInfo(path()).size() < 7'000'000);
    }

    void refusesWritesOnceItIsClosed()
    {
        QCOMPARE(server->close(), "");
        QCOMPARE(server->write("late", "1"), "503 the server is starting or stopping");
    }

    /// The first release wrote this file. Whatever the format becomes, it must keep opening.
    void opensVersion1()
    {
        server.reset();
        QVERIFY(QFile::remove(path()) && QFile::copy(STORE_FIXTURES "/format1/notes.db", path()));
        QFile::setPermissions(path(), QFile::ReadOwner | QFile::WriteOwner);
        now.wall = firstWall + 10min;
        start({{.grace = 1h}});
        const Registry& registry = server->service.registry();
        const auto entry = [&](const char* name) {
            return &registry.entries()[registry.entries().find(name)];
        };
        QCOMPARE(server->read("hall.température"), "21.50");
        QCOMPARE(registry.entries().metadata(*entry("hall.température")), R"({"unit":"C"})");
        QCOMPARE(entry("hall.température")->deadline - server->service.now().time, 50min + 2s);
        QVERIFY(std::chrono::abs(entry("hall.température")->intervals.longest() - 2s) < 2ms);
        QCOMPARE(server->read("valve"), "\"shut\"");
        QCOMPARE(entry("valve")->value(), "\"open\"");
        QCOMPARE(registry.entries().extras(registry.entries().find("valve")).request, "\"half\"");
        QVERIFY(entry("session")->sliding);
        QVERIFY(entry("silent")->missing);
        QCOMPARE(registry.entries().find("withdrawn"), noSlot);
        QVERIFY(registry.mutes().covers("yard.gate", server->service.now().time));
        QCOMPARE(registry.document("note"), "kept");
        QCOMPARE(server->feed(),
                 "created withdrawn, created hall.température, created valve, created session, "
                 "created silent, held valve, muted yard, expired silent, withdrawn withdrawn");
    }
};

REGWATCH_TEST(SqliteStoreTest)
#include "sqlite_store_test.moc"
