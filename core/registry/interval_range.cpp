#include "core/registry/interval_range.h"

#include <algorithm>
#include <bit>

namespace regwatch {
namespace {

constexpr int runLength = 8;

// An interval is kept as the middle of a float: six bits of exponent and ten of mantissa, which sort as it
// does.
constexpr int droppedBits = 13;
constexpr uint32_t oneMicrosecond = std::bit_cast<uint32_t>(1.0F);

uint16_t packInterval(Duration interval)
{
    const auto bits = std::bit_cast<uint32_t>(float(std::max(interval, 1us).count()));
    return uint16_t((bits - oneMicrosecond + (1U << (droppedBits - 1))) >> droppedBits);
}

Duration unpackInterval(uint16_t packed)
{
    return Duration(int64_t(std::bit_cast<float>((uint32_t(packed) << droppedBits) + oneMicrosecond)));
}

} // namespace

void IntervalRange::add(Duration interval)
{
    if (collected_ >= runLength) {
        least_ = {none, least_[0]};
        most_ = {0, most_[0]};
        collected_ = 0;
    }
    const uint16_t packed = packInterval(interval);
    least_[0] = std::min(least_[0], packed);
    most_[0] = std::max(most_[0], packed);
    ++collected_;
}

Duration IntervalRange::shortest() const
{
    return collected_ == 0 ? Duration() : unpackInterval(std::ranges::min(least_));
}

Duration IntervalRange::longest() const
{
    return collected_ == 0 ? Duration() : unpackInterval(std::ranges::max(most_));
}

} // namespace regwatch
