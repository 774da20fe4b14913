#include "core/store/redis/redis_clock.h"
#include "tests/support/test_suite.h"

#include <QRandomGenerator>

using namespace regwatch;

class RedisClockTest : public QObject {
    Q_OBJECT

    static constexpr RedisClock::Local::time_point boot{};

private slots:
    void trailsRedisByTheQuickestReply()
    {
        constexpr Time redisAtBoot{1000h};
        RedisClock clock;
        QRandomGenerator random(1);
        Duration local = 1h;
        Duration quickest = Duration::max();
        for (int round = 0; round < 1000; ++round) {
            const Duration asked = local;
            const Duration read = asked + Duration(random.bounded(5000));
            local = read + Duration(random.bounded(5000));
            quickest = std::min(quickest, local - read);
            clock.sample({redisAtBoot + read, {}}, boot + asked, boot + local);
            QCOMPARE(redisAtBoot + local - clock.at(boot + local).time, quickest);
        }
    }

    void followsARedisWhoseClockIsBehindTheLast()
    {
        RedisClock clock;
        clock.sample({Time(1000h), WallTime(1000h)}, boot, boot + 1ms);
        clock.sample({Time(999h), WallTime(998h)}, boot + 1s, boot + 1s + 1ms);
        QVERIFY(clock.at(boot + 2s + 1ms).time == Time(999h + 1s));
        QVERIFY(clock.at(boot + 2s + 1ms).wall == WallTime(998h + 1s));
    }
};

REGWATCH_TEST(RedisClockTest)
#include "redis_clock_test.moc"
