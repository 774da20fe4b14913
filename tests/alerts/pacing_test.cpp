#include "tests/alerts/fleet.h"
#include "tests/support/test_suite.h"

#include <random>

namespace regwatch::test {

class PacingTest : public QObject {
    Q_OBJECT

private slots:
    void oneWindowAfterTheFirstExpiry()
    {
        Fleet fleet;
        fleet.write({"hall.a"}, 5s);
        fleet.write({"hall.b", "yard.c"}, 11s);
        fleet.write({"hall.d"}, 1h);
        QCOMPARE(fleet.run(14s), QStringList());
        QCOMPARE(fleet.run(1s), QStringList{"hall: 2 of 3 silent (hall.a, hall.b) | yard.c: silent"});
        QCOMPARE(fleet.run(30min), QStringList());
    }

    void aReturnWithinTheWindowIsNoNews()
    {
        Fleet fleet;
        fleet.write({"a"}, 5s);
        fleet.run(12s);
        fleet.write({"a"}, 1h);
        QCOMPARE(fleet.run(1min), QStringList());
    }

    void aGatewayDropsAndReturns_data()
    {
        QTest::addColumn<int>("intervalSeconds");
        QTest::addColumn<QByteArray>("suffix");
        QTest::addColumn<int>("messages");
        QTest::newRow("within the window") << 2 << QByteArray() << 1;
        QTest::newRow("straddling it") << 20 << QByteArray() << 1;
        QTest::newRow("a branch for each sensor") << 20 << QByteArray(".temp") << 1;
        QTest::newRow("over five minutes") << 300 << QByteArray() << 2;
    }

    void aGatewayDropsAndReturns()
    {
        QFETCH(int, intervalSeconds);
        QFETCH(QByteArray, suffix);
        QFETCH(int, messages);
        const Duration interval = intervalSeconds * 1s;
        const QByteArrayList sensors = numbered("site3.gw7.s", 500, suffix);
        Fleet fleet;
        fleet.start(sensors, 3 * interval, interval);
        fleet.start(numbered("site3.gw8.s", 5), 3 * interval, interval);
        fleet.run(3 * interval);

        fleet.stop(sensors);
        QStringList texts = fleet.run(2 * interval + 31s);
        QCOMPARE(texts.size(), 1);
        texts += fleet.run(2 * interval);
        QCOMPARE(texts.size(), messages);
        QVERIFY2(texts.last().startsWith("site3.gw7: 500 of 500 silent"), qPrintable(texts.last()));

        fleet.start(sensors.mid(3), 3 * interval, interval);
        texts = fleet.run(2 * interval + 1min);
        QCOMPARE(texts.size(), messages);
        const QString notBack = "3 still silent: " + sensors.mid(0, 3).join(", ");
        QVERIFY2(texts.last().endsWith(notBack), qPrintable(texts.last()));
        if (messages == 1)
            QCOMPARE(texts.last(), "site3.gw7: 497 back; " + notBack);
    }

    void aFewSlowSensorsMakeTwoAlertsAndDelayNoOthers()
    {
        Fleet fleet;
        const QByteArrayList sensors = numbered("farm.gw.s", 8);
        fleet.start(sensors, 10min, 4min);
        fleet.run(9min);
        fleet.stop(sensors);
        QCOMPARE(fleet.run(7min + 30s).size(), 1);
        fleet.write({"office.door"}, 1s);
        QCOMPARE(fleet.run(21s), QStringList{"office.door: silent"});
        const QStringList rest = fleet.run(10min);
        QCOMPARE(rest.size(), 1);
        QVERIFY2(rest[0].startsWith("farm.gw: 8 of 8 silent, "), qPrintable(rest[0]));
    }

    void endlessExpiriesCannotPutAnAlertOff()
    {
        Fleet fleet;
        QStringList texts;
        for (const QByteArray& name : numbered("room", 33, ".temp")) {
            fleet.write({name}, 1s);
            texts += fleet.run(1s);
        }
        QCOMPARE(texts.size(), 1);
    }

    void aHundredThousandExpiriesAreOneAlert()
    {
        Fleet fleet;
        for (const QByteArray& site : numbered("eu.site", 100)) {
            for (const QByteArray& gateway : numbered(site + ".gw", 100))
                fleet.write(numbered(gateway + ".s", 10), 1s);
        }
        fleet.write({"us.site0.gw0.s0"}, 1h);
        QCOMPARE(fleet.run(1min), QStringList{"eu: 100000 of 100000 silent"});
        QCOMPARE(fleet.registry().counts().unannounced, 0);
    }

