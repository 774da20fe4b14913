#include "tests/incidents/fleet.h"
#include "tests/support/error_message.h"
#include "tests/support/test_suite.h"

#include <QRandomGenerator>

namespace regwatch::test {

class RuleTest : public QObject {
    Q_OBJECT

    static Rule tooWarm(Duration lasting = {}) { return {"too warm", {{"*.freezer*"}}, "> -15", lasting}; }

    /// Sends the values a minute apart, and returns the alerts.
    static QStringList sendEachMinute(Fleet& fleet, const QByteArrayList& values)
    {
        QStringList alerts;
        for (const QByteArray& value : values) {
            fleet.send("lab.freezer", value, 3min);
            alerts += fleet.run(1min);
        }
        return alerts;
    }

    const QString broken = R"(lab.freezer: breaks rule "too warm" with value -9.5)";

private slots:
    void firesOnceTheConditionHasLastedAndEndsWithIt()
    {
        Fleet fleet;
        fleet.configure({.rules = {tooWarm(10min)}});
        fleet.send("lab.oven", "200");
        QCOMPARE(sendEachMinute(fleet, QByteArrayList(9, "-9.5") << "-20"), QStringList());
        const WallTime began = fleet.now().wall;
        QCOMPARE(sendEachMinute(fleet, QByteArrayList(10, "-9.5")), QStringList());
        QCOMPARE(sendEachMinute(fleet, QByteArrayList(20, "-9.5")), QStringList{broken});
        QCOMPARE(sendEachMinute(fleet, QByteArrayList(11, "-20")),
                 QStringList{R"(lab.freezer: no longer breaks rule "too warm" after 30m)"});

        const Incident incident = fleet.incidents({IncidentQuery::State::All}).value(0);
        QCOMPARE(incident.kind, Incident::Kind::Rule);
        QCOMPARE(incident.rule, "too warm");
        QCOMPARE(incident.opened, began);
        QCOMPARE(incident.closed, began + 30min);
        QVERIFY(!fleet.entry("lab.freezer")->hasExtras);
    }

    void aValueThatHoversMakesOneIncident()
    {
        Fleet fleet;
        fleet.configure({.rules = {tooWarm()}});
        QStringList alerts;
        for (const int minutesBelow : {1, 2, 4, 1, 7, 3, 13, 2})
            alerts += sendEachMinute(fleet, QByteArrayList{"-9.5"} + QByteArrayList(minutesBelow, "-15.1"));
        QCOMPARE(alerts, QStringList{broken});
        QCOMPARE(sendEachMinute(fleet, QByteArrayList(30, "-20")).size(), 1);
        QCOMPARE(fleet.incidents({IncidentQuery::State::All}).size(), 1);
    }

    void aSingleBadValueIsNotMissed()
    {
        Fleet fleet;
        fleet.configure({.rules = {tooWarm()}});
        fleet.send("lab.freezer", "-9.5");
        fleet.send("lab.freezer", "-20");
        QCOMPARE(fleet.run(30s), QStringList{broken});
    }

    void seesNeitherAHoldNorAnOperatorsValue()
    {
        Fleet fleet;
        fleet.send("lab.freezer", "-20");
        fleet.apply(Action::Kind::Hold, {"lab.freezer"}, 1h); // at 1
        fleet.apply(Action::Kind::Set, {"lab.freezer2"}, 1h);
        fleet.configure({.rules = {tooWarm(), {"too cold", {}, "< -30"}}});
        QCOMPARE(fleet.run(1min), QStringList());
        fleet.send("lab.freezer", "-40");
        fleet.apply(Action::Kind::Set, {"lab.freezer"}, 1h);
        fleet.restart(1s);
        QCOMPARE(fleet.run(20min), QStringList{R"(lab.freezer: breaks rule "too cold" with value -40)"});
    }

