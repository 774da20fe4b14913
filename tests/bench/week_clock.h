#pragma once

#include <atomic>
#include <chrono>
#include <cstdlib>

#include <fcntl.h>
#include <sys/mman.h>
#include <unistd.h>

namespace regwatch::bench {

/// The time of the row `week`: real time plus all that was skipped. The row and its server share it in a
/// file.
struct WeekClock {
    using Length = std::chrono::nanoseconds;
    using Instant = std::chrono::sys_time<Length>;

    /// The environment variable that names the file.
    static constexpr const char* variable = "REGWATCH_WEEK_CLOCK";

    static WeekClock& in(const char* path)
    {
        const int file = open(path, O_RDWR | O_CREAT, 0600);
        if (ftruncate(file, sizeof(WeekClock)) != 0)
            std::abort();
        void* memory = mmap(nullptr, sizeof(WeekClock), PROT_READ | PROT_WRITE, MAP_SHARED, file, 0);
        close(file);
        return *static_cast<WeekClock*>(memory);
    }

    void skip(Length length) { skipped = skipped.load() + length; }

    std::atomic<Length> skipped;
    std::atomic<Instant> limit; ///< the server skips nothing beyond it, and so cannot outrun the devices
};

} // namespace regwatch::bench
