#pragma once

#include "core/base/tagged.h"
#include "core/base/time.h"

#include <vector>

namespace regwatch::mqtt {

/// Learns how often a topic is published at the least, if there is any such interval.
class Rhythm {
public:
    /// Messages that follow each other within a tenth of `minTtl` are one burst.
    void hear(Time now, Duration minTtl);
    /// Lets the next gap begin at that time, and counts none that ends there.
    void resume(Time lastHeard) { lastBurst_ = lastHeard; }
    Time lastBurst() const { return lastBurst_; }

    /// Zero while it has no rhythm.
    Duration interval() const { return interval_; }
    /// Lets four messages in a row get lost.
    Duration ttl() const { return interval_ * 21 / 4; }

private:
    friend struct Stored<Rhythm>;

    Duration evidentInterval(Duration minTtl) const;
    bool isContradicted() const;

    std::vector<uint32_t> gaps_; ///< between bursts, in milliseconds; the latest last
    Duration interval_{};
    Time lastBurst_;
};

} // namespace regwatch::mqtt

template <>
struct regwatch::Stored<regwatch::mqtt::Rhythm> {
    static void fields(auto& field, auto& rhythm)
    {
        field(1, rhythm.gaps_);
        field(2, rhythm.interval_);
    }
};
