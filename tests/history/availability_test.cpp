#include "core/base/names.h"
#include "tests/history/recorded_service.h"
#include "tests/support/test_suite.h"

#include <QRandomGenerator>

using namespace regwatch;
using regwatch::test::RecordedService;

namespace {

/// Knows of each register in each second whether it was up, and counts by looking at all of them.
class NaiveAvailability {
public:
    static constexpr int length = 1000;

    void write(const std::string& name, int ttl)
    {
        Device& device = devices_[name];
        const auto blindIn = [&](int from, int to) { return std::count(&blind_[from], &blind_[to], true); };
        if (device.watched && device.deadline <= now_ && blindIn(device.written, device.deadline) > 0 &&
            now_ - device.deadline - blindIn(device.deadline, now_) <= device.deadline - device.written + 3)
            std::fill(&device.outage[device.deadline], &device.outage[now_], 0);
        device.watched = true;
        device.written = now_;
        device.deadline = now_ + ttl;
    }
    void withdraw(const std::string& name) { devices_[name].watched = false; }
    void dismiss(const std::string& name) { devices_[name].watched &= devices_[name].deadline > now_; }
    void mute(const std::string& branch, int seconds) { mutedUntil_[branch] = now_ + seconds; }
    bool watches(const std::string& name) const
    {
        return devices_.contains(name) && devices_.at(name).watched;
    }

    void pass(int seconds, bool blind)
    {
        for (const int end = now_ + seconds; now_ < end; ++now_) {
            blind_.at(now_) = blind;
            for (auto& [name, device] : devices_) {
                device.counted[now_] = device.watched;
                device.outage[now_] = device.watched && now_ >= device.deadline ? device.deadline : 0;
                for (const auto& [branch, until] : mutedUntil_)
                    device.muted[now_] |= now_ < until && isInBranch(name, branch);
            }
        }
    }
    int now() const { return now_; }

    BranchAvailability sum(const QByteArray& branch, int from, int to) const
    {
        BranchAvailability total;
        for (const auto& [name, device] : devices_) {
            std::set<int> outages;
            bool counts = false;
            for (int second = from; second < to && isInBranch(name, view(branch)); ++second) {
                if (!device.counted[second])
                    continue;
                counts = true;
                if (blind_[second] || device.muted[second])
                    ++(blind_[second] ? total.time.blind : total.time.muted);
                else if (++(device.outage[second] == 0 ? total.time.up : total.time.down);
                         device.outage[second] != 0)
                    outages.insert(device.outage[second]);
            }
            total.registers += counts;
            total.outages += std::ssize(outages);
        }
        return total;
    }

private:
    struct Device {
        bool watched = false;
        int written = 0;
        int deadline = 0;
        std::array<bool, length> counted{}, muted{};
        std::array<int, length> outage{}; ///< its deadline, or zero
    };

    std::map<std::string, Device> devices_;
    std::map<std::string, int> mutedUntil_;
    std::array<bool, length> blind_{};
    int now_ = 0;
};

QString describe(const Uptime& time)
{
    return QString::asprintf("up %g, down %g, blind %g, muted %g", time.up, time.down, time.blind,
                             time.muted);
}

QString describe(const BranchAvailability& branch)
{
    return QString("%1 registers, %2 outages, ").arg(branch.registers).arg(branch.outages) +
           describe(branch.time);
}

} // namespace

class AvailabilityTest : public QObject {
    Q_OBJECT
    using Kind = Action::Kind;
    static constexpr WallTime epoch = RecordedService::epoch;

