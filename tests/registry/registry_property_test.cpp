#include "core/base/bytes.h"
#include "tests/registry/clocked_registry.h"
#include "tests/registry/naive_registry.h"
#include "tests/support/test_suite.h"

#include <QRandomGenerator>

using namespace regwatch;

/// Random commands, with a sweep that is often late or acts on what was due some steps ago.
class RegistryPropertyTest : public QObject {
    Q_OBJECT

    using enum Command::Kind;
    static constexpr Duration grace = 4s;
    const std::vector<std::string> names{"a", "b", "c", "d.1", "d.2", "e"};

    template <typename Choices>
    const auto& oneOf(const Choices& choices)
    {
        return choices[random.bounded(int(std::size(choices)))];
    }

    Command randomCommand()
    {
        static constexpr std::array kinds{Write,    Write,   Write,       Write, Write,   Read,
                                          Read,     Request, TakeRequest, Hold,  Release, Expire,
                                          Withdraw, Remove,  Dismiss,     Set};
        static constexpr std::array<std::string_view, 3> values{"1", "2", "\"a longer value\""};
        static constexpr std::array<std::string_view, 3> metadata{"", R"({"u":1})", R"({"u":2})"};
        static constexpr std::array<Duration, 4> lengths{1ms, 1500us, 1s, 12s};
        Command command{oneOf(kinds)};
        for (const std::string& name : names) {
            if (random.bounded(3) == 0)
                command.items.push_back(
                    {name, oneOf(values), oneOf(metadata), oneOf(lengths), random.bounded(4) == 0});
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
        std::vector<std::string> parts(2 + registry.entries().end());
        registry.encodeHeader(parts[0]);
        registry.encodeAnnex(parts[1]);
        for (Slot slot = 0; slot < registry.entries().end(); ++slot) {
            if (!registry.entries()[slot].isVacant())
                registry.encodeRecord(slot, parts[2 + slot]);
        }
        QByteArrayList saved;
        for (const std::string& part : parts)
            saved << toBytes(part);
        return saved;
    }

    static Registry load(const QByteArrayList& saved)
    {
        Registry registry;
        registry.restoreHeader(view(saved[0]));
        registry.restoreAnnex(view(saved[1]));
        for (Slot slot = 0; slot + 2 < saved.size(); ++slot) {
            if (!saved[2 + slot].isEmpty())
                registry.restoreRecord(slot, view(saved[2 + slot]));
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
                if (const std::string request = model.apply(command.kind, item); !request.empty())
                    taken << toString(name + request);
                if (model.shown(name) != shownBefore) {
                    QVERIFY(std::ranges::count(outcome.changed, &item) == 1);
                    QVERIFY(real.registry.changedSince({&name, 1}, before));
                }
            }
            for (const auto& [name, value] : outcome.taken)
                QVERIFY(taken.removeOne(toString(name + value)));
            QCOMPARE(taken, QStringList());
            for (const std::string& name : names)
                QCOMPARE(toString(shownBy(real, name)), toString(model.shown(name)));
        }

        real.pass(1h);
        model.advanceTo(real.now);
        qint64 missing = 0;
        for (const auto& [name, known] : model.registers) {
            QStringList events = real.events;
            events.removeIf(
                [&name = name](const QString& event) { return event.section(' ', 1, 1) != toString(name); });
            QCOMPARE(events, known.events);
            missing += known.missing ? 1 : 0;
        }
        QCOMPARE(real.registry.tally().missing, missing);
        QCOMPARE(real.registry.tally().active + real.registry.tally().inGrace, 0);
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
            ByteWriter writer(encoded);
            encode(writer, command);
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