    void afterDowntimeThoseThatReturnAreNoNews()
    {
        Fleet fleet;
        fleet.start(numbered("fast.s", 20), 5s, 2s);
        fleet.start(numbered("slow.s", 20), 15min, 14min);
        fleet.run(15min);
        fleet.restart(1h);
        QCOMPARE(fleet.run(1h), QStringList());
    }

    void afterDowntimeOneSummaryTellsOfTheRest()
    {
        Fleet fleet;
        fleet.start(numbered("fast.s", 20), 5s, 2s);
        fleet.start(numbered("slow.s", 20), 15min, 5min);
        fleet.start({"new.s"}, 5s, 2s);
        fleet.run(15min);
        fleet.stop({"fast.s3", "fast.s4", "slow.s7"});
        fleet.restart(2min); // so slow.s7 is still active, and expires later
        QCOMPARE(fleet.run(1min), QStringList());
        fleet.stop({"new.s"});
        QCOMPARE(fleet.run(14min), QStringList{"new.s: silent"});
        QCOMPARE(fleet.run(1h), QStringList{"Not heard from since the server restarted: | "
                                            "fast: 2 of 20 silent (fast.s3, fast.s4) | slow.s7: silent"});
        fleet.write({"slow.s7"}, 1h);
        QCOMPARE(fleet.run(1min), QStringList{"slow.s7: back"});
    }

    void theSummaryWaitsOnlyForThoseStillAway()
    {
        Fleet fleet;
        fleet.write({"fast", "slow"}, 5s);
        fleet.write({"slow"}, 15min);
        fleet.write({"daily"}, 24h);
        fleet.restart(1h);
        QCOMPARE(fleet.run(1min), QStringList());
        fleet.write({"slow"}, 24h);
        QCOMPARE(fleet.run(11s), QStringList{"Not heard from since the server restarted: | fast: silent"});
    }

    void whatWasReportedIsNotRepeatedAfterARestart()
    {
        Fleet fleet;
        fleet.write({"a"}, 5s);
        QCOMPARE(fleet.run(1min).size(), 1);
        fleet.restart(1h);
        QCOMPARE(fleet.run(1h), QStringList());
    }

    void aRestartBeforeTheRegistersAreMarkedRepeatsTheAlert()
    {
        Fleet fleet;
        fleet.store().fateOf = [](const Command& command) {
            using enum UnsteadyStore::Fate;
            return command.is(Command::Kind::Announce) ? Refused : Applied;
        };
        fleet.write({"a"}, 5s);
        QCOMPARE(fleet.run(5min), QStringList{"a: silent"});
        fleet.store().fateOf = [](const Command&) { return UnsteadyStore::Fate::Applied; };
        fleet.restart(1s);
        QCOMPARE(fleet.run(5min), QStringList{"Not heard from since the server restarted: | a: silent"});
    }

    /// The model is a reader of the alerts: in the end, it must believe what is true.
    void aReaderEndsUpWithTheTruth()
    {
        for (unsigned seed = 0; seed < 25; ++seed) {
            std::mt19937 random(seed);
            Fleet fleet({.flapWindow = 2min});
            fleet.store().fateOf = [&](const Command&) { return UnsteadyStore::Fate(random() % 3); };
            const QByteArrayList names{"a.x", "a.y", "b.z"}; // few enough for each alert to name them all
            for (int step = 0; step < 60; ++step) {
                const QByteArray& name = names[qsizetype(random() % 3)];
                const auto choice = random() % 10;
                if (choice < 4)
                    fleet.start({name}, 5s, (2 + random() % 8) * 1s);
                else if (choice < 8)
                    fleet.stop({name});
                else if (choice < 9)
                    fleet.apply(Action::Kind::Mute, {name.left(1)}, random() % 100 * 1s);
                fleet.run(random() % 60 * 1s);
            }
            fleet.run(10min);

            QMap<QByteArray, Condition> believed;
            for (const Alert& alert : fleet.alerts()) {
                for (const AlertGroup& group : alert.groups) {
                    using enum Condition;
                    const Condition now =
                        std::array{Silent, Fine, Flapping, Fine, Silent}[size_t(group.kind)];
                    for (const QByteArray& name : group.names)
                        QVERIFY2(std::exchange(believed[name], now) != now,
                                 qPrintable(QString::number(seed)));
                }
            }
            for (const QByteArray& name : names)
                QCOMPARE(believed[name],
                         fleet.entry(name) ? fleet.entry(name)->condition() : Condition::Fine);
        }
    }
};

REGWATCH_TEST(PacingTest)

} // namespace regwatch::test

#include "pacing_test.moc"
