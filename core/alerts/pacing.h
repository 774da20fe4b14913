#pragma once

#include "core/alerts/change.h"
#include "core/base/text.h"
#include "core/registry/registry.h"

#include <array>
#include <unordered_map>

namespace regwatch::alerts {

/// Decides when news is told, from the registry alone, so that a restart or another server decides alike.
///
/// The devices behind a gateway refresh out of step, so they also expire and return spread over their
/// interval. An alert therefore waits one window, and up to three while more is on its way. The rest of an
/// outage that was reported already waits until it is complete, for up to thirty windows.
class Pacing {
public:
    /// Some news has no time of its own. `noticed` is when the oldest such came to light.
    Pacing(const Registry& registry, Duration window, Time now, Time noticed);

    /// First, each entry that has news.
    void addChange(const Entry& entry, Kind kind);
    bool isWindowOver() const;
    /// Then, if the window is over, every watched entry: it may show that more is to come.
    void addNeighbour(Slot slot);

    struct Verdict {
        bool send = false; ///< all that is not held
        Time lookAgain = never;
    };
    Verdict decide();
    bool isHeld(std::string_view name, Kind kind) const;
    bool hasUndatedChange() const { return hasUndatedChange_; }

private:
    enum Direction : uint8_t { Down, Up, Settling, Unsteady, DirectionCount };

    /// The news of one direction in one family of names.
    struct Wave {
        Time first = never;
        Time last = Time::min();
        Time nextExpected = never;
        Time lastReported = Time::min(); ///< the latest such change that an alert has told of
        bool held = false;
    };
    struct Family {
        std::array<Wave, DirectionCount> waves;
        Duration slowestSilent{}; ///< the longest interval among those that have yet to return
    };

    static Direction directionOf(Kind kind);
    Time whenItHappened(const Entry& entry, Kind kind) const;
    bool isGrowing(const Wave& wave, Time until) const;

    const Registry& registry_;
    Duration window_;
    Time now_;
    Time noticed_;
    Time first_ = never;
    bool hasUndatedChange_ = false;
    std::unordered_map<std::string, Family, TextHash, std::equal_to<>> families_;
    Wave overflow_; ///< of the families that found no room
};

/// Keeps the server's own downtime from being blamed on devices. Each register that was last written before
/// the start gets a whole TTL of uptime, up to 15 minutes, and three windows for its client's back-off.
/// When the last of them has had that, one summary tells of those that did not return.
class RestartWait {
public:
    RestartWait(Time upSince, Duration window, Time now);

    /// Whether its silence, present or to come, belongs in the summary.
    bool covers(const Entry& entry) const;
    void add(const Entry& entry);

    /// `never` while nothing that was added is silent.
    Time summaryDue() const { return anySilent_ ? due_ : never; }

private:
    Time upSince_;
    Duration slack_;
    Time due_ = Time::min();
    bool over_;
    bool anySilent_ = false;
};

} // namespace regwatch::alerts
