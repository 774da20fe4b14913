#pragma once

#include "core/base/incident.h"

#include <algorithm>
#include <string>
#include <vector>

namespace regwatch {

/// A time in which regwatch could not hear the devices.
struct BlindSpot {
    Time from;
    Time to;
    Trouble cause = Trouble::None;
    std::string branch; ///< empty if it could hear none
};

/// The latest blind spots, oldest first and without overlaps.
struct BlindSpots {
    static constexpr size_t kept = 64;

    /// `spot` must end no earlier than all before it.
    void add(BlindSpot spot)
    {
        Q_ASSERT(spot.from <= spot.to && (list.empty() || list.back().to <= spot.to));
        for (; !list.empty() && list.back().to >= spot.from; list.pop_back())
            spot.from = std::min(spot.from, list.back().from);
        list.push_back(std::move(spot));
        if (list.size() > kept)
            list.erase(list.begin());
    }

    /// The latest that lies at least partly between the two times, or null.
    const BlindSpot* between(Time from, Time to) const
    {
        for (auto spot = list.rbegin(); spot != list.rend() && spot->to > from; ++spot) {
            if (spot->from < to)
                return &*spot;
        }
        return nullptr;
    }

    std::vector<BlindSpot> list;
};

} // namespace regwatch
