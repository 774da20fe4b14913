#include "core/base/names.h"
#include "tests/incidents/fleet.h"
#include "tests/support/test_suite.h"

#include <QRandomGenerator>

namespace regwatch::test {

/// A random fleet goes through deaths, returns, stalls, restarts, a full store, mutes and floods. The
/// simulation knows what really happened, and after each step holds the incidents and alerts against that.
class Simulation {
public:
    static constexpr Duration window = 4s;
    /// Each of the sweep, the review and the alert may wait for the simulation's next step.
    static constexpr Duration slack = 3 * Fleet::step;

    explicit Simulation(int seed) : random_(seed)
    {
        for (const QByteArray& gateway :
             numbered("site" + QByteArray::number(seed % 2) + ".gw", random_.bounded(1, 4)))
            units_ += numbered(gateway + ".s", random_.bounded(1, 14));
        for (const QByteArray& name : numbered("lone", random_.bounded(1, 4)))
            units_ += QByteArrayList{name};
        for (const QByteArrayList& unit : std::as_const(units_)) {
            for (const QByteArray& name : unit)
                devices_[name].ttl = std::array<Duration, 3>{4s, 10s, 30s}[random_.bounded(3)];
        }
        // A second server gets the same commands, and loads the registry anew at other times.
        follower_.open([](const std::optional<Error>&) {});
        follower_.replace(reloaded(fleet_.registry()));
        QObject::connect(&fleet_.service(), &Service::applied, &follower_,
                         [this](const Command& command) { follower_.apply(command, fleet_.now()); });
    }

    /// Throws a QString at the first untruth.
    void run()
    {
        pass(40s); // every device has a record of refreshes by then
        for (int scene = 0; scene < 14; ++scene) {
            disturb();
            pass(random_.bounded(1, 70) * 1s);
        }
        flooding_ = fleet_.store().full = false;
        mutedUntil_.clear();
        for (auto& [name, device] : devices_)
            device.dead = false;
        for (const auto& [branch, end] : Mutes::Ends(fleet_.registry().mutes().ends()))
            fleet_.apply(Action::Kind::Unmute, {toBytes(branch)});
        pass(30s);
        fleet_.apply(Action::Kind::Dismiss, numbered("flood", floodNames_));
        pass(3min);
        expect(fleet_.incidents().isEmpty(), "an incident never closed");
        for (const auto& [id, told] : told_)
            expect(told.ended || told.wasFlapping, "the end of an incident was never told");
        expect(follower_.incidents().table().list({IncidentQuery::State::All}).incidents ==
                   fleet_.incidents({IncidentQuery::State::All}),
               "the servers disagree");
    }

    int deathsTold = 0;

private:
    struct Device {
        Duration ttl{};
        bool dead = false;
        Time nextWrite;
        Time lastHeard;
        bool hasFailed = false; ///< skipped a write since then
        bool blind = false;     ///< the server could not hear between then and its deadline
        int failures = 0;
        Duration longestAway{};
        Duration waited{}; ///< since its deadline, while the server listened and no mute covered it
        Time joined = never;
        bool told = false;
    };
    struct Told {
        Time last;
        Time lastOfSilence;
        bool ended = false;
        bool wasFlapping = false;
    };

    static void expect(bool truth, const QString& complaint)
    {
        if (!truth)
            throw complaint; // NOLINT(misc-throw-by-value-catch-by-reference)
    }
    Time now() const { return fleet_.now().time; }