    void anAlertNeverGivesAnOperatorsValueAsTheDevices()
    {
        Fleet fleet;
        fleet.configure({.rules = {tooWarm(1min)}});
        fleet.send("lab.freezer", "-9.5");
        fleet.apply(Action::Kind::Set, {"lab.freezer"}, 1h);
        QCOMPARE(fleet.run(2min), QStringList{R"(lab.freezer: breaks rule "too warm")"});
    }

    void aRegisterDoesNotInheritTheRulesOfOneThatWasRemoved()
    {
        Fleet fleet;
        fleet.configure({.rules = {tooWarm()}});
        const auto replace = [&](const QByteArray& old, std::string_view name) {
            const Slot slot = fleet.registry().entries().find(view(old));
            fleet.apply(Action::Kind::Remove, {old});
            fleet.run(2h);
            fleet.service().submit(
                {Command::Kind::Write, {{.name = name, .value = "-9.5", .ttl = 24h, .device = "lab"}}});
            QCOMPARE(fleet.registry().entries().find(name), slot);
        };
        fleet.send("lab.freezer", "-20");
        replace("lab.freezer", "lab.oven");
        QCOMPARE(fleet.run(1min), QStringList());
        replace("lab.oven", "lab.freezer");
        QCOMPARE(fleet.run(1min), QStringList{broken});
    }

    void aRuleThatIsEditedToAnotherKindStartsItsTimerAnew()
    {
        Fleet fleet;
        fleet.configure({.rules = {tooWarm(10min)}});
        fleet.send("lab.freezer", "-9.5");
        fleet.configure({.rules = {{"too warm", {}, "unchanged", 10min}}});
        QCOMPARE(fleet.run(20min), QStringList());
        fleet.send("lab.freezer", "-9.5");
        fleet.send("lab.freezer", "-20");
        fleet.run(1h);

        fleet.send("lab.freezer", "-9.5");
        fleet.send("lab.freezer", "-9.5");
        fleet.configure({.rules = {tooWarm(10min)}});
        QCOMPARE(fleet.run(11min), QStringList{broken});
    }

    void aNewRuleFindsPresentValuesAndARemovedOneLetsGo()
    {
        Fleet fleet;
        for (const QByteArray& name : numbered("lab.freezer", 5000))
            fleet.send(name, name.endsWith('7') ? "-9.5" : "-20");
        fleet.configure({.rules = {tooWarm()}});
        REGWATCH_CONTAINS(fleet.run(30s).join('\n'),
                          QRegularExpression(R"(^lab: 500 of 5000 break rule "too warm" .*more\)$)"));
        fleet.configure({});
        QCOMPARE(fleet.run(30s), QStringList{"lab: 500 no longer watched after 30s"});
    }

    void timersSurviveARestartThatExpiresTheRegister()
    {
        Fleet fleet;
        fleet.configure({.rules = {tooWarm(10min)}});
        sendEachMinute(fleet, QByteArrayList(5, "-9.5"));
        fleet.restart(4min);
        QCOMPARE(sendEachMinute(fleet, {"-9.5"}).filter("rule"), QStringList());
        QCOMPARE(sendEachMinute(fleet, {"-9.5"}), QStringList{broken});
    }

    void silenceNeitherFiresARuleNorEndsIt()
    {
        Fleet fleet;
        fleet.configure({.rules = {tooWarm(5min)}});
        sendEachMinute(fleet, {"-9.5"});
        QCOMPARE(fleet.run(1h), QStringList{"lab.freezer: silent"});
        sendEachMinute(fleet, {"-9.5"});
        fleet.run(1h);
        QCOMPARE(fleet.incidents().size(), 2);
        fleet.apply(Action::Kind::Dismiss, {"lab.freezer"});
        QCOMPARE(fleet.incidents().size(), 0);
        QVERIFY(!fleet.entry("lab.freezer"));
    }

    void catchesASensorThatIsStuckButNotOneThatIsSlow()
    {
        Fleet fleet;
        fleet.configure({.rules = {{"stuck", {}, " Unchanged", 10min}}});
        fleet.send("slow", "1");
        QCOMPARE(sendEachMinute(fleet, QByteArrayList(10, "1") + QByteArrayList(10, "2")), QStringList());
        fleet.restart(0s);
        QCOMPARE(sendEachMinute(fleet, {"2", "2"}),
                 QStringList{R"(lab.freezer: breaks rule "stuck" with value 2)"});
        QCOMPARE(sendEachMinute(fleet, {"3"}),
                 QStringList{R"(lab.freezer: no longer breaks rule "stuck" after 12m)"});
    }

