#include "core/service/batch_runner.h"
#include "tests/incidents/fleet.h"
#include "tests/support/test_suite.h"

using namespace regwatch;
using namespace regwatch::test;

/// A batch of three parts, which takes seven commands.
class BatchTest : public QObject {
    Q_OBJECT
    static constexpr int size = 20'001;
    static constexpr uint32_t commandsToCommit = 4;

    static std::vector<std::string> parts()
    {
        const QByteArrayList names = numbered("r", size);
        Command command{Command::Kind::Write};
        for (const QByteArray& name : names)
            command.items.push_back({view(name), "1", {}, 1h});
        return splitIntoParts(command);
    }

    /// Submits the first commands of the batch, as a server does that then dies.
    static void abandonAfter(Fleet& fleet, uint32_t commands)
    {
        using enum Command::Kind;
        const std::vector<std::string> all = parts();
        for (uint32_t step = 0; step < commands; ++step) {
            Command command{step < all.size() ? StagePart : step == all.size() ? CommitBatch : ContinueBatch};
            command.batch = 1;
            command.part = step;
            if (step < all.size())
                command.items.push_back({.value = all[step]});
            fleet.service().submit(command);
        }
    }

private slots:
    void isWholeOrAbsentWhereverACrashComes()
    {
        for (uint32_t commands = 0; commands <= 7; ++commands) {
            Fleet fleet;
            abandonAfter(fleet, commands);
            fleet.restart(1min);
            QTRY_VERIFY_WITH_TIMEOUT(fleet.registry().batches().empty(), 60'000);
            QCOMPARE(fleet.registry().counts().active, commands >= commandsToCommit ? size : 0);
            QVERIFY(fleet.registry().documents("part/").empty());
        }
    }

    void isAcknowledgedOnlyAfterItsLastPart()
    {
        Fleet fleet;
        fleet.store().refuses = [continued = 0](const Command& command) mutable {
            return command.is(Command::Kind::ContinueBatch) && ++continued == 2;
        };
        std::optional<qint64> activeAtReply;
        runBatch(fleet.service(), parts(), [&](const std::optional<Error>& error) {
            activeAtReply = error ? 0 : fleet.registry().counts().active;
        });
        QTRY_VERIFY_WITH_TIMEOUT(activeAtReply, 60'000);
        QCOMPARE(activeAtReply, size);
    }

    void doesNotUndoAWriteMadeAfterTheNextStart()
    {
        Fleet fleet;
        abandonAfter(fleet, commandsToCommit);
        fleet.service().open([](const std::optional<Error>&) {});
        const QByteArray last = numbered("r", size).last();
        fleet.service().submit({Command::Kind::Write, {{view(last), "2", {}, 1h}}});
        QTRY_VERIFY_WITH_TIMEOUT(fleet.registry().batches().empty(), 60'000);
        QCOMPARE(toBytes(fleet.entry(last)->value()), "2");
    }

    void givesWayToWhatWasWrittenAfterItsCommit()
    {
        Fleet fleet;
        const QByteArrayList names = numbered("r", size);
        fleet.send(names[0], "0");
        abandonAfter(fleet, commandsToCommit);
        fleet.stall(100ms);
        fleet.send(names[1], "2");
        // A later batch, which is finished after the first.
        std::string part;
        encode(part, {Command::Kind::Write, {{view(names[2]), "3", {}, 1h}}});
        fleet.service().submit({.type = Command::Kind::StagePart, .items = {{.value = part}}, .batch = 2});
        fleet.service().submit({.type = Command::Kind::CommitBatch, .batch = 2, .part = 1});
        fleet.stall(100ms);
        finishCommittedBatches(fleet.service());
        QCOMPARE(fleet.registry().counts().active, size);
        QByteArray values;
        for (const QByteArray& name : names.first(4))
            values += toBytes(fleet.entry(name)->value());
        QCOMPARE(values, "1231");
    }

    void givesWayToWhatWasEndedOrSetAfterItsCommit()
    {
        Fleet fleet;
        const QByteArrayList names = numbered("r", size);
        fleet.write(names.first(4), 1min);
        abandonAfter(fleet, commandsToCommit);
        Service& service = fleet.service();
        service.submit({Command::Kind::Withdraw, {{view(names[0])}, {view(names.last())}}});
        service.submit({Action::Kind::Remove, {{view(names[1])}}});
        service.submit({Action::Kind::Expire, {{view(names[2])}}});
        service.submit({Action::Kind::Set, {{.name = view(names[3]), .value = "7", .keepMetadata = true}}});
        fleet.restart(1s);
        QTRY_VERIFY_WITH_TIMEOUT(fleet.registry().batches().empty(), 60'000);
        QCOMPARE(fleet.registry().counts().active, size - 4);
        const Entry& set = *fleet.entry(names[3]);
        QCOMPARE(toBytes(set.value()), "7");
        QVERIFY(set.hasOperatorsValue && set.ttl == 1h);
        QVERIFY(fleet.registry().documents("overtaken/").empty());
    }

    void isTheDevicesWordThoughAnOperatorHadSetTheSame()
    {
        Fleet fleet;
        fleet.configure({.rules = {{.name = "low", .registers = {.match = {"r0"}}, .when = "< 2"}}});
        fleet.send("r0", "5");
        fleet.service().submit({Action::Kind::Set, {{"r0", "1"}}});
        fleet.run(1s);
        abandonAfter(fleet, commandsToCommit);
        finishCommittedBatches(fleet.service());
        QVERIFY(!fleet.entry("r0")->hasOperatorsValue);
        fleet.run(1min);
        QCOMPARE(fleet.namesBreaking("low"), QByteArrayList{"r0"});
    }

    void withdrawsNothingThatWasWrittenOrSetAfterItsCommit()
    {
        Fleet fleet;
        const QByteArrayList names{"gone", "written", "set"};
        fleet.write(names, 1h);
        std::string part;
        encode(part, {Command::Kind::Withdraw, {{"gone"}, {"written"}, {"set"}}});
        fleet.service().submit({.type = Command::Kind::StagePart, .items = {{.value = part}}, .batch = 1});
        fleet.service().submit({.type = Command::Kind::CommitBatch, .batch = 1, .part = 1});
        fleet.stall(100ms);
        fleet.send("written", "2");
        fleet.service().submit({Action::Kind::Set, {{"set", "7"}}});
        finishCommittedBatches(fleet.service());
        QCOMPARE(fleet.registry().counts().active, 2);
        QVERIFY(!fleet.entry("gone"));
    }

    void keepsItsRoomOnceItIsCommitted()
    {
        Fleet fleet({.maxBytes = 3'000'000});
        abandonAfter(fleet, commandsToCommit);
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
