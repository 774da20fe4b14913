#include "core/registry/codec.h"
#include "core/service/memory_store.h"
#include "core/store/checkpoint/checkpoint_collector.h"
#include "core/store/checkpoint/checkpoint_loader.h"
#include "tests/store/open_service.h"
#include "tests/store/random_commands.h"
#include "tests/support/error_message.h"
#include "tests/support/test_suite.h"

using namespace regwatch;

/// The collector and the loader, with a map for a store.
class CheckpointTest : public QObject {
    Q_OBJECT

    struct Shelf {
        void take(const CheckpointSlice& slice)
        {
            for (uint64_t number = slice.firstBatch; const std::string& batch : slice.batches) {
                batches[number++] = batch;
                bytesWritten += batch.size();
            }
            std::erase_if(events, [&](const EventChunk& chunk) { return chunk.last > slice.eventsAfter; });
            for (const SavedChunk& saved : slice.events)
                events.push_back(SavedChunk::decode(saved.sealed, {}));
            if (!slice.head)
                return;
            head = CheckpointHead::decode(slice.head->encode());

            batches.erase(batches.begin(), batches.lower_bound(head.firstBatch));
        }

        bool eventsAreChained() const
        {
            const auto isBreak = [](const EventChunk& a, const EventChunk& b) {
                return b.previous != a.last;
            };
            return std::ranges::adjacent_find(events, isBreak) == events.end() &&
                   events.back().last == head.lastEvent;
        }

        Registry load()
        {
            CheckpointLoader loader(head);
            while (loader.batchesLeft() > 0)
                loader.add(batches[loader.nextBatch()]);
            return loader.takeRegistry();
        }

        CheckpointHead head;

        std::map<uint64_t, std::string> batches;
        uint64_t bytesWritten = 0;
        std::vector<EventChunk> events;
    };

    static QByteArrayList recordsOf(const Registry& registry)
    {
        QByteArrayList records;
        for (Slot slot = 0; slot < registry.entries().end(); ++slot) {
            std::string record;
            if (!registry.entries()[slot].isVacant())
                RegistryCodec::appendRecord(registry, slot, record);
            records << toBytes(record);
        }
        records.removeAll(QByteArray());
        return records;
    }

    /// Calls `between` after each slice but the last, and gives up if that returns false.
    bool save(const std::function<bool()>& between = [] { return true; }, Duration budget = {})
    {
        CheckpointCollector collector(server->service, shelf.head, std::max<uint64_t>(changedBytes, 1));
        do {
            const CheckpointSlice slice = collector.next(budget);
            shelf.take(slice);
            changedBytes = collector.changedBytes();
            if (slice.head)
                return true;
        } while (between());
        return false;
    }

    Time now{1000h};
    std::optional<test::OpenService> server;
    Shelf shelf;
    uint64_t changedBytes = 0;

private slots:
    void init()
    {
        shelf = {};
        server.emplace(
            std::make_unique<MemoryStore>([this] { return Moment{now, WallTime(now.time_since_epoch())}; }),
            ServiceOptions{{.grace = 5s, .maxMissing = 20}});
    }

    void cleanup() { server.reset(); }

    void everyCheckpointIsTheStateAtItsLastSlice_data()
    {
        QTest::addColumn<int>("seed");
        for (int seed = 1; seed <= 6; ++seed)
            QTest::addRow("seed %d", seed) << seed;
    }

    /// With writes between the slices, checkpoints that are given up halfway, and restarts in mid-compaction.
    void everyCheckpointIsTheStateAtItsLastSlice()
    {
        QFETCH(int, seed);
        QRandomGenerator random(seed);
        test::RandomCommands commands(seed, 100 * seed * seed, {1s, 20s, 1h});
        const auto change = [&](int count) {
            for (int done = 0; done < count; ++done, now += 10ms)
                server->run(commands.next());
        };
        int slices = 0;
        int laps = 0;
        for (int round = 0; round < 150; ++round) {
            change(random.bounded(1, 60));
            const uint64_t firstBatch = shelf.head.firstBatch;
            if (!save([&] {
                    ++slices;
                    change(random.bounded(2));
                    return random.bounded(40) != 0;
                }))
                continue;
            laps += shelf.head.firstBatch != firstBatch ? 1 : 0;
            Registry loaded = shelf.load();
            QCOMPARE(test::describeRegistry(loaded), test::describeRegistry(server->service.registry()));
            QCOMPARE(recordsOf(loaded), recordsOf(server->service.registry()));
            QCOMPARE(shelf.head.lastEvent, loaded.revisions().lastEvent());
            QVERIFY(shelf.eventsAreChained());
            if (random.bounded(8) == 0)
                server->service.replace(std::move(loaded));
        }
        QVERIFY(slices > 100);
        QVERIFY(laps > 0);
    }

    void endsEvenIfEverythingChangesBetweenSlices()
    {
        server->writeMany("a", 5000);
        int slices = 0;
        QVERIFY(save([&] { return server->writeMany("a", 5000).isEmpty() && ++slices < 1000; }, 1us));
        QCOMPARE(recordsOf(shelf.load()), recordsOf(server->service.registry()));
    }

    void writesAndKeepsNoMoreThanAFewTimesWhatIsNeeded()
    {
        const std::string value(2000, '1');
        server->writeMany("quiet", 1000, value);
        save();
        const uint64_t whole = shelf.bytesWritten;
        for (int round = 0; round < 500; ++round) {
            server->writeMany("busy", 20, value);
            save();
            QVERIFY(shelf.head.batchBytes < 4 * whole);
        }
        const uint64_t changed = whole / 1000 * 20 * 500;
        QVERIFY(shelf.bytesWritten - whole < changed * 21 / 10);
    }

    void noticesAnyChangedByteAndAMisplacedBatch()
    {
        server->write("a", "1");
        save();
        server->write("b", "2");
        save();
        const auto failure = [this] { return test::errorMessage([this] { shelf.load(); }); };
        for (std::string* sealed : {&shelf.batches[1]}) {
            for (char& byte : *sealed) {
                byte ^= 4;
                REGWATCH_CONTAINS(failure(), "damaged");
                byte ^= 4;
            }
        }
        QCOMPARE(failure(), "no error");
        std::swap(shelf.batches[1], shelf.batches[2]);
        REGWATCH_CONTAINS(failure(), "damaged");
        std::swap(shelf.batches[1], shelf.batches[2]);
        shelf.head.slotBound = 1;
        REGWATCH_CONTAINS(failure(), "damaged");
    }
};

REGWATCH_TEST(CheckpointTest)
#include "checkpoint_test.moc"
