#include "core/base/bytes.h"
#include "core/registry/codec.h"
#include "tests/registry/clocked_registry.h"
#include "tests/registry/naive_registry.h"
#include "tests/support/test_suite.h"

#include <QRandomGenerator>

using namespace regwatch;

/// Random commands, with a sweep that is often late or acts on what was due some steps ago.
class RegistryPropertyTest : public QObject {
    Q_OBJECT

    using enum Command::Kind;
    using enum Action::Kind;
    static constexpr Duration grace = 4s;
    const std::vector<std::string> names{"a", "b", "c", "d.1", "d.2", "d"};

    template <typename Choices>
    const auto& oneOf(const Choices& choices)
    {
        return choices[random.bounded(int(std::size(choices)))];
    }

    Command randomCommand()
    {
        static constexpr auto kinds = std::to_array<Command::Type>(
            {Write,         Write,       Write,         Write,   Write, Read,    Read,
             RequestChange, TakeRequest, ReturnRequest, Request, Hold,  Release, Expire,
             Withdraw,      Remove,      Dismiss,       Set,     Mute,  Unmute});
        static constexpr std::array<std::string_view, 3> values{"1", "2", "\"a longer value\""};
        static constexpr std::array<std::string_view, 3> metadata{"", R"({"u":1})", R"({"u":2})"};
        static constexpr std::array<Duration, 4> lengths{1ms, 1500us, 1s, 12s};
        Command command{oneOf(kinds)};
        for (const std::string& name : names) {
            if (random.bounded(3) != 0)
                continue;
            Command::Item item{.name = name,
                               .value = oneOf(values),
                               .metadata = oneOf(metadata),
                               .sliding = random.bounded(4) == 0};
            (command.writesContent() ? item.ttl : item.length) = oneOf(lengths);
            command.items.push_back(item);
        }
        return command;
    }

    /// Half of the steps end on a deadline, or a microsecond to either side of it.
    Time nextTime(Time now, test::NaiveRegistry& model)
    {
        if (random.bounded(2) == 0)
            return std::max(now, model.registers[oneOf(names)].deadline + Duration(random.bounded(-1, 2)));
        return now + Duration(random.bounded(1 << random.bounded(23)));
    }

    static std::string shownBy(const test::ClockedRegistry& real, const std::string& name)
    {
        if (real.shown(name) == "absent")
            return {};
        return real.shown(name).toStdString() +
               real.registry.entries().metadata(real.entry(name)).toStdString();
    }

    static QByteArrayList save(const Registry& registry)
    {
        std::vector<std::string> parts(1 + registry.entries().end());
        parts[0] = RegistryCodec::header(registry);

        for (Slot slot = 0; slot < registry.entries().end(); ++slot) {
            if (!registry.entries()[slot].isVacant())
                RegistryCodec::appendRecord(registry, slot, parts[1 + slot]);
        }
        QByteArrayList saved;
        for (const std::string& part : parts)
            saved << toBytes(part);
        return saved;
    }

    static Registry load(const QByteArrayList& saved)
    {
        Registry registry = RegistryCodec::restore(view(saved[0]));
        for (Slot slot = 0; slot + 1 < saved.size(); ++slot) {
            if (!saved[1 + slot].isEmpty())
                RegistryCodec::restoreRecord(registry, slot, view(saved[1 + slot]));
        }
        return registry;
    }

    static void addSeeds()
    {
        QTest::addColumn<int>("seed");
        for (int seed = 1; seed <= 20; ++seed)
            QTest::addRow("seed %d", seed) << seed;
    }

    QRandomGenerator random;

private slots:
    void init()
    {
        QFETCH(int, seed);
        random.seed(seed);
    }

    void agreesWithTheNaiveModel_data() { addSeeds(); }

