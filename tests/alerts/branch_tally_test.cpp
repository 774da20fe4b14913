#include "core/alerts/branch_tally.h"
#include "core/base/names.h"
#include "core/text/alert_text.h"
#include "tests/alerts/fleet.h"
#include "tests/support/test_suite.h"

#include <random>

namespace regwatch::test {

using alerts::BranchTally;

class BranchTallyTest : public QObject {
    Q_OBJECT

    static QStringList linesFor(const QByteArrayList& silent, const QByteArrayList& alive = {})
    {
        BranchTally tally;
        for (const QByteArray& name : silent)
            tally.addChange(AlertGroup::Kind::Silent, view(name));
        for (const QByteArray& name : silent + alive)
            tally.addMember(view(name), false);
        return alertLines({.groups = tally.groups()}, {QLocale::c()});
    }

private slots:
    void eachLineIsAboutTheNarrowestBranch()
    {
        const QByteArrayList silent = numbered("site3.gw7.s", 500) + numbered("site3.gw8.s", 2) +
                                      QByteArrayList{"site4.gw1.s0", "clock", "bell"};
        QCOMPARE(linesFor(silent, {"site3.gw8.ok", "site4.gw1.ok", "lamp"}),
                 (QStringList{"site3.gw7: 500 of 500 silent",
                              "site3.gw8: 2 of 3 silent (site3.gw8.s0, site3.gw8.s1)", "site4.gw1.s0: silent",
                              "Various registers: 2 of 3 silent (bell, clock)"}));
    }

    void aBranchThatIsSilentThroughoutIsOneLine()
    {
        QCOMPARE(linesFor(numbered("site3.gw7.s", 5) + numbered("site3.gw8.s", 5), {"site4.gw1.s0"}),
                 QStringList{"site3: 10 of 10 silent"});
    }

    void tooManyPartsRollUpExceptThoseThatStandOut()
    {
        QCOMPARE(linesFor(numbered("site.gw", 30, ".s") + numbered("site.big.s", 50), {"site.gw0.ok"}),
                 (QStringList{"site.big: 50 of 50 silent",
                              "site: 30 of 31 silent (site.gw0.s, site.gw1.s, site.gw10.s and 27 more)"}));
    }

    void unrelatedNamesAreStillOneLine()
    {
        QCOMPARE(linesFor(numbered("d", 50'000, ".temp")),
                 QStringList{
                     "Various registers: 50000 of 50000 silent (d0.temp, d1.temp, d10.temp and 49997 more)"});
    }

    void oddNamesAreCountedToo()
    {
        const QByteArrayList names{".", "..", ".a", "a.", "a..b", "a..c", QByteArray("x.").repeated(512)};
        QCOMPARE(linesFor(names),
                 (QStringList{"a: 3 of 3 silent", "..: silent", QString("x.").repeated(60) + "…: silent",
                              "Various registers: 2 of 2 silent (., .a)"}));
    }

    void onlyASharedRhythmIsGivenForAGroup()
    {
        const auto lineWith = [](const alerts::Rhythm& second) {
            BranchTally tally;
            tally.addChange(AlertGroup::Kind::Flapping, "gw.a", {60s, 58s, 61s});
            tally.addChange(AlertGroup::Kind::Flapping, "gw.b", second);
            return alertLine(tally.groups().at(0));
        };
        QCOMPARE(lineWith({60s, 59s, 63s}),
                 "gw: 2 of 2 flapping; each refreshes every 58-63 s; its TTL is 60 s");
        QCOMPARE(lineWith({30s, 29s, 31s}), "gw: 2 of 2 flapping");
        QCOMPARE(lineWith({}), "gw: 2 of 2 flapping");
    }

    void everyRegisterIsInExactlyOneLine()
    {
        for (unsigned seed = 0; seed < 200; ++seed) {
            std::mt19937 random(seed);
            const auto fanOut = 2 + random() % 20;
            const auto kinds = 1 + random() % alerts::kindCount;
            std::map<std::string, std::optional<AlertGroup::Kind>> registers;
            for (auto left = random() % 400; left > 0; --left) {
                std::string name;
                for (auto depth = random() % 4; depth > 0; --depth)
                    name += 'b' + std::to_string(random() % fanOut) + '.';
                auto& news = registers[name + 's' + std::to_string(left)];
                if (random() % 3 > 0)
                    news = AlertGroup::Kind(random() % kinds);
            }
            BranchTally tally;
            for (const auto& [name, news] : registers) {
                if (news)
                    tally.addChange(*news, name);
            }
            for (const auto& [name, news] : registers)
                tally.addMember(name, false);

            QList<AlertGroup> groups = tally.groups();
            QVERIFY(size_t(groups.size()) <= BranchTally::maxGroups);
            for (const auto& [name, news] : registers) {
                AlertGroup* narrowest = nullptr;
                for (AlertGroup& group : groups) {
                    if (group.kind == news && isInBranch(name, view(group.branch)) &&
                        (!narrowest || group.branch.size() > narrowest->branch.size()))
                        narrowest = &group;
                }
                QCOMPARE(narrowest != nullptr, news.has_value());
                if (narrowest)
                    --narrowest->count;
            }
            for (const AlertGroup& group : groups)
                QCOMPARE(group.count, 0);
        }
    }
};

REGWATCH_TEST(BranchTallyTest)

} // namespace regwatch::test

#include "branch_tally_test.moc"
