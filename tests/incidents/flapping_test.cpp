#include "tests/incidents/fleet.h"
#include "tests/support/test_suite.h"

namespace regwatch::test {

class FlappingTest : public QObject {
    Q_OBJECT

    /// Writes a register with a TTL of 60 s after each of these pauses.
    static QStringList writeAfter(Fleet& fleet, std::initializer_list<Duration> pauses)
    {
        QStringList texts;
        for (const Duration pause : pauses) {
            texts += fleet.run(pause);
            fleet.write({"pump"}, 60s);
        }
        return texts;
    }

private slots:
    void oneAlertWithTheReasonAndOneWhenItSettlesAlive()
    {
        Fleet fleet;
        QCOMPARE(writeAfter(fleet, {0s, 58s, 63s, 59s, 62s}), QStringList());
        QVERIFY(!fleet.entry("pump")->flapping);
        QCOMPARE(writeAfter(fleet, {61s, 58s, 63s, 63s, 58s, 62s, 63s, 61s, 59s, 63s, 62s, 61s, 63s}),
                 QStringList{"pump: flapping; refreshes every 58-63 s; its TTL is 60 s"});
        QCOMPARE(fleet.registry().counts().flapping, 1);

        fleet.start({"pump"}, 60s, 20s);
        QCOMPARE(fleet.run(9min), QStringList());
        QCOMPARE(fleet.run(1h), QStringList{"pump: stopped flapping, now alive after 22m"});
        QCOMPARE(fleet.registry().counts().flapping, 0);
    }

    void settlesDeadAndThenReturnsLikeAnyOther()
    {
        Fleet fleet;
        QCOMPARE(writeAfter(fleet, {0s, 63s, 63s, 63s, 63s}).size(), 1);
        // Its flaps were 3 s each, so it need not be away for the whole flap window.
        QCOMPARE(fleet.run(60s + 18s), QStringList{"pump: stopped flapping, now silent"});
        QCOMPARE(fleet.run(1h), QStringList());
        QVERIFY(fleet.entry("pump")->missing);
        fleet.write({"pump"}, 1h);
        QCOMPARE(fleet.run(1min), QStringList{"pump: back after 1h"});
    }

    void aRhythmThatIsInGoodTimeIsNotBlamed()
    {
        Fleet fleet;
        const QStringList texts = writeAfter(fleet, {0s, 5s, 62s, 5s, 62s, 5s, 62s, 30s});
        QCOMPARE(texts, QStringList{"pump: flapping"});
    }

    void anOutageIsNoInterval()
    {
        Fleet fleet;
        fleet.start({"pump"}, 15s, 4s);
        fleet.run(1min);
        fleet.stop({"pump"});
        fleet.run(40s);
        fleet.write({"pump"}, 15s);
        QCOMPARE(std::chrono::round<std::chrono::seconds>(fleet.entry("pump")->intervals.longest()), 4s);
    }

    void outagesFarApartAreNotFlapping()
    {
        Fleet fleet;
        const QStringList texts = writeAfter(fleet, {0s, 20min, 20min, 20min, 20min});
        QCOMPARE(texts.count("pump: silent"), 4);
        QCOMPARE(texts.filter("flapping"), QStringList());
    }

    void flappingFasterThanTheWindowIsStillReported()
    {
        Fleet fleet;
        fleet.start({"a.fast"}, 500ms, 1s);
        QCOMPARE(fleet.run(1min),
                 QStringList{"a.fast: flapping; refreshes every 1000 ms; its TTL is 500 ms"});
    }

    void aGatewayStartsAndSettlesAsOne()
    {
        Fleet fleet;
        const QByteArrayList sensors = numbered("site.gw.s", 40);
        fleet.start(sensors, 15s, 17s);
        const QStringList started = fleet.run(5min).filter("flapping");
        QCOMPARE(started,
                 QStringList{"site.gw: 40 of 40 flapping; each refreshes every 17 s; its TTL is 15 s"});
        fleet.start(sensors, 60s, 15s);
        QCOMPARE(fleet.run(20min), QStringList{"site.gw: 40 stopped flapping, now alive after 14m"});
    }

    void restartsOfTheServerDoNotCount()
    {
        Fleet fleet;
        QCOMPARE(writeAfter(fleet, {0s, 62s, 62s}), QStringList()); // one more expiry would be flapping
        for (int restarts = 0; restarts < 4; ++restarts) {
            fleet.restart(70s);
            QCOMPARE(writeAfter(fleet, {2s, 30s}).filter("pump"), QStringList());
            QVERIFY(!fleet.entry("pump")->flapping);
        }
        QVERIFY(fleet.entry("pump")->intervals.longest() < 63s);
    }
};

REGWATCH_TEST(FlappingTest)

} // namespace regwatch::test

#include "flapping_test.moc"
