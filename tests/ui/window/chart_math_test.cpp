#include "tests/support/test_suite.h"
#include "ui/window/charts/sample_history.h"
#include "ui/window/charts/scales.h"

#include <QRandomGenerator>

#include <cmath>

using namespace regwatch;

class ChartMathTest : public QObject {
    Q_OBJECT

    static constexpr WallTime epoch{500'000h};

    static QList<Sample> steady(Duration from, Duration to, Duration length, double created, double expired)
    {
        QList<Sample> samples;
        for (Duration end = from + length; end <= to; end += length)
            samples +=
                {.end = epoch + end, .length = length, .creationRate = created, .expirationRate = expired};
        return samples;
    }

private slots:
    void scalesCoverAnyRangeWithFewDistinctMarks()
    {
        QRandomGenerator random(6);
        const auto number = [&] {
            return (random.bounded(2.0) - 1) *
                   std::pow(10, random.bounded(-200, 300) / random.bounded(1, 40));
        };
        for (int round = 0; round < 5000; ++round) {
            const double least = round % 3 == 0 ? 0 : number();
            const double most = least + (round % 5 == 0 ? 0 : std::abs(number()));
            const auto scale = ui::ValueScale::covering(least, most, 4);
            QVERIFY(scale.low <= least + scale.step / 100 && scale.high >= most - scale.step / 100);
            QStringList labels;
            for (const double mark : scale.marks())
                labels += scale.label(mark);
            QVERIFY2(labels.size() >= 2 && labels.size() <= 7 && QStringList(labels).removeDuplicates() == 0,
                     qPrintable(labels.join(' ')));
        }
    }

    void timeMarksFallOnRoundTimes()
    {
        const double from = double(QDateTime({2027, 1, 2}, {3, 10, 17}).toMSecsSinceEpoch());
        QStringList labels;
        for (const ui::TimeMark& mark : ui::timeMarks(from, from + 3'600'000, 4))
            labels += mark.label;
        QCOMPARE(labels, (QStringList{"03:15", "03:30", "03:45", "04:00"}));
    }

    void recentRatioMatchesANaiveSum()
    {
        QRandomGenerator random(2);
        QList<Sample> all = steady(0s, 20min, 1s, 0, 0);
        for (Sample& sample : all) {
            sample.creationRate = 1 + random.bounded(5);
            sample.expirationRate = random.bounded(3);
        }
        ui::SampleHistory history;
        for (qsizetype first = 0; first + 300 <= all.size(); first += 3)
            history.add(all.mid(first, 300));

        const QList<QPointF> points = history.recentRatio().first();
        QCOMPARE(points.size(), 301);
        for (qsizetype index = 0; index < points.size(); ++index) {
            double created = 0;
            double expired = 0;
            for (const Sample& sample : all.mid(600 + index, 300)) {
                created += sample.creationRate;
                expired += sample.expirationRate;
            }
            QCOMPARE(points[index].y(), expired / created);
        }
    }

    void recentRatioUsesCoarserSamplesBeforeTheSpan()
    {
        ui::SampleHistory history;
        history.add(steady(0s, 20min, 10s, 2, 1));
        history.add(steady(15min + 4s, 20min + 4s, 1s, 2, 0));
        const ui::Curve curve = history.recentRatio();
        QCOMPARE(curve.size(), 1);
        QCOMPARE(curve.first().first().y(), 0.5);
        QCOMPARE(curve.first().last().y(), 0.0);
    }

    void ratesAreAveragedOverTenSeconds()
    {
        ui::SampleHistory history;
        history.add(steady(0s, 20s, 1s, 0, 0) + steady(20s, 21s, 1s, 50, 0) + steady(21s, 40s, 1s, 0, 0));
        const QList<QPointF> points = history.rate(&Sample::creationRate).first();
        for (qsizetype index = 0; index < points.size(); ++index)
            QCOMPARE(points[index].y(), index >= 20 && index < 30 ? 5.0 : 0.0);
    }

    void theFirstSampleOfADayIsALine()
    {
        ui::SampleHistory history(Span::Day);
        history.add(steady(0s, 4min, 4min, 3, 0));
        const double end = ui::chartTime(epoch + 4min);
        QCOMPARE(history.rate(&Sample::creationRate), (ui::Curve{{{end - 240'000, 3}, {end, 3}}}));
        QVERIFY(history.rateWindow() == 4min);
    }

    void recentRatioIsAShareOfAllThatWereLive()
    {
        // Of 400 old registers 300 expire, and a single one is created.
        QList<Sample> samples = steady(0s, 1min, 1s, 0, 5);
        samples.first().creationRate = 1;
        for (qint64 live = 400; Sample & sample : samples)
            sample.registers = live -= 5;
        ui::SampleHistory history;
        history.add(samples);
        QCOMPARE(history.recentRatio().last().last().y(), 0.75);
        QCOMPARE(ui::shareExpired(0, 0, 0), 0.0);
    }
};

REGWATCH_TEST(ChartMathTest)
#include "chart_math_test.moc"
