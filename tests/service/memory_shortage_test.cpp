#include "tests/service/clocked_service.h"
#include "tests/support/test_suite.h"

using namespace regwatch;

class MemoryShortageTest : public QObject {
    Q_OBJECT

    struct SmallService : test::ClockedService {
        SmallService() : ClockedService({{.maxBytes = 10'000}}) {}
        void writeDigits(std::string_view name, size_t count) { write(name, std::string(count, '1'), 1h); }
        bool isAcute() const { return service.shortage().isAcute(now.time); }
        bool isIncident() const { return service.troubles().contains({Trouble::MemoryFull, {}}); }
    };

private slots:
    void anOversizedWriteIsNoShortage()
    {
        SmallService small;
        small.writeDigits("half", 5000);
        small.writeDigits("oversized", 6000);
        QCOMPARE(small.service.registry().counts().active, 1);
        QVERIFY(!small.isAcute() && !small.isIncident());
    }

    void theIncidentOutlastsThePausesAndTheHealthCheckDoesNot()
    {
        SmallService small;
        small.writeDigits("nearly all", 9800);
        for (int attempt = 0; attempt < 10; ++attempt) {
            small.writeDigits("late", 1);
            QVERIFY(small.isAcute() && small.isIncident());
            small.pass(5s);
            QVERIFY(!small.isAcute());
            small.pass(55s);
            QVERIFY(small.isIncident());
        }
        small.pass(4min);
        QVERIFY(!small.isIncident());
    }

    void roomEndsItAtOnce()
    {
        SmallService small;
        small.writeDigits("nearly all", 9800);
        small.writeDigits("late", 1);
        QVERIFY(small.isAcute());
        small.writeDigits("nearly all", 5000);
        QVERIFY(!small.isAcute() && !small.isIncident());
    }

    void aReplayedRefusalKeepsItsAge()
    {
        SmallService small;
        small.writeDigits("nearly all", 9800);
        const Moment logged = small.now;
        small.pass(10min);
        small.service.apply({Command::Kind::Write, {{"late", "1", {}, 1h}}}, logged);
        QCOMPARE(small.service.registry().counts().active, 1);
        QVERIFY(!small.isAcute() && !small.isIncident());
    }
};

REGWATCH_TEST(MemoryShortageTest)
#include "memory_shortage_test.moc"
