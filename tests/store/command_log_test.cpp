#include "core/store/sqlite/sqlite_store.h"
#include "tests/store/open_service.h"
#include "tests/store/random_commands.h"
#include "tests/support/error_message.h"
#include "tests/support/server_process.h"
#include "tests/support/test_suite.h"

#include <QDir>
#include <QTemporaryDir>

#include <sys/uio.h>
#include <unistd.h>

using namespace regwatch;
using namespace regwatch::test;

namespace {
std::atomic<bool> diskIsStuck = false;
}

/// Takes the place of the C library's in this program.
extern "C" ssize_t pwritev(int fd, const iovec* iovec, int count, off_t offset)
{
    while (diskIsStuck)
        QThread::msleep(1);
    return pwritev2(fd, iovec, count, offset, 0);
}

/// The file store's log, with a clock that the test sets.
class CommandLogTest : public QObject {
    Q_OBJECT

    using Files = QMap<QString, QByteArray>;

    QString path() const { return folder->filePath("store.db"); }

    /// Without closing the one before, as after a kill. By default, what is in the files when a command is
    /// answered does not depend on how long anything took.
    void start(const ServiceOptions& options = {}, LogTiming timing = {.syncDelay = 1h, .writePatience = 1h})
    {
        server.reset();
        server.emplace(std::make_unique<SqliteStore>(path(), [this] { return now; }, timing), options);
        QCOMPARE(server->openError(), "");
        QVERIFY(eventually([this] { return !logFilesOf(path()).isEmpty(); }));
    }

    Files files() const
    {
        Files found;
        for (const QString& name : logFilesOf(path()) + QStringList(path())) {
            if (QFile file(name); file.open(QIODevice::ReadOnly))
                found[name] = file.readAll();
        }
        return found;
    }

    /// Where the log's last frame ends.
    qsizetype logEnd() const
    {
        const QByteArray log = files().value(logFilesOf(path()).first());
        const std::string_view data = view(log);
        size_t end = 0;
        for (size_t start = 0; (start = data.find_first_not_of('\0', end)) != std::string_view::npos;) {
            ByteReader in(data.substr(start));
            in.text();
            end = data.size() - in.rest().size() + sizeof(Checksum);
        }
        return qsizetype(end);
    }

    void startOn(const Files& contents)
    {
        server.reset();
        for (const QString& name : logFilesOf(path()))
            QFile::remove(name);
        for (const QString& name : contents.keys()) {
            QFile file(name);
            QVERIFY(file.open(QIODevice::WriteOnly));
            file.write(contents[name]);
        }
        start();
    }

    std::optional<QTemporaryDir> folder;
    std::optional<OpenService> server;
    Moment now;

private slots:
    void init()
    {
        folder.emplace();
        now = {Time(1'800'000'000s), WallTime(1'800'000'000s)};
        start();
    }

    void cleanup() { server.reset(); }

