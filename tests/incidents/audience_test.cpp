#include "core/text/alert_text.h"
#include "tests/incidents/fleet.h"
#include "tests/support/error_message.h"
#include "tests/support/test_suite.h"

#include <QRandomGenerator>

namespace regwatch::test {

/// What each channel is told.
class AudienceTest : public QObject {
    Q_OBJECT

    static Channel channel(const QByteArray& name, const NamePatterns& registers = {}, Duration remind = {})
    {
        return {.name = name, .url = "http://" + name, .registers = registers, .remind = remind};
    }

    /// All of its alerts so far, since nothing delivers them here.
    static QStringList heardBy(Fleet& fleet, const QByteArray& name)
    {
        QStringList texts;
        for (const Outbox::Message& message : fleet.service().incidents().outbox().unsentFor(name))
            texts += alertLines(message.alert, {QLocale::c()}).join(" | ");
        return texts;
    }

private slots:
    void aChannelHearsOnlyItsPartOfAnIncident()
    {
        Fleet fleet;
        fleet.configure({.channels = {channel("all"), channel("cold", {{"*.freezer*"}}),
                                      channel("south", {{"south.*"}})}});
        fleet.write({"north.door", "north.freezer1", "north.freezer2"}, 10s);
        fleet.run(1min);
        fleet.apply(Action::Kind::Acknowledge, {"1"});
        fleet.run(1min);
        fleet.write({"north.freezer1", "north.freezer2"}, 1h);
        fleet.run(1min);
        QCOMPARE(heardBy(fleet, "cold"), QStringList({"north: 2 of 2 silent", "north: acknowledged by ada",
                                                      "north: 2 back after 1m50s"}));
        QCOMPARE(heardBy(fleet, "all"), QStringList({"north: 3 of 3 silent", "north: acknowledged by ada"}));
        QCOMPARE(heardBy(fleet, "south"), QStringList());
        QCOMPARE(fleet.service().incidents().table().openFor("cold").size(), 0);
        QCOMPARE(fleet.service().incidents().table().openFor("all").value(0).names,
                 QByteArrayList{"north.door"});
    }

    void aClosedIncidentKeepsNoMemoryForItsChannels()
    {
        Fleet fleet;
        fleet.configure({.channels = {channel("a"), channel("b")}});
        fleet.write({"pump"}, 10s);
        fleet.run(1min);
        QCOMPARE(fleet.service().incidents().table()[1].shares.size(), 2);
        fleet.write({"pump"}, 1h);
        fleet.run(1min);
        QCOMPARE(fleet.service().incidents().table()[1].shares.capacity(), 0);
    }

    void itsFirstAlertIsOnTimeEvenIfTheIncidentIsOld()
    {
        Fleet fleet;
        fleet.configure({.channels = {channel("cold", {{"freezer"}})}});
        fleet.write({"north.door"}, 10s);
        fleet.write({"north.freezer"}, 1min);
        fleet.run(90s);
        QCOMPARE(fleet.incidents().size(), 1);
        QCOMPARE(heardBy(fleet, "cold"), QStringList{"north.freezer: silent"});
    }

    void aNewChannelHearsOfWhatIsOpenAndAnEditedOneOnlyIfItsNamesChange()
    {
        Fleet fleet;
        fleet.write({"a", "b"}, 10s);
        fleet.run(1min);
        fleet.configure({.channels = {channel("x", {{"a"}})}});
        fleet.run(1min);
        fleet.configure({.channels = {channel("y", {{"none"}}), channel("x", {{"a"}}, 24h)}});
        fleet.run(1min);
        QCOMPARE(heardBy(fleet, "x"), QStringList{"a: silent"});
        fleet.configure({.channels = {channel("x", {{"b"}})}});
        fleet.restart(0s);
        fleet.write({"a"}, 1h);
        fleet.run(1min);
        QCOMPARE(heardBy(fleet, "x"), QStringList{"b: silent"});
    }

