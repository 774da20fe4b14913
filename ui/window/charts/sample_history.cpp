#include "ui/window/charts/sample_history.h"

#include "core/text/duration.h"

#include <algorithm>

namespace regwatch::ui {

Duration lengthOf(Span span)
{
    return parseDuration(nameOf(span));
}

double shareExpired(double expired, double created, qint64 liveAtEnd)
{
    // Withdrawn registers are counted only among the created ones.
    return expired / std::max({double(liveAtEnd) + expired, created, 1.0});
}

void SampleHistory::add(const QList<Sample>& samples)
{
    if (samples.isEmpty()) {
        samples_.clear();
        return;
    }
    const WallTime start = samples.first().end - samples.first().length;
    const WallTime oldest = samples.last().end - lengthOf(span_) - recentWindow;
    // Half a sample of slack: the times of the same sample differ a little from one reply to the next.
    const WallTime latestStart = start - samples.first().length / 2;
    samples_.removeIf(
        [&](const Sample& old) { return old.end - old.length > latestStart || old.end < oldest; });
    if (!samples_.isEmpty() && samples_.last().end > start) {
        samples_.last().length -= samples_.last().end - start;
        samples_.last().end = start;
    }
    samples_ += samples;
}

double SampleHistory::to() const
{
    return chartTime(isEmpty() ? wallNow() : samples_.last().end);
}

double SampleHistory::from() const
{
    const double length = toSeconds(lengthOf(span_)) * 1000;
    return isEmpty() ? to() - length
                     : std::clamp(chartTime(samples_.first().end), to() - length, to() - length / 5);
}

bool SampleHistory::followsGap(qsizetype index) const
{
    return index > 0 && samples_[index].end - samples_[index].length - samples_[index - 1].end > 1s;
}

QList<Period> SampleHistory::gaps() const
{
    QList<Period> gaps;
    for (qsizetype index = 1; index < samples_.size(); ++index) {
        if (followsGap(index))
            gaps += {samples_[index - 1].end, samples_[index].end - samples_[index].length};
    }
    return gaps;
}

Curve SampleHistory::curveOf(const std::function<double(qsizetype)>& valueAt) const
{
    Curve curve;
    const double first = from();
    for (qsizetype index = 0; index < samples_.size(); ++index) {
        const Sample& sample = samples_[index];
        if (chartTime(sample.end) < first)
            continue;
        const double value = valueAt(index);
        const bool afterGap = followsGap(index);
        if (curve.isEmpty() || afterGap)
            curve.emplaceBack();
        // One point makes no line, and a gap should be no wider than the downtime.
        if (afterGap || samples_.size() == 1)
            curve.last() += QPointF(chartTime(sample.end - sample.length), value);
        curve.last() += QPointF(chartTime(sample.end), value);
    }
    return curve;
}

double SampleHistory::countUpTo(qsizetype last, double Sample::* rate, Duration window) const
{
    const WallTime start = samples_[last].end - window;
    double count = 0;
    for (qsizetype index = last; index >= 0 && samples_[index].end > start; --index) {
        const Sample& sample = samples_[index];
        count += sample.*rate * toSeconds(std::min(sample.length, sample.end - start));
    }
    return count;
}

Curve SampleHistory::rate(double Sample::* figure) const
{
    return curveOf([this, figure](qsizetype index) {
        // Just after a start there are fewer than ten seconds.
        qsizetype first = index;
        while (first > 0 && !followsGap(first) && samples_[index].end - samples_[first].end < 10s)
            --first;
        const Duration window = std::clamp<Duration>(
            samples_[index].end - samples_[first].end + samples_[first].length, 1ms, 10s);
        return countUpTo(index, figure, window) / toSeconds(window);
    });
}

Duration SampleHistory::rateWindow() const
{
    return std::max<Duration>(
        10s, isEmpty() ? 0s : std::chrono::round<std::chrono::seconds>(samples_.last().length));
}

Curve SampleHistory::recentRatio() const
{
    return curveOf([this](qsizetype index) {
        return shareExpired(countUpTo(index, &Sample::expirationRate, recentWindow),
                            countUpTo(index, &Sample::creationRate, recentWindow), samples_[index].registers);
    });
}

} // namespace regwatch::ui