    /// Things happen in even seconds and TTLs are odd, so that no result hangs on a tie.
    static void live(RecordedService& server, NaiveAvailability& model, QRandomGenerator& random)
    {
        const std::vector<std::string> names{"a.x.1", "a.x.2", "a.y", "a", "ab.1", "b.1"};
        const std::vector<std::string> branches{"", "a", "a.x.", "a.x.1", "b"};
        const auto pass = [&](int seconds, bool blind) {
            server.pass(1s * seconds);
            model.pass(seconds, blind);
        };
        const auto write = [&](const std::string& name, int ttl) {
            const bool isNew = !model.watches(name);
            server.write(name, "1", 1s * ttl);
            model.write(name, ttl);
            if (isNew)
                server.flush();
        };
        while (model.now() < 600) {
            const std::string& name = names[random.bounded(6)];
            const std::string& branch = branches[random.bounded(5)];
            const int seconds = 2 + 2 * random.bounded(10);
            const int choice = random.bounded(60);
            if (choice >= 50) { // otherwise a write may come before the sweep
                server.submit(Command::onNames(Command::Kind::Reap, names));
            }
            if (choice < 30) {
                write(name, seconds + 5);
            } else if (choice < 48) {
                pass(seconds / 8 * 2 + 2, false);
            } else if (choice == 48) {
                server.act(Kind::Mute, branch, {}, 1s * seconds);
                model.mute(branch, seconds);
            } else if (choice == 49) {
                server.act(Kind::Unmute, branch);
                model.mute(branch, 0);
            } else if (choice < 52) {
                server.act(Command::Kind::Withdraw, name);
                model.withdraw(name);
            } else if (choice < 54) {
                server.act(Kind::Dismiss, name);
                model.dismiss(name);
            } else if (choice == 54) {
                server.act(Kind::Remove, name);
                model.withdraw(name);
            } else if (choice < 58) {
                const Time since = server.service->now().time;
                pass(seconds, true);
                server.submit(
                    {.type = Command::Kind::ReportTrouble, .trouble = Trouble::Stalled, .since = since});
            } else {
                choice == 58 ? server.stop() : server.kill();
                pass(seconds, true);
                server.start();
            }
        }
        for (const std::string& name : names) // so that it is known of each outage whether it is excused
            write(name, 99);
    }

private slots:
    void agreesWithANaiveModel_data()
    {
        QTest::addColumn<int>("seed");
        for (int seed = 1; seed <= std::max(4, qEnvironmentVariableIntValue("REGWATCH_TEST_SEEDS")); ++seed)
            QTest::addRow("%d", seed) << seed;
    }

    void agreesWithANaiveModel()
    {
        QFETCH(int, seed);
        QRandomGenerator random(seed);
        RecordedService server;
        NaiveAvailability model;
        live(server, model, random);
        QVERIFY(model.sum("", 0, model.now()).outages > 10);

        for (int round = 0; round < 30; ++round) {
            const QByteArray branch = QByteArrayList{"", "a", "a.", "a.x", "a.x.1"}[round % 5];
            const int width = round == 0 ? 130 : 1 + random.bounded(60);
            const int from = round == 0 ? 0 : random.bounded(600);
            const int to = from + 5 * width;
            const Availability result =
                server.availability({branch, {epoch + 1s * from, epoch + 1s * to}, 5});
            qint64 registers = 0;
            for (const BranchAvailability& each : QList{result.total} + result.children) {
                if (each.leaf && each.branch == "a")
                    continue; // to the model, that is the whole branch
                QCOMPARE(describe(each), describe(model.sum(each.branch, from, to)));
                for (int bucket = 0; bucket < 5; ++bucket)
                    QCOMPARE(
                        describe(each.strip.at(bucket)),
                        describe(
                            model.sum(each.branch, from + bucket * width, from + (bucket + 1) * width).time));
            }
            for (const BranchAvailability& child : result.children)
                registers += child.registers;
            QCOMPARE(registers, result.total.registers);
        }
    }

    void anOutageRunsFromTheDeadlineToTheDevicesOwnWrite()
    {
        RecordedService server;
        server.write("a", "1", 1500ms);
        server.pass(10s);
        server.act(Kind::Set, "a", "2");
        QCOMPARE(server.past({"a"}).outages, (QList<Outage>{{epoch + 1500ms, epoch + 10s, true}}));
        server.pass(2001ms);
        server.write("a");
        server.kill();
        server.start();
        QCOMPARE(server.past({"a"}).outages, (QList<Outage>{{epoch + 1500ms, epoch + 12001ms}}));
    }

    void outagesSayWhyTheyDoNotCount()
    {
        RecordedService server;
        server.write("blind", "1", 5s);
        server.write("muted", "1", 1s);
        server.act(Kind::Mute, "muted", {}, 1h);
        server.pass(2s);
        server.stop();
        server.pass(10s);
        server.start();
        server.pass(2s);
        server.submit(Command::onNames(Command::Kind::Reap, std::array{"blind", "muted"}));
        QCOMPARE(server.past({"blind"}).outages, (QList<Outage>{{epoch + 5s, epoch + 14s, true, true}}));
        QCOMPARE(server.past({"blind"}).blindSpots, (QList<Period>{{epoch + 2s, epoch + 12s}}));
        QVERIFY(server.past({"muted"}).outages.at(0).muted);
        QCOMPARE(server.availability().total.outages, 0);
        server.pass(7s);
        QCOMPARE(describe(server.availability({"blind"}).total),
                 "1 registers, 1 outages, up 2, down 9, blind 10, muted 0");
    }