    /// With little memory, checkpoints come every few dozen events.
    void aReplayGivesTheSameStateAndEvents()
    {
        const ServiceOptions options{{.maxBytes = 200'000}};
        start(options);
        RandomCommands commands(1, 300, {1h, 2h});
        for (int round = 0; round < 6; ++round) {
            for (int step = 0; step < 150; ++step) {
                now = {now.time + 1ms, now.wall + (step % 50 == 0 ? -1s : 1ms)};
                if (step % 10 == 9)
                    server->run(commands.next());
                else
                    server->service.submit(commands.next());
            }
            const QStringList state = server->state();
            const QByteArray cursor = server->cursor();
            const QList<Event> events = server->events({.limit = 500, .newest = true}).events;
            start(options);
            QCOMPARE(server->state(), state);
            QCOMPARE(server->feed(cursor), "");
            QVERIFY(server->events({.limit = 500, .newest = true}).events == events);
            QCOMPARE(logFilesOf(path()).size(), 1);
        }
        QCOMPARE(server->close(), "");
        server.reset();
        QCOMPARE(logFilesOf(path()), QStringList());
    }

    /// With more names than the writer remembers, and texts that are too long for that.
    void everyCommandIsReadAsItWasWritten()
    {
        RandomCommands commands(2, 30'000, {1h, 2h});
        const std::string longText(2000, 'x');
        std::vector<Command> written;
        std::string data;
        LogEncoder encoder;
        for (int step = 0; step < 8000; ++step) {
            written.push_back(commands.next());
            if (step % 100 == 0)
                written.back().items.insert(written.back().items.end(),
                                            {{}, {.name = "a", .metadata = longText}});
            encoder.append(data, written.back(), {Time(step * 1ms), WallTime(step % 7 * 1h)});
        }
        LogDecoder decoder;
        ByteReader in(data);
        for (int step = 0; step < 8000; ++step) {
            const auto [command, at] = decoder.read(in);
            QVERIFY(command == written[step] && at.time == Time(step * 1ms) &&
                    at.wall == WallTime(step % 7 * 1h));
        }
        QVERIFY(in.atEnd());
    }

    void anImpossibleTimeIsDamage()
    {
        for (const Moment at : {Moment{Time::max(), WallTime::max()}, Moment{Time(), WallTime::min()}}) {
            std::string data;
            LogEncoder().append(data, {}, at);
            ByteReader in(data);
            QVERIFY_THROWS_EXCEPTION(Error, LogDecoder().read(in));
        }
    }

    void aRepeatedTextTakesOneByte()
    {
        constexpr int count = 200'000; // so that the writer forgets several times
        RepeatedTextWriter writer;
        std::string data;
        for (int round = 0; round < count / 1000; ++round) {
            for (const bool isRepeat : {false, true, true}) {
                const size_t before = data.size();
                for (int i = 0; i < 1000; ++i)
                    writer.append(data, std::to_string(round * 1000 + i));
                QVERIFY(round > 0 || !isRepeat || data.size() - before <= 1010);
            }
        }
        RepeatedTextReader reader;
        ByteReader in(data);
        for (int i = 0; i < 3 * count; ++i)
            QVERIFY(reader.read(in) == std::to_string(i / 3000 * 1000 + i % 1000));
        QVERIFY(in.atEnd());
    }

    void aTornOrCutTailLosesOnlyWhatWasInIt()
    {
        const QString log = logFilesOf(path()).first();
        std::map<qint64, QStringList> stateBySize{{0, server->state()}};
        for (int number = 0; number < 4; ++number) {
            server->writeMany("a", 1 + number, std::to_string(number));
            stateBySize[logEnd()] = server->state();
        }
        Files intact = files();
        intact[log].truncate(logEnd());
        QRandomGenerator random(1);
        for (qsizetype size = 0; size <= intact[log].size(); size += random.bounded(1, 6)) {
            const qsizetype rest = intact[log].size() - size;
            QByteArray flipped = intact[log].sliced(size);
            if (rest > 0)
                flipped[0] = char(flipped[0] ^ 1 << random.bounded(8));
            const std::array tails{QByteArray(), QByteArray(rest, '\0'), flipped};
            Files torn = intact;
            torn[log] = intact[log].first(size) + tails.at(random.bounded(3));
            startOn(torn);
            const qint64 unchanged = std::ranges::mismatch(torn[log], intact[log]).in1 - torn[log].begin();
            QCOMPARE(server->state(), std::prev(stateBySize.upper_bound(unchanged))->second);
        }
        server->write("later", "1");
        start();
        QCOMPARE(server->read("later"), "1");
    }

    /// A disk may write a later page before an earlier one.
    void nothingIsReplayedPastALostFrame()
    {
        const QString log = logFilesOf(path()).first();
        server->write("kept", "1");
        const qint64 keptBytes = logEnd();
        server->run({Action::Kind::Set, {{"lost", "1"}}});
        server->write("later", "1");
        Files torn = files();
        const qsizetype page = logEnd() - logEnd() % qsizetype(LogSegment::pageBytes);
        QVERIFY(page > keptBytes);
        torn[log].replace(keptBytes, page - keptBytes, QByteArray(page - keptBytes, '\0'));
        startOn(torn);
        QCOMPARE(server->feed(), "created kept");
    }

    void damageBeforeLaterSyncsIsRefused_data()
    {
        QTest::addColumn<int>("zeroedBytes");
        QTest::newRow("a byte") << 1;
        QTest::newRow("a page") << int(LogSegment::pageBytes);
    }

    void damageBeforeLaterSyncsIsRefused()
    {
        QFETCH(int, zeroedBytes);
        const QString log = logFilesOf(path()).first();
        server->write("kept", "1");
        const qint64 keptBytes = logEnd();
        for (const char* name : {"damaged", "a", "b", "c", "d", "e", "f", "g", "h", "i"})
            QCOMPARE(server->run({Action::Kind::Set, {{name, "1"}}}), "");
        server.reset();
        QFile file(log);
        QVERIFY(file.open(QIODevice::ReadWrite | QIODevice::Unbuffered));
        QVERIFY(file.seek(file.readAll().indexOf("damaged")));
        file.write(QByteArray(zeroedBytes, '\0'));

        const Files damaged = files();
        const QString error = OpenService(path()).openError();
        REGWATCH_CONTAINS(error, "its log " + log + " is damaged");
        REGWATCH_CONTAINS(error, QString("truncate that file to %1 bytes").arg(keptBytes));
        QVERIFY(files() == damaged);
        QVERIFY(file.resize(keptBytes));
        start();
        QCOMPARE(server->feed(), "created kept");
    }

    /// As when the file alone is copied from a running server.
    void aMissingLogIsReported()
    {
        server->write("lost", "1");
        const QString copy = folder->filePath("copy.db");
        QVERIFY(QFile::copy(path(), copy));
        ServerProcess onCopy({"--store", copy});
        QCOMPARE(onCopy.stop(), 0);
        REGWATCH_CONTAINS(onCopy.log(), "its log is missing: any changes after 2027-01-15T08:00:00");
    }

    void aLostTailReusesNoIdAndShowsAsAGap_data()
    {
        QTest::addColumn<int>("hoursDown");
        QTest::newRow("later") << 1;
        QTest::newRow("with the wall clock set back") << -1;
    }

    void aLostTailReusesNoIdAndShowsAsAGap()
    {
        QFETCH(int, hoursDown);
        server->write("saved", "1", 9h);
        const QByteArray savedCursor = server->cursor();
        const Files synced = files();
        server->writeMany("lost", 100);
        const QByteArray lostCursor = server->cursor();
        now.wall += hoursDown * 1h;
        startOn(synced);
        QCOMPARE(server->feed(lostCursor), "gap");
        server->write("new", "1");
        QVERIFY(server->cursor().toULongLong() > lostCursor.toULongLong());
        QCOMPARE(server->feed(savedCursor), "created new");
        QCOMPARE(server->feed(lostCursor), "gap, created new");
    }

    void anOperatorsActionIsSyncedBeforeItsAnswer()
    {
        const Store& store = server->service.store();
        server->write("a", "1");
        std::optional<Duration> lagAtAnswer;
        server->service.submit({Action::Kind::Hold, {{.name = "a", .length = 1h}}},
                               [&](const Outcome&) { lagAtAnswer = store.writeLag(); });
        now.time += 11s;
        QCOMPARE(store.writeLag(), 11s);
        QCOMPARE(store.problem(), "the disk does not keep up: the changes of the last 11s are not saved");
        QVERIFY(eventually([&] { return lagAtAnswer.has_value(); }));
        QCOMPARE(*lagAtAnswer, 0s);
        QCOMPARE(store.problem(), "");
    }

    void theTimeAloneIsLoggedButNeedsNoSync()
    {
        now = {now.time + 1min, now.wall + 1min};
        const Time heard = now.time;
        server->run({Command::Kind::Review});
        now = {now.time + 1min, now.wall + 1min};
        QCOMPARE(server->service.store().writeLag(), 0s);
        start();
        QVERIFY(server->service.registry().blindSpots().list.back().from == heard);
    }

    void aWriteThatBlocksHoldsUpNoDevice()
    {
        start({}, LogTiming());
        QCOMPARE(server->run({Action::Kind::Set, {{"before", "1"}}}), ""); // answered once it is synced
        diskIsStuck = true;
        const auto release = qScopeGuard([] { diskIsStuck = false; });
        const qsizetype before = logEnd();
        QCOMPARE(server->write("during", "1"), "");
        QCOMPARE(server->write("last", "1"), "");
        QCOMPARE(server->read("last"), "1");
        QCOMPARE(logEnd(), before);

        diskIsStuck = false;
        QCOMPARE(server->run({Action::Kind::Set, {{"synced", "1"}}}), "");
        server->write("after", "1");
        const QStringList state = server->state();
        start();
        QCOMPARE(server->state(), state);
    }
};

REGWATCH_TEST(CommandLogTest)
#include "command_log_test.moc"
