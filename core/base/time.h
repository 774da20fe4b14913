#pragma once

#include <chrono>
#include <ctime>

namespace regwatch {

using namespace std::chrono_literals;

using Duration = std::chrono::microseconds;

/// The registry's own time line. It starts out equal to Unix time, but setting the wall clock does not
/// move it, so its readings are never shown or sent: only differences are.
struct RegistryClock {
    using duration = Duration;
};
using Time = std::chrono::time_point<RegistryClock, Duration>;
constexpr Time never = Time::max();

using WallTime = std::chrono::sys_time<Duration>;

/// A stored time that is farther from 1970 is damage, and would soon overflow.
constexpr Duration farthestTime = std::chrono::years(20'000);

inline WallTime wallNow()
{
    return std::chrono::floor<Duration>(std::chrono::system_clock::now());
}

/// A monotonic clock that, unlike steady_clock, goes on while the machine is suspended.
struct BootClock {
    using time_point = std::chrono::time_point<BootClock, Duration>;
    using duration = Duration;

    static time_point now()
    {
        timespec time{};
        clock_gettime(CLOCK_BOOTTIME, &time);
        return time_point(1s * time.tv_sec + 1us * (time.tv_nsec / 1000));
    }
};

/// One instant on both clocks.
struct Moment {
    Time time;
    WallTime wall;
};

inline double toSeconds(Duration duration)
{
    return std::chrono::duration<double>(duration).count();
}

} // namespace regwatch
