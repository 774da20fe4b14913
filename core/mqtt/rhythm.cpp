// A timer leaves gaps of nearly the same length. Messages sent on a change cut some of them short, and lost
// messages and outages make a few longer. So the interval is the longest length that several gaps share, if
// few gaps are longer, and if it fills most of the time that those few leave. The gaps of a button have no
// such length.
#include "core/mqtt/rhythm.h"

#include <algorithm>
#include <numeric>

namespace regwatch::mqtt {
namespace {

constexpr size_t gapsKept = 32;
constexpr qint64 fewestAlike = 5;
constexpr qint64 alikePerLonger = 3;
constexpr double alikeRatio = 0.8;
constexpr double leastShareOfTime = 0.6;

} // namespace

void Rhythm::hear(Time now, Duration minTtl)
{
    const Duration gap = now - lastBurst_;
    if (gap < std::max(minTtl, interval_) / 10)
        return;
    if (std::exchange(lastBurst_, now) == Time())
        return;
    if (gaps_.size() == gapsKept)
        gaps_.erase(gaps_.begin());
    gaps_.push_back(uint32_t(std::min<qint64>(gap / 1ms, UINT32_MAX)));

    // A small difference changes nothing, since each change is written to the store.
    const Duration evident = evidentInterval(minTtl);
    if (evident > 0s ? std::chrono::abs(evident - interval_) > interval_ / 10 : isContradicted())
        interval_ = evident;
}

Duration Rhythm::evidentInterval(Duration minTtl) const
{
    std::vector<uint32_t> gaps = gaps_;
    std::ranges::sort(gaps, std::greater());
    for (auto first = gaps.begin(); first != gaps.end(); ++first) {
        const auto end =
            std::find_if(first, gaps.end(), [&](uint32_t gap) { return gap < alikeRatio * *first; });
        const qint64 alike = end - first;
        if (alike < std::max(fewestAlike, alikePerLonger * (first - gaps.begin())))
            continue;
        const double time = std::accumulate(first, end, 0.0);
        if (time >= double(minTtl / 1ms) &&
            time >= leastShareOfTime * std::accumulate(first, gaps.end(), 0.0))
            return 1ms * first[alike / 2];
    }
    return {};
}

/// A rhythm that is no longer evident is kept through a bad spell, or the device could die unnoticed in it.
bool Rhythm::isContradicted() const
{
    const auto fits = [this](uint32_t gap) {
        return 1ms * gap > alikeRatio * interval_ && alikeRatio * 1ms * gap < interval_;
    };
    const auto isOutage = [this](uint32_t gap) { return 1ms * gap > ttl(); };
    return std::ranges::count_if(gaps_, fits) < fewestAlike ||
           (isOutage(gaps_.back()) && std::ranges::count_if(gaps_, isOutage) > 1);
}

} // namespace regwatch::mqtt
