#pragma once

#include "core/base/time.h"

#include <QByteArray>
#include <QList>

#include <optional>

namespace regwatch {

constexpr size_t largestRecordedValue = 4096;

/// A stretch of time. In a query, the defaults mean "from the oldest kept" and "until now".
struct Period {
    WallTime from;
    WallTime to = WallTime::max();

    bool operator==(const Period&) const = default;
};

struct HistoryQuery {
    QByteArray name;
    QByteArray field; ///< as numericFields() spells it; empty for the whole value
    Period period;
    int points = 0; ///< about how many samples to reduce them to; zero for all
};

/// What consumers saw from this time on.
struct ValueSample {
    WallTime time;
    QByteArray value; ///< JSON, spelled as it was sent
    bool held = false;

    bool operator==(const ValueSample&) const = default;
};

/// From a deadline to the device's next write. It may reach beyond the period that was asked for.
struct Outage {
    WallTime from;
    WallTime to; ///< now, if it is ongoing
    bool ongoing = false;
    bool blind = false; ///< a blind spot explains it, so it does not count
    bool muted = false; ///< mutes cover it, so it does not count

    bool operator==(const Outage&) const = default;
};

/// All lists are oldest first.
struct RegisterHistory {
    Period period; ///< that of the query, with its defaults filled in
    QList<ValueSample> samples;
    ValueSample before;       ///< the last before the period; its value is empty if there is none
    WallTime next;            ///< where to go on if the samples did not all fit, or else zero
    QList<QByteArray> fields; ///< the numeric fields of the values, unless one was asked for
    QList<Period> held;
    QList<Period> gaps; ///< it was withdrawn or too large, or lacked the field
    QList<Outage> outages;
    QList<Period> blindSpots;
    QList<Period> mutes;
    bool thinned = false; ///< the server was too busy for every change during some of the period
    bool cut = false;     ///< a list of periods or outages was too long, and has only the latest
};

struct AvailabilityQuery {
    QByteArray branch; ///< see isInBranch()
    Period period;
    int buckets = 0; ///< of each strip
    int limit = 1000;
    int offset = 0;
};

/// Seconds, summed over registers. Time that is both blind and muted counts as blind.
struct Uptime {
    double up = 0;
    double down = 0;
    double blind = 0;
    double muted = 0;

    /// Nothing if no time counts.
    std::optional<double> availability() const
    {
        return up + down > 0 ? std::optional(up / (up + down)) : std::nullopt;
    }
    bool operator==(const Uptime&) const = default;
};

struct BranchAvailability {
    QByteArray branch;
    bool leaf = false; ///< it is a register, with nothing below it
    qint64 registers = 0;
    qint64 outages = 0;
    Uptime time;
    QList<Uptime> strip; ///< equal parts of the period
};

struct Availability {
    Period period; ///< that of the query, with its defaults filled in
    BranchAvailability total;
    QList<BranchAvailability> children; ///< worst first
    bool more = false;                  ///< ask again with a higher offset
};

} // namespace regwatch
