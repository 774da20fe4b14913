#include "core/mqtt/rhythm.h"
#include "tests/support/test_suite.h"

#include <QRandomGenerator>

#include <cmath>

using namespace regwatch;

class MqttRhythm : public QObject {
    Q_OBJECT

    struct Listener {
        /// Counts the gaps that would have been expiries.
        void hearAfter(Duration gap, int times = 1)
        {
            for (int count = 0; count < times; ++count) {
                expiries += rhythm.interval() > 0s && gap > std::max<Duration>(rhythm.ttl(), 1min) ? 1 : 0;
                rhythm.hear(now += gap, 1min);
            }
        }

        mqtt::Rhythm rhythm;
        Time now{1000h};
        int expiries = 0;
    };

    static Duration exponential(QRandomGenerator& random, Duration mean)
    {
        return Duration(qint64(-std::log(1 - random.generateDouble()) * double(mean.count())));
    }

private slots:
    void fiveIntervalsMakeARhythm()
    {
        Listener topic;
        topic.hearAfter(5min, 5);
        QCOMPARE(topic.rhythm.interval(), 0s);
        topic.hearAfter(5min);
        QCOMPARE(topic.rhythm.interval(), 5min);
    }

    void burstsAreLeftOut()
    {
        Listener topic;
        for (int round = 0; round < 6; ++round) {
            topic.hearAfter(1h - 40s);
            topic.hearAfter(1s, 40);
        }
        QVERIFY(topic.rhythm.interval() > 59min);
        topic.hearAfter(10s, 100);
        QVERIFY(topic.rhythm.interval() > 59min);

        Listener dimmer;
        dimmer.hearAfter(200ms, 200);
        QCOMPARE(dimmer.rhythm.interval(), 0s);
    }

    void outagesAreLeftOut()
    {
        Listener topic;
        for (int round = 0; round < 20; ++round) {
            topic.hearAfter(1min, 12);
            topic.hearAfter(3h);
            QCOMPARE(topic.rhythm.interval(), 1min);
        }
    }

    void aNewRhythmIsFollowed()
    {
        Listener topic;
        topic.hearAfter(1min, 40);
        topic.hearAfter(30min, 6);
        QCOMPARE(topic.rhythm.interval(), 30min);
        topic.hearAfter(1min, 200);
        QCOMPARE(topic.rhythm.interval(), 1min);
    }

    void lossAndJitterCauseNoExpiryAndHideNoDeath()
    {
        QRandomGenerator random(1);
        for (int sensor = 0; sensor < 20; ++sensor) {
            Listener topic;
            for (int message = 0; message < 300; ++message) {
                const int lost = random.bounded(10) == 0 ? random.bounded(1, 4) : 0;
                topic.hearAfter(1min * (1 + lost) + 1ms * random.bounded(-3000, 3000));
                QVERIFY(message < 20 || (topic.rhythm.interval() > 0s && topic.rhythm.ttl() < 6min));
            }
            QCOMPARE(topic.expiries, 0);
        }
    }

    void aHeartbeatShowsThroughReportsOfChanges()
    {
        QRandomGenerator random(2);
        int watched = 0;
        for (int sensor = 0; sensor < 50; ++sensor) {
            Listener topic;
            for (int message = 0; message < 60; ++message)
                topic.hearAfter(std::min<Duration>(exponential(random, 1h), 1min * random.bounded(50, 60)));
            QCOMPARE(topic.expiries, 0);
            watched += topic.rhythm.interval() > 45min ? 1 : 0;
        }
        QVERIFY2(watched >= 48, qPrintable(QString::number(watched)));
    }

    void buttonsHardlyEverHaveOne()
    {
        QRandomGenerator random(3);
        int blamed = 0;
        for (int button = 0; button < 100; ++button) {
            Listener topic;
            for (int press = 0; press < 200; ++press)
                topic.hearAfter(exponential(random, 20min));
            blamed += topic.expiries > 0 ? 1 : 0;
        }
        QVERIFY2(blamed <= 2, qPrintable(QString::number(blamed)));
    }
};

REGWATCH_TEST(MqttRhythm)
#include "rhythm_test.moc"
