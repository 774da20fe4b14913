#include "tests/incidents/fleet.h"
#include "tests/support/test_suite.h"

using namespace regwatch;
using namespace regwatch::test;

class MemoryLimitTest : public QObject {
    Q_OBJECT
    /// Of a register of the fleet whose name has four bytes.
    static constexpr size_t bytesEach = EntryTable::entryOverhead + 8;

private slots:
    void throwAwayNamesGiveWayFirstAndIncidentsFollow()
    {
        Fleet fleet({.maxBytes = 10 * bytesEach});
        fleet.start({"pump"}, 2s, 1s);
        fleet.run(5s);
        fleet.stop({"pump"});
        fleet.run(1min);
        fleet.write(numbered("tmp", 9), 1s);
        fleet.run(1min);
        fleet.restart(1s);

        fleet.write(numbered("new", 9), 1h);
        QCOMPARE(fleet.registry().counts().active, 9);
        QCOMPARE(fleet.registry().storedBytes(), 10 * bytesEach);
        QCOMPARE(fleet.incidents().size(), 1);
        QCOMPARE(fleet.incidents().first().branch, "pump");
        fleet.run(1min);

        fleet.write({"more", "most"}, 1h); // a write that cannot fit pushes nothing out
        QVERIFY(fleet.entry("pump") && !fleet.entry("more"));
        fleet.write({"more"}, 1h);
        QVERIFY(!fleet.entry("pump") && fleet.entry("more"));
        const QString told = fleet.run(1min).join('\n');
        QVERIFY2(told.contains("pump: no longer watched"), qPrintable(told));
    }

    void aRegisterThatReturnsMakesNoRoomForAnother()
    {
        Fleet fleet({.maxBytes = 2 * bytesEach});
        fleet.write({"aaaa", "bbbb"}, 1s);
        fleet.run(2s);
        fleet.write({"aaaa", "bbbb", "cccc"}, 1h);
        QCOMPARE(fleet.registry().counts().active, 0);
        fleet.write({"aaaa", "cccc"}, 1h);
        QCOMPARE(fleet.registry().counts().active, 2);
        QVERIFY(!fleet.entry("bbbb"));
    }

    void unsavedEventsKeepInProportionToTheLimit()
    {
        constexpr size_t limit = 4 * limits::MiB;
        Fleet fleet({.maxBytes = limit});
        const QByteArrayList names = numbered(QByteArray(1000, 'n'), 1000);
        for (int round = 0; round < 10; ++round) {
            fleet.write(names, 1h);
            fleet.apply(Command::Kind::Withdraw, names);
        }
        size_t bytes = 0;
        for (const EventChunk& chunk : fleet.service().events().chunks())
            bytes += chunk.data.size();
        QVERIFY2(bytes > limit && bytes <= 2 * limit, QByteArray::number(qulonglong(bytes)));
    }

    void aRefusalIsKeptUntilTheRegisterGoes()
    {
        Fleet fleet;
        fleet.write({"a"}, 5s);
        fleet.apply(Command::Kind::NoteRefusal, {"a", "unknown"}, {}, "why");
        fleet.restart(1s);
        QVERIFY(!fleet.entry("unknown"));
        const QString told = fleet.run(2min).join('\n');
        QVERIFY2(told.contains("a: silent; writes were refused (why)"), qPrintable(told));
        fleet.apply(Action::Kind::Remove, {"a"});
        QVERIFY(!fleet.entry("a"));
    }
};

REGWATCH_TEST(MemoryLimitTest)
#include "memory_limit_test.moc"
