#include "tests/bench/bench.h"

#include <algorithm>
#include <cmath>
#include <cstdio>

namespace regwatch::bench {
namespace {

/// Three significant digits, as in 0.853, 12.4, 98.1k and 1.62M.
QString rounded(double value)
{
    if (std::abs(value) >= 999'500)
        return rounded(value / 1e6) + 'M';
    if (std::abs(value) >= 999.5)
        return rounded(value / 1e3) + 'k';
    return QString::number(value, 'g', 3);
}

QString spread(const QList<double>& values)
{
    return QString("runs %1 to %2").arg(rounded(percentile(values, 0)), rounded(percentile(values, 1)));
}

} // namespace

void Bench::report(const QString& work, double value, const QString& unit, Target target,
                   const QString& detail)
{
    QString verdict;
    if (target.kind != Target::Kind::None) {
        const bool isFloor = target.kind == Target::Kind::AtLeast;
        const bool met = isFloor ? value >= target.bound : value <= target.bound;
        missed_ += !met;
        verdict =
            QString("%1 %2: %3").arg(isFloor ? ">=" : "<=", rounded(target.bound), met ? "met" : "MISSED");
    }
    std::printf("%-58s %7s %-6s %-16s %s\n", qPrintable(work), qPrintable(rounded(value)), qPrintable(unit),
                qPrintable(verdict), qPrintable(detail));
    std::fflush(stdout);
}

void Bench::repeat(const QString& work, const QString& unit, Target target,
                   const std::function<double()>& measure)
{
    QList<double> values;
    for (int run = 0; run < runs(); ++run)
        values += measure();
    report(work, percentile(values, 0.5), unit, target, spread(values));
}

void Bench::compare(const QString& work, const QString& unit, Target target, const Contender& ours,
                    const Contender& theirs)
{
    QList<double> ourValues;
    QList<double> theirValues;
    QList<double> ratios;
    for (int run = 0; run < runs(); ++run) {
        ourValues += ours.measure();
        theirValues += theirs.measure();
        ratios += ourValues.last() / theirValues.last();
    }
    report(work, percentile(ratios, 0.5), "x", target,
           QString("%1; %2 %3, %4 %5 %6")
               .arg(spread(ratios), ours.name, rounded(percentile(ourValues, 0.5)), theirs.name,
                    rounded(percentile(theirValues, 0.5)), unit));
}

std::map<QString, Entry>& rowsByName()
{
    static std::map<QString, Entry> rows;
    return rows;
}

double percentile(QList<double> values, double fraction)
{
    require(!values.isEmpty(), "nothing was measured");
    std::ranges::sort(values);
    return values[std::lround(fraction * double(values.size() - 1))];
}

double millisecondsSince(Clock::time_point start)
{
    return std::chrono::duration<double, std::milli>(Clock::now() - start).count();
}

void require(bool condition, const QString& problem)
{
    if (!condition)
        throw Error(problem);
}

} // namespace regwatch::bench