    void anEditOfItsPatternsNeitherRepeatsNorLosesWhatItStillMatches()
    {
        Fleet fleet;
        fleet.configure({.channels = {channel("x")}});
        fleet.write({"door", "pump", "test"}, 10s);
        fleet.run(1min);
        fleet.write({"pump", "test"}, 1h);
        fleet.configure({.channels = {channel("y"), channel("x", {{}, {"test"}})}});
        fleet.run(1min);
        const QStringList heard{"door: silent | pump: silent", "pump: back after 50s"};
        QCOMPARE(heardBy(fleet, "x"), heard);
        fleet.restart(0s);
        QCOMPARE(heardBy(fleet, "x"), heard);
        QCOMPARE(heardBy(fleet, "y"), QStringList{"door: silent"});
    }

    void aChannelLivesOnWhileItKeepsItsNameOrItsReceiver()
    {
        const auto to = [](const QByteArray& name, const QByteArray& url, const QByteArray& match = "*") {
            return Channel{.name = name, .url = url, .registers = {{match}}};
        };
        const QList<Channel> earlier{to("a", "1", "north"), to("b", "2")};
        const auto edits = [&](const QList<Channel>& present) { return editsBetween(earlier, present); };
        QCOMPARE(edits({earlier[1], to("copy", "2"), earlier[0]}), ChannelEdits());
        QCOMPARE(edits({to("c", "1"), to("d", "3")}), ChannelEdits({{"a", "c"}, {"b", ""}}));
        QCOMPARE(edits({to("b", "1", "north"), to("a", "2")}), ChannelEdits({{"a", "b"}, {"b", "a"}}));
        QCOMPARE(edits({to("a", "2", "north"), to("b", "1")}), ChannelEdits({{"a", "a"}, {"b", "b"}}));

        const auto widened = [](QList<Channel> channels) {
            for (Channel& each : channels)
                each.registers.match += "more";
            return channels;
        };
        QCOMPARE(edits(widened({to("b", "1", "north"), to("a", "2")})),
                 ChannelEdits({{"a", "b"}, {"b", "a"}}));
        QCOMPARE(edits(widened({to("a", "2", "north"), to("b", "1")})),
                 ChannelEdits({{"a", "a"}, {"b", "b"}}));
        QCOMPARE(edits({to("a", "2", "north*"), to("b", "1", "s*")}), ChannelEdits({{"a", "a"}, {"b", "b"}}));
        QCOMPARE(edits(widened({to("new", "1", "north"), to("a", "1", "n*")}) << earlier[1]),
                 ChannelEdits({{"a", "a"}}));
        QCOMPARE(edits({to("new", "1", "south"), to("a", "3", "north*"), earlier[1]}),
                 ChannelEdits({{"a", "a"}}));
    }

    void aRenamedChannelNeitherLosesNorRepeatsAnything()
    {
        Fleet fleet;
        QList<Channel> channels{channel("x", {{"door"}}), channel("y", {{"pump"}})};
        fleet.configure({.channels = channels});
        fleet.write({"door", "pump"}, 10s);
        fleet.run(1min);
        fleet.write({"pump"}, 1h);
        channels[0].name = "y";
        channels[1].name = "z";
        fleet.configure({.channels = channels << channel("x", {{"none"}})});
        fleet.restart(0s);
        fleet.run(1min);
        QCOMPARE(heardBy(fleet, "x"), QStringList());
        QCOMPARE(heardBy(fleet, "y"), QStringList{"door: silent"});
        QCOMPARE(heardBy(fleet, "z"), QStringList({"pump: silent", "pump: back after 50s"}));
    }

    void remindsUntilAcknowledgedMutedOrClosed()
    {
        Fleet fleet;
        fleet.configure({.channels = {channel("nag", {}, 1h), channel("once")}});
        for (const QByteArray name : {"a", "b", "c"}) {
            fleet.write({name}, 10s);
            fleet.run(5min);
        }
        fleet.restart(0s);
        fleet.run(50min);
        QCOMPARE(heardBy(fleet, "nag").mid(3),
                 QStringList{"Still open after 1h: a: silent | Still open after 55m: b: silent | Still open "
                             "after 50m: c: silent"});
        const std::string delivered = Outbox::Progress{.done = 4}.encode();
        fleet.service().submit({Command::Kind::PutDocument, {{Outbox::Progress::keyOf("nag"), delivered}}});
        fleet.apply(Action::Kind::Acknowledge, {"1"});
        fleet.apply(Action::Kind::Mute, {"b"}, 24h);
        fleet.run(1h);
        fleet.write({"c"}, 24h);
        fleet.run(2h);
        QCOMPARE(heardBy(fleet, "nag"),
                 QStringList(
                     {"a: acknowledged by ada", "Still open after 1h50m: c: silent", "c: back after 1h55m"}));
        QCOMPARE(heardBy(fleet, "once").filter("Still"), QStringList());
    }