    void aBranchHasBlindSpotsOfItsOwn()
    {
        RecordedService server;
        server.write("mqtt.a");
        server.write("other");
        server.second();
        for (const Duration ahead : {2s, 2s, 0s}) {
            server.submit({.type = Command::Kind::ReportBlindSpot,
                           .items = {{.name = "mqtt", .length = ahead}},
                           .trouble = Trouble::BrokerAway,
                           .since = Time(400'000h) + 1s});
            server.second();
        }
        QCOMPARE(server.availability().total.time, (Uptime{.up = 6, .blind = 2}));
    }

    void settingTheClockForwardAddsNoUptime()
    {
        RecordedService server;
        server.write("a");
        server.second();
        server.now.wall += 24h;
        server.second();
        QCOMPARE(server.availability().total.time, (Uptime{.up = 2, .blind = 86'400}));
    }

    void anOutageKeepsItsLengthWhenTheClockIsSet_data()
    {
        QTest::addColumn<QList<int>>("steps"); // in seconds
        QTest::newRow("back a little") << QList{-5};
        QTest::newRow("back to before the first write") << QList{-3600};
        QTest::newRow("forward") << QList{3600};
        QTest::newRow("forward by mistake") << QList{86'400, -86'400};
        QTest::newRow("back by mistake") << QList{-86'400, 86'400};
    }

    void anOutageKeepsItsLengthWhenTheClockIsSet()
    {
        QFETCH(QList<int>, steps);
        RecordedService server;
        server.write("a", "1", 10s);
        server.write("muted", "1", 10s);
        server.act(Kind::Mute, "muted", {}, 1h);
        server.flush();
        server.pass(20s);
        server.submit(Command::onNames(Command::Kind::Reap, std::array{"a", "muted"}));
        server.flush();
        for (const int step : steps) {
            server.now.wall += 1s * step;
            server.flush();
            server.pass(60s / steps.size());
        }
        server.write("a");
        const WallTime end = server.now.wall;
        server.pass(5s);
        QCOMPARE(server.past({"a"}).outages.size(), 1);
        QCOMPARE(server.past({"a"}).outages[0].to, end);
        const BranchAvailability total = server.availability().total;
        QCOMPARE(total.outages, 1);
        QCOMPARE(total.time.down, 70);
        QCOMPARE(total.time.up, 15);
    }

    void aStartWithAClockThatIsFarBehindSpoilsNoReport()
    {
        RecordedService server;
        server.write("a", "1", 10s);
        server.flush();
        server.pass(30s);
        server.write("a");
        server.pass(30s);
        server.stop();
        server.now.wall -= 1000h; // as on a machine that has to ask the network for the time
        server.start();
        server.now.wall += 1000h + 5min;
        QCOMPARE(describe(server.availability().total),
                 "1 registers, 1 outages, up 40, down 20, blind 300, muted 0");
    }

    void onlyWhatADeviceKeepsAliveCounts()
    {
        RecordedService server;
        server.submit({Command::Kind::Write, {{"session", "1", {}, 1s, true}}});
        server.act(Kind::Set, "setting", "1");
        server.act(Kind::Expect, "expected", {}, 1s);
        server.write("ended");
        server.write("slides");
        server.second();
        server.act(Kind::Expire, "ended");
        server.submit({Command::Kind::Write, {{"slides", "1", {}, 1h, true}}});
        server.pass(1min);
        server.submit(Command::onNames(Command::Kind::Reap, std::array{"session", "setting", "expected"}));
        server.write("expected");
        server.second();
        QCOMPARE(describe(server.availability().total),
                 "3 registers, 0 outages, up 3, down 0, blind 0, muted 0");
    }

    void equalChildrenComeInNaturalOrder()
    {
        RecordedService server;
        server.write("site10.a");
        server.write("site2.a");
        server.flush();
        server.pass(1s);
        QCOMPARE(server.availability({}).children.value(0).branch, "site2");
    }

    void childrenComeWorstFirstInPages()
    {
        RecordedService server;
        server.write("s.good.1");
        server.write("s.bad", "1", 1s);
        server.write("s.fair.1", "1", 5s);
        server.flush();
        server.pass(10s);
        server.submit(Command::onNames(Command::Kind::Reap, std::array{"s.bad", "s.fair.1"}));
        const Availability first = server.availability({.branch = "s", .limit = 2});
        QVERIFY(first.more && first.children.size() == 2 && first.children[0].leaf &&
                !first.children[1].leaf);
        QCOMPARE(first.children[0].branch + first.children[1].branch, "s.bads.fair");
        const Availability second = server.availability({.branch = "s", .limit = 2, .offset = 2});
        QVERIFY(!second.more && second.children.size() == 1);
        QCOMPARE(second.total.time.availability(), 16.0 / 30);
        QVERIFY(server.availability({.offset = 9}).children.isEmpty());
        QVERIFY(!server.availability({"nobody"}).total.time.availability());
    }
};

REGWATCH_TEST(AvailabilityTest)
#include "availability_test.moc"
