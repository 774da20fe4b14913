#include "ui/window/charts/scales.h"

#include "ui/format/format.h"

#include <QCoreApplication>
#include <QDateTime>
#include <QLocale>

#include <algorithm>
#include <cmath>

namespace regwatch::ui {

ValueScale ValueScale::covering(double least, double most, int steps, double leastStep)
{
    // A range too narrow for a double to divide, such as that of a constant value, is shown around that
    // value.
    const double size = std::max(std::abs(least), std::abs(most));
    if (most - least <= size * 1e-12 || size < 1e-100) {
        most += size < 1e-100 ? 1 : size / 10;
        least -= size < 1e-100 ? 0 : size / 10;
    }
    const double rough = std::max((most - least) / std::max(steps, 1), leastStep);
    const double power = std::pow(10, std::floor(std::log10(rough)));
    const double digit = rough / power;
    const double step = power * (digit <= 1 ? 1 : digit <= 2 ? 2 : digit <= 5 ? 5 : 10);
    return {std::floor(least / step) * step, std::ceil(most / step) * step, step};
}

QList<double> ValueScale::marks() const
{
    QList<double> result;
    for (int index = 0; index <= qRound((high - low) / step); ++index)
        result += low + index * step;
    return result;
}

QString ValueScale::label(double mark) const
{
    const double size = std::max(std::abs(low), std::abs(high));
    if (std::abs(mark) < step / 2)
        return QLocale().toString(0);
    if (size >= 1e12 || step < 1e-6)
        return QLocale().toString(mark, 'g', 2 + int(std::log10(size / step)));
    if (low >= 0 && step >= 1000 && step >= size / 20)
        return format::compactCount(qRound64(mark));
    return QLocale().toString(mark, 'f', std::max(0, -int(std::floor(std::log10(step) + 1e-9))));
}

QList<TimeMark> timeMarks(double from, double to, int most)
{
    constexpr qint64 second = 1000, minute = 60 * second, hour = 60 * minute, day = 24 * hour;
    constexpr qint64 steps[] = {10 * second, 30 * second, minute,      2 * minute, 5 * minute,
                                10 * minute, 15 * minute, 30 * minute, hour,       2 * hour,
                                3 * hour,    6 * hour,    12 * hour};
    const double rough = (to - from) / std::max(most, 1);
    const auto* fitting = std::ranges::lower_bound(steps, qint64(rough));
    const qint64 step = fitting != std::end(steps) ? *fitting : qint64(std::ceil(rough / day)) * day;

    const qint64 offset = QDateTime::fromMSecsSinceEpoch(qint64(to)).offsetFromUtc() * second;
    //: A pattern of QDate::toString(), for a day on the axis of a chart.
    const QString datePattern = QCoreApplication::translate("regwatch::ui::TimeChart", "MMM d");
    QList<TimeMark> marks;
    for (qint64 time = ((qint64(from) + offset) / step + 1) * step - offset; time <= qint64(to);
         time += step) {
        // Before a change to or from summer time, round times are elsewhere.
        const qint64 shift = offset - QDateTime::fromMSecsSinceEpoch(time).offsetFromUtc() * second;
        const QDateTime local = QDateTime::fromMSecsSinceEpoch(time + (step > hour ? shift : 0));
        const bool isDate = step >= day || local.time() == QTime(0, 0);
        marks += {double(local.toMSecsSinceEpoch()), QLocale().toString(local, isDate          ? datePattern
                                                                               : step < minute ? "HH:mm:ss"
                                                                                               : "HH:mm")};
    }
    return marks;
}

} // namespace regwatch::ui