    void disturb()
    {
        const QByteArrayList& unit = units_.at(random_.bounded(units_.size()));
        const Duration length = random_.bounded(1200, 40'000) * 1ms;
        const int choice = random_.bounded(12);
        fleet_.store().full = choice == 0;
        if (choice == 1) {
            beBlindFor(length);
            fleet_.stall(length);
        } else if (choice == 2) {
            const Duration downtime = random_.bounded(2) == 0 ? 50ms : length;
            beBlindFor(downtime);
            fleet_.restart(downtime);
        } else if (choice == 3) {
            const QByteArray branch = unit.size() > 1 ? toBytes(parentBranch(view(unit[0]))) : unit[0];
            fleet_.apply(Action::Kind::Mute, {branch}, 2 * length);
            mutedUntil_[branch] = now() + 2 * length;
        } else if (choice == 4) {
            flooding_ = !flooding_;
        } else if (choice == 5) {
            follower_.replace(reloaded(follower_.registry()));
        } else if (choice > 5) {
            const bool dead = random_.bounded(3) > 0;
            for (const QByteArray& name : choice % 2 == 0 ? unit : unit.mid(random_.bounded(unit.size()), 1))
                devices_[name].dead = dead;
        }
    }

    void beBlindFor(Duration length)
    {
        for (auto& [name, device] : devices_) {
            // After a crash the server knows only the time of its last command.
            device.blind = device.blind || fleet_.registry().time() - 1s < device.lastHeard + device.ttl;
            device.waited -= std::min<Duration>(device.waited, 1s + Fleet::step);
            if (device.nextWrite < now() + length) // it tries in vain, and then goes on in its rhythm
                device.nextWrite = now() + length + random_.bounded(1000) * device.ttl / 2000;
        }
    }

    void pass(Duration length)
    {
        for (const Time end = now() + length; now() < end;) {
            const bool refused = fleet_.store().full;
            for (auto& [name, device] : devices_) {
                device.blind =
                    device.blind || (refused && now() - Fleet::step <= device.lastHeard + device.ttl);
                if (device.nextWrite <= now())
                    attempt(name, device, refused);
            }
            if (flooding_)
                fleet_.write({"flood" + QByteArray::number(floodNames_++)}, 3s);
            const qsizetype earlierAlerts = fleet_.alerts().size();
            fleet_.run(Fleet::step);
            for (const Alert& alert : fleet_.alerts().mid(earlierAlerts))
                take(alert);
            for (auto& [name, device] : devices_)
                check(name, device, refused);
        }
    }

    void attempt(const QByteArray& name, Device& device, bool refused)
    {
        device.nextWrite = now() + device.ttl / 2 - random_.bounded(1000) * 1ms;
        if (device.dead) {
            device.failures += std::exchange(device.hasFailed, true) ? 0 : 1;
            return;
        }
        fleet_.write({name}, device.ttl);
        if (refused)
            return;
        if (device.hasFailed)
            device.longestAway = std::max(device.longestAway, now() - device.lastHeard - device.ttl);
        device = {.ttl = device.ttl,
                  .nextWrite = device.nextWrite,
                  .lastHeard = now(),
                  .failures = device.failures,
                  .longestAway = device.longestAway};
    }

    void take(const Alert& alert)
    {
        using enum AlertGroup::Kind;
        for (const AlertGroup& line : alert.groups) {
            if (line.incident == 0) { // there was no room for its own line
                for (const Incident& incident : fleet_.incidents({IncidentQuery::State::All})) {
                    if (fleet_.service().incidents().table()[incident.id].toldAt == fleet_.registry().time())
                        told_[incident.id] = {now(), now(), !incident.isOpen(),
                                              incident.kind == Incident::Kind::Flapping};
                }
                continue;
            }
            Told& told = told_[line.incident];
            expect(line.closed || told.last == now() || told.last <= now() - 30 * window + Fleet::step,
                   "updates came too often");
            expect(!line.closed || line.length > 0s, "a last line has no length");
            told = {now(), line.kind == Silent || line.kind == SettledDead ? now() : told.lastOfSilence,
                    line.closed, told.wasFlapping || line.kind == Flapping};
        }
    }

    void check(const QByteArray& name, Device& device, bool refused)
    {
        const Entry* entry = fleet_.entry(name);
        const IncidentRecord* incident =
            entry ? fleet_.service().incidents().table().find(entry->incident) : nullptr;
        const bool isSilent = incident && incident->kind == Incident::Kind::Silent;
        expect(!isSilent || device.hasFailed, name + " kept trying, and is reported silent");
        expect(!entry || !entry->flapping || device.failures >= 3, name + " is blamed for flapping");
        expect(!incident || !incident->throwAway, name + " is taken for a throw-away name");

        const auto covers = [&](const auto& mute) {
            return now() < mute.second + window && isInBranch(view(name), view(mute.first));
        };
        if (std::ranges::any_of(mutedUntil_, covers))
            device.waited = {};
        else if (!refused && now() > device.lastHeard + device.ttl)
            device.waited += Fleet::step;
        if (isSilent)
            device.joined = std::min(device.joined, now());
        const auto told = isSilent ? told_.find(incident->id) : told_.end();
        if (told != told_.end() && told->second.lastOfSilence >= device.joined &&
            !std::exchange(device.told, true))
            ++deathsTold;

        const Duration bound = 3 * window + slack + (device.blind ? device.ttl + 2 * window : Duration()) +
                               (device.failures >= 3 ? 2 * device.longestAway : Duration());
        expect(device.waited <= bound || told != told_.end(),
               name + " is dead, and no alert has told of its incident");
        expect(device.waited <= bound + 30 * window || device.told,
               name + " is dead, and no update has counted it");
    }

    QRandomGenerator random_;
    Fleet fleet_{{.flapWindow = 2min, .alertWindow = window}};
    Service follower_{std::make_unique<MemoryStore>([this] { return fleet_.now(); }), {}};
    QList<QByteArrayList> units_; ///< the registers of each gateway, and the lone ones
    std::map<QByteArray, Device> devices_;
    std::map<QByteArray, Time> mutedUntil_;
    std::map<IncidentId, Told> told_;
    bool flooding_ = false;
    int floodNames_ = 0;
};

class SimulationTest : public QObject {
    Q_OBJECT

private slots:
    /// $REGWATCH_TEST_SEEDS sets the number of runs.
    void tellsTheTruth()
    {
        const int seeds = std::max(qEnvironmentVariableIntValue("REGWATCH_TEST_SEEDS"), 100);
        int deathsTold = 0;
        for (int seed = 1; seed <= seeds; ++seed) {
            Simulation simulation(seed);
            try {
                simulation.run();
            } catch (const QString& complaint) {
                QFAIL(qPrintable(QString("seed %1: %2").arg(seed).arg(complaint)));
            }
            deathsTold += simulation.deathsTold;
        }
        qInfo("%d runs, %d deaths told", seeds, deathsTold);
        QVERIFY(deathsTold > 3 * seeds);
    }
};

REGWATCH_TEST(SimulationTest)

} // namespace regwatch::test

#include "simulation_test.moc"
