#pragma once

#include "core/base/history.h"
#include "core/history/database.h"
#include "core/history/observations.h"

#include <functional>

namespace regwatch::history {

/// A time in which a register was watched, or had an outage.
struct RegisterSpan {
    /// The numbers are stored.
    enum class Kind : uint8_t { Watched, Outage, Excused };

    std::string_view name;
    Kind kind = Kind::Watched;
    Period period;
    bool ongoing = false;
};

/// Moves the times up to the pivot by `early`, and the others by `late` but not past those.
struct Shift {
    WallTime pivot;
    Duration early{};
    Duration late{};

    WallTime operator()(WallTime time) const
    {
        return time <= pivot ? time + early : std::max(time + late, pivot + early);
    }
};

/// All that availability is worked out from. What goes on is kept by slot, and what is over in the order of
/// its end, so that a save writes few pages.
class SpanTable {
public:
    explicit SpanTable(Database& database) : database_(database) {}

    /// Nothing is dated before `earliest`. That time is accounted for, though a restored backup may not know.
    void record(const Observations& observations, WallTime earliest);
    void addMark(Mark::Kind kind, std::string_view branch, const Period& period);
    /// Moves the times of all that has not ended `now`, and of the blind spot that begins at the pivot.
    void shiftOngoing(WallTime now, const Shift& shift);
    /// One of the whole server. It has no length if there is none.
    Period blindSpotAt(WallTime time);

    /// Visits the spans in the branch that touch the period, in no order. Those that go on end `now`.
    void read(std::string_view branch, const Period& period, WallTime now,
              const std::function<void(const RegisterSpan&)>& visit);
    void readMarks(const Period& period,
                   const std::function<void(Mark::Kind, std::string_view branch, const Period&)>& visit);

    void dropBefore(WallTime time);
    /// The time before which the oldest few thousand spans ended, or zero if there are none.
    WallTime endOfOldest();

private:
    struct Watched {
        QByteArray name;
        WallTime since;
        WallTime down = WallTime::max();
        WallTime excusedUntil;

        bool isDown() const { return down != WallTime::max(); }
        bool operator==(const Watched&) const = default;
    };

    void watch(qint64 slot, Watched next, WallTime at, WallTime earliest, bool isNew);

    Database& database_;
};

} // namespace regwatch::history
