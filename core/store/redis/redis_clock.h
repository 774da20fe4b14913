#pragma once

#include "core/base/time.h"

#include <algorithm>

namespace regwatch {

/// Redis's time, carried forward between its replies by this machine's monotonic clock. It trails by the time
/// that the quickest reply took to arrive, and is never behind a reading that it was shown.
class RedisClock {
public:
    using Local = BootClock;

    Moment at(Local::time_point local) const
    {
        const Time time = Time(elapsed(local)) + offset_;
        return {time, WallTime(time.time_since_epoch()) + wallOffset_};
    }

    /// Redis has read its clock at some time before `received`.
    void passed(Time time, Local::time_point received)
    {
        offset_ = std::max(offset_, time.time_since_epoch() - elapsed(received));
    }

    /// Redis has read its clock between `asked` and `received`.
    void sample(Moment reading, Local::time_point asked, Local::time_point received)
    {
        if (at(asked).time > reading.time) // this clock runs fast, or it is another Redis
            offset_ = Duration::min();
        passed(reading.time, received);
        wallOffset_ = reading.wall.time_since_epoch() - reading.time.time_since_epoch();
    }

private:
    static Duration elapsed(Local::time_point local)
    {
        return std::chrono::floor<Duration>(local.time_since_epoch());
    }

    Duration offset_{};
    Duration wallOffset_{};
};

} // namespace regwatch
