#pragma once

#include "core/base/history.h"
#include "core/base/status.h"
#include "ui/models/curve.h"

#include <functional>

namespace regwatch::ui {

constexpr Duration recentWindow = 5min;
Duration lengthOf(Span span);

/// The share of the registers that were live in a stretch of time and expired in it. Those created in it
/// would be the wrong divisor, since what expires may be much older.
double shareExpired(double expired, double created, qint64 liveAtEnd);

/// The samples of one span, and those of the five minutes before it, which its recent ratio depends on.
class SampleHistory {
public:
    explicit SampleHistory(Span span = Span::FiveMinutes) : span_(span) {}

    Span span() const { return span_; }
    bool isEmpty() const { return samples_.isEmpty(); }
    /// Replaces what is known from the first of these samples on. They may be finer than those before them.
    void add(const QList<Sample>& samples);

    /// A young server's samples fill the chart, down to a fifth of the span.
    double from() const;
    double to() const;
    /// When the server did not run.
    QList<Period> gaps() const;

    template <typename Figure>
    Curve curve(Figure Sample::* figure) const
    {
        return curveOf([&](qsizetype index) { return double(samples_[index].*figure); });
    }
    /// Averaged over ten seconds, as in the headline figures: second by second, the line of a small fleet
    /// would only jump between zero and a peak.
    Curve rate(double Sample::* figure) const;
    /// Those ten seconds, or the length of a sample if that is more.
    Duration rateWindow() const;
    /// shareExpired() over the five minutes before each sample.
    Curve recentRatio() const;

private:
    bool followsGap(qsizetype index) const;
    double countUpTo(qsizetype last, double Sample::* rate, Duration window) const;
    Curve curveOf(const std::function<double(qsizetype)>& valueAt) const;

    Span span_;
    QList<Sample> samples_;
};

} // namespace regwatch::ui
