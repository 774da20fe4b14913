// Preloaded into the server, this skips the time in which its event loop would sleep. Work and stalls still
// take their real time, so a busy machine makes the run longer but changes little else.
//
// libfaketime's speed-up does not serve: it turns each stall of 6 ms into a blind spot, spins through short
// time-outs, and leaves out pthread_cond_clockwait(), in which the server waits to reconnect to its broker.

#include "tests/bench/week_clock.h"

#include <algorithm>

#include <dlfcn.h>
#include <pthread.h>
#include <sys/epoll.h>

namespace {

using namespace std::chrono_literals;
using regwatch::bench::WeekClock;

/// Of each skipped stretch it really sleeps a little, so that other threads and programs get their turns.
constexpr auto stretch = 2s;
constexpr int sleptMs = 4;

WeekClock& weekClock()
{
    static WeekClock& clock = WeekClock::in(std::getenv(WeekClock::variable));
    return clock;
}

template <typename Function>
Function* original(const char* name)
{
    return reinterpret_cast<Function*>(dlsym(RTLD_NEXT, name));
}

WeekClock::Length lengthOf(const timespec& time)
{
    return 1s * time.tv_sec + 1ns * time.tv_nsec;
}

timespec timespecOf(WeekClock::Length length)
{
    return {length / 1s, (length % 1s).count()};
}

} // namespace

int clock_gettime(clockid_t clock, timespec* time) noexcept
{
    static auto* const real = original<int(clockid_t, timespec*)>("clock_gettime");
    const int result = real(clock, time);
    *time = timespecOf(lengthOf(*time) + weekClock().skipped.load());
    return result;
}

int epoll_wait(int epoll, epoll_event* events, int most, int timeoutMs)
{
    static auto* const real = original<int(int, epoll_event*, int, int)>("epoll_wait");
    WeekClock& clock = weekClock();
    if (timeoutMs <= 0)
        return real(epoll, events, most, timeoutMs);
    if (std::chrono::system_clock::now() >= clock.limit.load())
        return real(epoll, events, most, std::min(timeoutMs, sleptMs));

    const bool endsStretch = clock.skipped.load() % stretch + 1ms * timeoutMs >= stretch;
    const int count = real(epoll, events, most, endsStretch ? sleptMs : 0);
    if (count == 0)
        clock.skip(1ms * timeoutMs);
    return count;
}

/// The kernel knows nothing of skipped time, so this wakes early. Its callers must allow for that anyway.
int pthread_cond_clockwait(pthread_cond_t* condition, pthread_mutex_t* mutex, clockid_t clock,
                           const timespec*)
{
    static auto* const real = original<int(pthread_cond_t*, pthread_mutex_t*, clockid_t, const timespec*)>(
        "pthread_cond_clockwait");
    timespec soon{};
    clock_gettime(clock, &soon);
    soon = timespecOf(lengthOf(soon) - weekClock().skipped.load() + 1ms * sleptMs);
    real(condition, mutex, clock, &soon);
    return 0;
}

// A sync would last many simulated seconds, and `kill -9` loses nothing for want of one.
int fsync(int)
{
    return 0;
}

int fdatasync(int)
{
    return 0;
}
