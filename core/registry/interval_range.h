#pragma once

#include "core/base/time.h"

#include <array>
#include <cstdint>

namespace regwatch {

template <typename T>
struct Stored;

/// The shortest and longest of the last 8 to 16 intervals, to 0.1%, in ten bytes: every register has one.
class IntervalRange {
public:
    void add(Duration interval);

    /// Zero while there is no interval.
    Duration shortest() const;
    Duration longest() const;

private:
    template <typename T>
    friend struct Stored;
    static constexpr uint16_t none = UINT16_MAX;

    // [0] is the run of intervals being collected, [1] the run before it.
    std::array<uint16_t, 2> least_{none, none};
    std::array<uint16_t, 2> most_{};
    uint16_t collected_ = 0;
};

} // namespace regwatch
