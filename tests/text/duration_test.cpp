#include "core/base/limits.h"
#include "core/text/duration.h"
#include "tests/support/error_message.h"
#include "tests/support/test_suite.h"

#include <QRandomGenerator>

using namespace regwatch;

class DurationTest : public QObject {
    Q_OBJECT

private slots:
    void reads_data()
    {
        QTest::addColumn<Duration>("expected");
        const std::initializer_list<std::pair<const char*, Duration>> cases{
            {"500ms", 500ms}, {"1.5s", 1500ms},
            {".5s", 500ms},   {"5.s", 5s},
            {"1m0s", 1min},   {"1h30m", 90min},
            {"100us", 100us}, {"100µs", 100us},
            {"100μs", 100us}, {"1ns", 1us},
            {"0.1s", 100ms},  {"0.07s", 70ms},
            {"+3s", 3s},      {"-1m30s", -90s},
            {"0", 0s},        {"2d", 48h},
            {"10 S", 10s},    {" 1H 30M ", 90min},
            {"250MS", 250ms}, {"10s\r\n", 10s},
            {"  ", 0s},       {"2562047h", limits::longestDuration}};
        for (const auto& [text, expected] : cases)
            QTest::newRow(text) << expected;
    }

    void reads()
    {
        QFETCH(Duration, expected);
        QCOMPARE(parseDuration(QTest::currentDataTag()).count(), expected.count());
    }

    void refuses_data()
    {
        QTest::addColumn<QString>("advice");
        QTest::newRow("10") << "10s";
        QTest::newRow("5M") << "minutes or months";
        QTest::newRow("2562048h") << "2562047h";
        QTest::newRow("99999999999999999999999999d") << "2562047h";
        for (const char* text :
             {"s", ".s", "-", "1h30", "1,5s", "1e3s", "10 parsecs", "1s-2s", "1 0s", "1..5s"})
            QTest::newRow(text) << "1h30m";
    }

    void refuses()
    {
        QFETCH(QString, advice);
        REGWATCH_CONTAINS(test::errorMessage([] { parseDuration(QTest::currentDataTag()); }), advice);
    }

    void aTtlHasADefaultAndAFloor()
    {
        QCOMPARE(parseTtl(""), 10s);
        QCOMPARE(parseTtl("0s"), 10s);
        QCOMPARE(parseTtl("1ns"), 1ms);
        REGWATCH_CONTAINS(test::errorMessage([] { parseTtl("-1ns"); }), "negative");
        REGWATCH_CONTAINS(test::errorMessage([] { parseLength("0s"); }), "more than zero");
    }

    void writesTheShortestForm()
    {
        QCOMPARE(formatDuration(10s), "10s");
        QCOMPARE(formatDuration(90s), "1m30s");
        QCOMPARE(formatDuration(250ms), "250ms");
        QCOMPARE(formatDuration(1h + 1us), "1h0.001ms");
        QCOMPARE(formatDuration(0s), "0s");
    }

    void readsBackWhatItWrites()
    {
        QRandomGenerator random(1);
        for (int round = 0; round < 5000; ++round) {
            const Duration duration(random.bounded(qint64(limits::longestDuration.count())) >>
                                    random.bounded(53));
            QCOMPARE(parseDuration(formatDuration(duration).toStdString()).count(), duration.count());
        }
    }
};

REGWATCH_TEST(DurationTest)
#include "duration_test.moc"