    void theOthersHearOfAChannelThatFails()
    {
        Fleet fleet;
        fleet.configure({.channels = {channel("north", {{"north.*"}}), channel("south", {{"south.*"}})}});
        fleet.service().setTrouble(Trouble::ChannelFailed, "north", "it answers 404");
        fleet.run(1min);
        fleet.restart(1min);
        fleet.run(1min);
        QCOMPARE(heardBy(fleet, "south"),
                 QStringList{"regwatch cannot deliver alerts to channel north (it answers 404)"});
        fleet.service().setTrouble(Trouble::ChannelFailed, "north", {});
        fleet.run(1min);
        REGWATCH_CONTAINS(heardBy(fleet, "south").value(1),
                          "could not deliver alerts to channel north for 3m");
        QCOMPARE(heardBy(fleet, "north"), QStringList());
    }

    void moreTroublesThanAnAlertHasLinesAreSummedUpInWords()
    {
        Fleet fleet;
        for (const QByteArray& name : numbered("channel", 13))
            fleet.service().setTrouble(Trouble::ChannelFailed, name, "it is away");
        const QStringList lines = fleet.run(1min).value(0).split(" | ");
        QCOMPARE(lines.size(), 12);
        QCOMPARE(lines.last(), "The list of incidents has more about regwatch itself");
    }

    /// Whatever happens, a channel hears no foreign name, knows of each of its own that is down, and has been
    /// told of the end of all that it heard of.
    void keepsToItsNamesInARandomFleet()
    {
        const QByteArrayList names = numbered("a.gw.own", 3) + numbered("b.own", 2) +
                                     numbered("a.gw.other", 3) + numbered("b.other", 2);
        for (quint32 seed = 1; seed <= 6; ++seed) {
            QRandomGenerator random(seed);
            Fleet fleet({.flapWindow = 20s, .alertWindow = 1s});
            NamePatterns patterns;
            const auto configure = [&](bool isNarrow) {
                patterns = {{isNarrow ? "a.gw" : "*"}, {"other"}};
                fleet.configure({.rules = {{"high", {}, "> 8"}},
                                 .channels = QList<Channel>(isNarrow ? 1 : 0, channel("all"))
                                             << channel("own", patterns, 1min)});
            };
            configure(false);
            const IncidentTable* table = nullptr;
            for (int step = 0; step < 60; ++step) {
                const QByteArray& name = names[random.bounded(names.size())];
                if (const int choice = random.bounded(12); choice == 0)
                    fleet.restart(0s);
                else if (choice == 1)
                    fleet.apply(Action::Kind::Remove, {name});
                else if (choice == 3) // moves the channel, and gives it more or fewer of its names
                    configure(random.bounded(2) == 0);
                else
                    fleet.send(name, QByteArray::number(choice), 1s * random.bounded(2, 40), choice == 2);
                fleet.run(1s * random.bounded(5));

                table = &fleet.service().incidents().table();
                qint64 known = 0;
                for (const Incident& incident : table->openFor("own"))
                    known += incident.kind == Incident::Kind::Server ? 0 : incident.count;
                qint64 down = 0;
                for (const Incident& incident : fleet.incidents()) {
                    for (const Slot slot : table->membersOf((*table)[incident.id]))
                        down += NameFilter(patterns).matches(fleet.registry().entries()[slot].name()) ? 1 : 0;
                }
                QCOMPARE(known, down);
            }
            fleet.apply(Action::Kind::Remove, names);
            fleet.run(1min);
            QVERIFY(table->untold().empty());
            const QString heard = heardBy(fleet, "own").join('\n');
            QVERIFY2(heard.contains("own") && !heard.contains("other"), qPrintable(heard));
        }
    }
};

REGWATCH_TEST(AudienceTest)

} // namespace regwatch::test

#include "audience_test.moc"
