#include "core/service/batch_runner.h"
#include "tests/incidents/fleet.h"
#include "tests/support/test_suite.h"

using namespace regwatch;
using namespace regwatch::test;

/// A batch of three parts, which takes seven commands.
class BatchTest : public QObject {
    Q_OBJECT
    static constexpr int size = 20'001;
    static constexpr int commandsToCommit = 4;

    static std::vector<std::string> parts()
    {
        const QByteArrayList names = numbered("r", size);
        Command command{Command::Kind::Write};
        for (const QByteArray& name : names)
            command.items.push_back({view(name), "1", {}, 1h});
        return splitIntoParts(command);
    }

    /// Lets the store take so many of its commands and no more, and says whether it was acknowledged.
    static bool runFor(Fleet& fleet, int commands)
    {
        fleet.store().refuses = [commands](const Command& command) mutable {
            return command.batch != 0 && commands-- <= 0;
        };
        std::optional<bool> acknowledged;
        runBatch(fleet.service(), parts(), [&](const std::optional<Error>& error) { acknowledged = !error; });
        const bool answered = QTest::qWaitFor([&] { return acknowledged.has_value(); }, 60'000);
        fleet.store().refuses = [](const Command&) { return false; };
        return answered && *acknowledged;
    }

private slots:
    void isWholeOrAbsentWhereverACrashComes()
    {
        for (int commands = 0; commands <= 7; ++commands) {
            Fleet fleet;
            QCOMPARE(runFor(fleet, commands), commands >= commandsToCommit);
            fleet.restart(1min);
            QTRY_VERIFY_WITH_TIMEOUT(fleet.registry().batches().empty(), 60'000);
            QCOMPARE(fleet.registry().counts().active, commands >= commandsToCommit ? size : 0);
            QVERIFY(fleet.registry().documents("part/").empty());
        }
    }

    void keepsItsRoomOnceItIsCommitted()
    {
        Fleet fleet({.maxBytes = 3'000'000});
        QVERIFY(runFor(fleet, commandsToCommit));
        fleet.write(numbered("late", 5000), 1h);
        QCOMPARE(fleet.registry().counts().active, 0);
        fleet.restart(1min);
        QTRY_COMPARE_WITH_TIMEOUT(fleet.registry().counts().active, size, 60'000);
    }

    void isRefusedIfItsFirstPartsWereDropped()
    {
        Fleet fleet;
        std::optional<Error> refusal;
        runBatch(fleet.service(), parts(), [&](const std::optional<Error>& error) { refusal = error; });
        fleet.service().submit(
            {.type = Command::Kind::DropBatch, .batch = fleet.registry().batches().begin()->first});
        QTRY_VERIFY_WITH_TIMEOUT(refusal, 60'000);
        QCOMPARE(fleet.registry().counts().active, 0);
    }
};

REGWATCH_TEST(BatchTest)
#include "batch_test.moc"
