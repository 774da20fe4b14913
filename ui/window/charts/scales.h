#pragma once

#include <QList>
#include <QString>

namespace regwatch::ui {

/// A range that starts and ends on a multiple of a round step.
struct ValueScale {
    double low = 0;
    double high = 1;
    double step = 1;

    /// Covers `least` to `most` with about `steps` steps of 1, 2 or 5 times a power of ten.
    static ValueScale covering(double least, double most, int steps, double leastStep = 0);
    QList<double> marks() const;
    /// A mark with as many digits as tell it from the next.
    QString label(double mark) const;
};

struct TimeMark {
    double time; ///< in milliseconds since 1970
    QString label;
};

/// At most `most` round times of the local clock between two times.
QList<TimeMark> timeMarks(double from, double to, int most);

} // namespace regwatch::ui