    void aMuteHoldsItBack()
    {
        Fleet fleet;
        fleet.configure({.rules = {tooWarm()}});
        fleet.apply(Action::Kind::Mute, {"lab"}, 10min);
        fleet.send("lab.freezer", "-9.5");
        QCOMPARE(fleet.run(9min), QStringList());
        fleet.restart(1s);
        QCOMPARE(fleet.run(2min), QStringList{broken});
    }

    void aFailedRunIsAnIncidentUntilAGoodOne()
    {
        Fleet fleet;
        fleet.send("cron.backup", "2", 25h, true);
        QCOMPARE(fleet.run(1min), QStringList{"cron.backup: failed with value 2"});
        fleet.send("cron.prune", "1", 25h, true);
        QCOMPARE(fleet.run(30s), QStringList{"cron.prune: failed with value 1"});
        fleet.restart(30s);
        fleet.send("cron.backup", "2", 25h, true);
        fleet.apply(Action::Kind::Set, {"cron.backup"});
        QCOMPARE(fleet.run(1min), QStringList());
        fleet.send("cron.backup", "0", 25h);
        QCOMPARE(fleet.run(1min), QStringList{"cron.backup: works again after 3m"});
        QCOMPARE(fleet.incidents().size(), 1);
    }

    /// The model knows only since when each value has been beyond each threshold, and since when not.
    void agreesWithAModel()
    {
        const QList<Rule> rules{
            {"high", {{"a*"}}, "> 7", 90s}, {"very high", {}, ">= 9"}, {"low", {{}, {"b.0"}}, "< 1", 30s}};
        const auto breaks = [](qsizetype rule, const QByteArray& name, int value) {
            return std::array{name.startsWith('a') && value > 7, value >= 9, name != "b.0" && value < 1}.at(
                rule);
        };
        const QByteArrayList names = numbered("a.", 3) + numbered("b.", 2);
        for (quint32 seed = 1; seed <= 4; ++seed) {
            QRandomGenerator random(seed);
            Fleet fleet({.alertWindow = 2s});
            fleet.configure({.rules = rules});
            std::map<std::pair<QByteArray, qsizetype>, Time> since; // of the conditions that hold
            std::set<std::pair<QByteArray, qsizetype>> haveFired;
            for (int step = 0; step < 150; ++step) {
                const QByteArray& name = names[random.bounded(names.size())];
                const int value = random.bounded(10);
                fleet.send(name, QByteArray::number(value), 1000h);
                for (qsizetype rule = 0; rule < rules.size(); ++rule)
                    breaks(rule, name, value) ? void(since.emplace(std::pair(name, rule), fleet.now().time))
                                              : void(since.erase({name, rule}));
                if (random.bounded(20) == 0)
                    fleet.restart(0s);
                fleet.run(1s * random.bounded(1, 20));

                for (const auto& [key, start] : since) {
                    if (fleet.now().time >= start + rules[key.second].lasting) {
                        haveFired.insert(key);
                        QVERIFY(fleet.namesBreaking(rules[key.second].name).contains(key.first));
                    }
                }
                for (qsizetype rule = 0; rule < rules.size(); ++rule) {
                    for (const QByteArray& reported : fleet.namesBreaking(rules[rule].name))
                        QVERIFY(haveFired.contains({reported, rule}));
                }
            }
            QVERIFY(haveFired.size() >= 5);
            for (const QByteArray& name : names)
                fleet.send(name, "5", 1000h);
            fleet.run(1h);
            QCOMPARE(fleet.incidents().size(), 0);
        }
    }
};

REGWATCH_TEST(RuleTest)

} // namespace regwatch::test

#include "rule_test.moc"