    void agreesWithTheNaiveModel()
    {
        test::ClockedRegistry real({.grace = grace});
        test::NaiveRegistry model(grace);
        std::vector<std::string> dueEarlier;
        for (int step = 0; step < 1500; ++step) {
            real.now = nextTime(real.now, model);
            model.advanceTo(real.now);
            if (random.bounded(3) == 0)
                real.run(Command::onNames(Reap, std::exchange(dueEarlier, real.dueNames())));

            const Command command = randomCommand();
            const Revision before = real.registry.revisions().current();
            const Outcome outcome = real.run(command);
            QStringList taken;
            for (const Command::Item& item : command.items) {
                const std::string name(item.name);
                const std::string shownBefore = model.shown(name);
                if (const std::string request = model.apply(command.type, item); !request.empty())
                    taken << toString(name + request);
                if (model.shown(name) != shownBefore) {
                    QVERIFY(std::ranges::count(outcome.changed, &item) == 1);
                    QVERIFY(real.registry.changedSince({&name, 1}, before));
                }
            }
            for (const auto& [name, value] : outcome.taken)
                QVERIFY(taken.removeOne(toString(name + value)));
            QCOMPARE(taken, QStringList());
            for (const std::string& name : names) {
                QCOMPARE(toString(shownBy(real, name)), toString(model.shown(name)));
                QCOMPARE(real.registry.mutes().covers(name, real.now), model.isMuted(name));
            }
        }

        real.pass(1h);
        model.advanceTo(real.now);
        qint64 missing = 0;
        for (const auto& [name, known] : model.registers) {
            QStringList events = real.events;
            events.removeIf(
                [&name = name](const QString& event) { return event.section(' ', 1, 1) != toString(name); });
            // A mute is about a branch, so it does not wait for the sweep of the register that shares its
            // name.
            const auto isOfRegister = [](const QString& event) { return !event.contains("muted "); };
            QStringList expected = known.events;
            std::ranges::stable_partition(events, isOfRegister);
            std::ranges::stable_partition(expected, isOfRegister);
            QCOMPARE(events, expected);
            missing += known.missing ? 1 : 0;
        }
        QCOMPARE(real.registry.counts().missing, missing);
        QCOMPARE(real.registry.counts().active + real.registry.counts().inGrace, 0);
        QCOMPARE(real.registry.schedule().next(), never);
        real.run(Command::onNames(Remove, names));
        QCOMPARE(real.registry.entries().bytes(), 0U);
    }

    void aRestoredCopyThatGetsEncodedCommandsStaysEqual_data() { addSeeds(); }

    void aRestoredCopyThatGetsEncodedCommandsStaysEqual()
    {
        test::ClockedRegistry original({.grace = grace, .maxBytes = 1100, .maxMissing = 2});
        Registry copy = load(save(original.registry));
        for (int step = 0; step < 500; ++step) {
            original.now += Duration(random.bounded(1 << random.bounded(24)));
            const std::vector<std::string> due = original.dueNames();
            const Command command = random.bounded(4) == 0 ? Command::onNames(Reap, due) : randomCommand();
            std::string encoded;
            encode(encoded, command);
            ByteReader reader(encoded);
            const Command decoded = decodeCommand(reader);
            QVERIFY(decoded == command);

            const Outcome expected = original.run(command);
            const Outcome outcome =
                copy.apply(decoded, {original.now, WallTime(original.now.time_since_epoch())});
            QCOMPARE(outcome.refusal.has_value(), expected.refusal.has_value());
            QVERIFY(outcome.events == expected.events);
            QCOMPARE(copy.entries().bytes(), original.registry.entries().bytes());
            QCOMPARE(copy.schedule().next(), original.registry.schedule().next());
            for (const std::string& name : names)
                QCOMPARE(copy.entries().find(name), original.registry.entries().find(name));
            if (random.bounded(20) == 0)
                copy = load(save(copy));
        }
    }
};

REGWATCH_TEST(RegistryPropertyTest)
#include "registry_property_test.moc"
