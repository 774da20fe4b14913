#include "core/history/archive.h"
#include "core/history/page.h"
#include "tests/history/recorded_service.h"
#include "tests/support/error_message.h"
#include "tests/support/test_suite.h"

#include <QRandomGenerator>

using namespace regwatch;
using regwatch::test::RecordedService;

class StorageTest : public QObject {
    Q_OBJECT
    static constexpr WallTime epoch = RecordedService::epoch;

    static void writeMany(RecordedService& server, const std::string& prefix, int count,
                          std::string_view value)
    {
        std::vector<std::string> names;
        names.reserve(count);
        for (int index = 0; index < count; ++index)
            names.push_back(prefix + std::to_string(index));
        Command command = Command::onNames(Command::Kind::Write, names);
        for (Command::Item& item : command.items)
            item = {item.name, value, {}, 1h};
        server.submit(command);
    }

    static QByteArray overwrite(const QString& path, qint64 offset, const QByteArray& bytes)
    {
        QFile file(path);
        const bool done =
            file.open(QFile::ReadWrite) && file.seek(offset) && file.write(bytes) > 0 && file.seek(0);
        return done ? file.readAll() : QByteArray();
    }

    static void awaitRetry(RecordedService& server)
    {
        server.pass(20s);
        REGWATCH_AWAIT_TRUE(bool(server.ask<Availability>(AvailabilityQuery())));
        server.flush();
    }

private slots:
    void anImpossibleTimeInAPageIsDamage()
    {
        history::Page page;
        page.add({"a", WallTime(std::chrono::years(100'000)), "1"});
        QVERIFY_THROWS_EXCEPTION(Error, history::Page::Reader(page).next());
    }

    void valuesAgeBeforeOutagesDo()
    {
        RecordedService server;
        server.write("a", "1", 1s);
        server.second();
        server.pass(1s);
        server.write("a", "2", 1000 * 24h);
        server.second();
        server.pass(31 * 24h);
        server.write("a", "3", 1000 * 24h);
        server.second();
        QCOMPARE(server.past({"a"}).samples.size(), 1);
        QCOMPARE(server.availability().total.outages, 1);
        server.pass(370 * 24h);
        QCOMPARE(server.availability().total.time, (Uptime{.up = 400 * 86'400}));
    }

    void theOldestGoWhenItIsFull()
    {
        const QTemporaryDir folder;
        const HistoryOptions options{.file = folder.filePath("history"), .maxBytes = 1'000'000};
        history::Archive archive(options, epoch);
        QRandomGenerator random(1);
        for (int round = 0; round < 40; ++round) {
            history::Observations observations;
            for (int index = 0; index < 100; ++index) {
                QByteArray noise(600, '\0');
                random.generate(noise.begin(), noise.end());
                observations.samples.add(
                    {"a", epoch + 1s * (100 * round + index), view('"' + noise.toHex() + '"')});
            }
            archive.record(observations);
            archive.save(epoch + 2h);
            QVERIFY(QFileInfo(options.file).size() <= options.maxBytes);
        }
        const QList<ValueSample> kept = archive.read(HistoryQuery{"a"}, epoch + 2h).samples;
        QVERIFY(kept.size() > 800 && kept.size() < 2000);
        QCOMPARE(kept.first().time, epoch + 1s * (4000 - kept.size()));
    }

    void aTableThatAFileLacksIsAdded()
    {
        RecordedService server;
        server.write("a");
        server.stop();
        {
            history::Database database(server.options.file);
            database.run("DROP TABLE confined_charts");
            database.commit();
        }
        server.start();
        QCOMPARE(server.trouble(Trouble::HistoryFailed), "");
        QCOMPARE(server.samples({"a"}), "0:1");
    }

    void aCopyThatFailsDoesNoHarm()
    {
        const QTemporaryDir folder;
        history::Archive archive({}, epoch);
        history::Observations observations;
        observations.samples.add({"a", epoch, "1"});
        archive.record(observations);
        QVERIFY(archive.copyTo(folder.filePath("absent/copy"), epoch));
        QVERIFY(!archive.copyTo(folder.filePath("copy"), epoch));
        history::Archive copy({.file = folder.filePath("copy")}, epoch);
        QCOMPARE(copy.read(HistoryQuery{"a"}, epoch + 1s).samples.size(), 1);
    }

    void throwAwayNamesPushNothingOut()
    {
        RecordedService server({.maxBytes = 1'000'000});
        server.write("old", "1");
        server.second();
        writeMany(server, std::string(200, 'x'), 5000, "1");
        server.write("new", "1");
        server.second();
        QVERIFY(server.availability().total.registers < 300);
        REGWATCH_AWAIT_TRUE(server.trouble(Trouble::HistoryThinned).contains("only once"));

        server.write(std::string(200, 'x') + "4999", "1");
        server.second();
        QCOMPARE(server.samples({QByteArray(200, 'x') + "4999"}), "2:1");
        QCOMPARE(server.samples({"old"}), "0:1");
        QCOMPARE(server.trouble(Trouble::HistoryFailed), "");
    }

    void underLoadItThinsAndSaysSo()
    {
        RecordedService server;
        for (int round = 0; server.trouble(Trouble::HistoryThinned).isEmpty(); ++round) {
            QVERIFY(round < 5000);
            writeMany(server, "n", 3500, std::to_string(round));
            server.pass(3s); // so each slice of a pass seems to take seconds
            QTest::qWait(10);
        }
        server.flush();
        QVERIFY(server.past({"n0"}).thinned);
        const WallTime calm = server.now.wall + 1s;
        server.pass(2min);
        REGWATCH_AWAIT(server.trouble(Trouble::HistoryThinned), "");
        QVERIFY(!server.past({"n0", {}, {calm}}).thinned);
    }

    void aFileThatIsNotOursIsLeftAlone_data()
    {
        QTest::addColumn<int>("offset");
        QTest::addColumn<QString>("cause");
        QTest::newRow("another program's") << 68 << "not a history";
        QTest::newRow("a newer format") << 63 << "use a newer regwatch";
    }

    void aFileThatIsNotOursIsLeftAlone()
    {
        QFETCH(int, offset);
        QFETCH(QString, cause);
        RecordedService server;
        server.stop();
        const QByteArray content = overwrite(server.options.file, offset, "\x07");
        server.start();
        server.write("a");
        REGWATCH_CONTAINS(server.trouble(Trouble::HistoryFailed), cause);
        REGWATCH_CONTAINS(server.ask<RegisterHistory>(HistoryQuery{"a"}).error().message(), cause);
        QCOMPARE(overwrite(server.options.file, offset, "\x07"), content);

        QFile::remove(server.options.file);
        awaitRetry(server);
        QCOMPARE(server.trouble(Trouble::HistoryFailed), "");
        QCOMPARE(server.samples({"a"}), "0:1");
    }

    void aDamagedFileMakesWayAndIsReported()
    {
        RecordedService server;
        server.write("a", R"("a text that is easy to find")");
        server.stop();
        overwrite(server.options.file, overwrite(server.options.file, 0, "S").indexOf("easy"), "hard");
        server.start();
        REGWATCH_CONTAINS(server.ask<RegisterHistory>(HistoryQuery{"a"}).error().message(), "damaged");
        awaitRetry(server);
        QCOMPARE(server.past({"a"}).samples.size(), 1);
        REGWATCH_CONTAINS(server.trouble(Trouble::HistoryFailed), "history.damaged");
        QVERIFY(QFile::remove(server.options.file + ".damaged"));
        server.flush();
        QCOMPARE(server.trouble(Trouble::HistoryFailed), "");
    }

    void timeWithoutAHistoryIsBlind()
    {
        RecordedService server;
        server.write("a");
        server.write("b");
        server.second();
        server.stop();
        {
            const history::Archive other(server.options, epoch);
            server.start();
            REGWATCH_CONTAINS(server.trouble(Trouble::HistoryFailed), "in use");
            server.act(Command::Kind::Withdraw, "b");
        }
        awaitRetry(server);
        server.pass(2s);
        QCOMPARE(server.availability().total.time, (Uptime{.up = 4, .blind = 20}));
    }

    void aRemoveWaitsForAHistoryThatIsLocked()
    {
        RecordedService server;
        server.write("a", "1", 500ms);
        server.write("b");
        server.second();
        server.act(Command::Kind::Reap, "a");
        server.stop();
        {
            const history::Archive other(server.options, epoch);
            server.start();
            server.act(Action::Kind::Remove, "a");
            server.stop();
            server.start();
        }
        awaitRetry(server);
        QCOMPARE(server.samples({"a"}) + ", " + server.samples({"b"}), ", 0:1");
        QCOMPARE(server.availability().total.outages, 1);
    }

    void theChartsGoOnAfterARestart()
    {
        RecordedService server;
        server.write("site.a", "1", 1s);
        server.write("site.b");
        server.pass(1s);
        server.act(Command::Kind::Reap, "site.a");
        REGWATCH_AWAIT_TRUE(!server.service->chartSamples(Span::FiveMinutes).isEmpty());
        const WallTime first = server.service->chartSamples(Span::FiveMinutes).first().end;
        for (int restart = 0; restart < 2; ++restart) {
            server.stop();
            server.pass(1min);
            server.start();
        }
        QCOMPARE(server.service->chartSamples(Span::FiveMinutes).first().end, first);
        const Status status = server.service->status();
        QVERIFY(status.created == 2 && status.expired == 1 && status.recentlyCreated == 0);
        QCOMPARE(status.current.expirationRatio, 0.5);
        QCOMPARE(status.branches.size(), 1);
        QCOMPARE(status.branches[0].branch, "site");
        QVERIFY(status.branches[0].created == 2 && status.branches[0].expired == 1);
        QCOMPARE(server.service->chartSamples(Span::Day).value(0).end, epoch + 1s);
    }

    void aConfinedTokensChartsGoOnWithItsOwnFigures()
    {
        RecordedService server;
        const auto restart = [&](const QByteArrayList& prefixes) {
            server.stop();
            server.tokenPrefixes = prefixes;
            server.start();
        };
        const auto figuresOf = [&](const QByteArray& prefix) {
            BranchViews& views = server.service->branchViews();
            const Status status = views.confine({}, prefix);
            return QString("%1 created, %2 charted, in %3")
                .arg(status.created)
                .arg(views.chartSamples(Span::Day, prefix).value(0).registers)
                .arg(status.branches.value(0).branch);
        };
        restart({"a", "b", "gone"});
        for (const char* name : {"a.x", "b.x", "b.y", "c.x", "gone.x"})
            server.write(name);
        server.pass(1s);
        restart({"a", "b"});
        restart({"a", "b", "c"});
        QCOMPARE(figuresOf("a"), "1 created, 1 charted, in a");
        QCOMPARE(figuresOf("b"), "2 created, 2 charted, in b");
        QCOMPARE(figuresOf("c"), "0 created, 0 charted, in ");
        QCOMPARE(server.service->status().created, 5);

        BranchViews& views = server.service->branchViews();
        QSet<QByteArray> saved;
        for (int save = 0; save < 3; ++save)
            saved += views.charts(1).at(0).branch;
        QCOMPARE(saved.size(), 3);
    }
};

REGWATCH_TEST(StorageTest)
#include "storage_test.moc"
