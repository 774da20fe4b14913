#pragma once

#include "core/base/status.h"
#include "core/base/text.h"
#include "core/registry/registry.h"

#include <array>
#include <deque>
#include <unordered_map>

namespace regwatch {

/// What the charts need to go on after a restart.
struct Charts {
    std::array<QList<Sample>, 3> samples; ///< for each Span
    qint64 created = 0;
    qint64 expired = 0;
    QList<BranchCounts> branches;
    /// Those that confined tokens see, with the branch that each is of. They have none of their own.
    std::vector<Charts> confined;
    QByteArray branch;
};

/// Counts what happens from the server's start on, and keeps a day of it for the charts.
class Metrics {
public:
    void start(Moment now, const Registry::Counts& counts);
    void count(const Command& command, const Outcome& outcome);
    void count(const Event& event);
    void countUpdate() { ++totals_.updates; }
    void countReads(qint64 reads) { totals_.reads += reads; }
    /// To be called once a second.
    void tick(Moment now, const Registry::Counts& counts);
    /// Ends the samples that are under way.
    void stop(Moment now, const Registry::Counts& counts);

    /// Fills in the counts, rates and branches.
    void describe(Status& status, Moment now, const Registry::Counts& counts) const;
    QList<Sample> samples(Span span) const;
    Charts charts() const;
    /// Puts these before what was counted since the start.
    void resume(const Charts& earlier);
    const Charts& earlier() const { return earlier_; }

private:
    struct Totals {
        qint64 created = 0;
        qint64 expired = 0;
        qint64 updates = 0;
        qint64 reads = 0;
    };
    /// Rates are differences between two readings, so a late tick distorts none.
    struct Reading {
        Moment at;
        Totals totals;
        qint64 registers = 0;
        double averageTtlSeconds = 0;
    };

    using Branches = std::unordered_map<std::string, Totals, TextHash, std::equal_to<>>;

    Reading read(Moment now, const Registry::Counts& counts) const;
    const Reading& readingBefore(Time time) const;
    static Sample between(const Reading& from, const Reading& to);
    Totals& totalsOfBranch(std::string_view name);
    std::vector<const Branches::value_type*> rankedBranches(size_t sorted) const;
    QList<BranchCounts> topBranches(size_t most) const;
    void foldQuietBranches();

    Time started_;
    Totals totals_;
    uint64_t ticks_ = 0;
    std::array<std::deque<Reading>, 3> readings_; ///< for each Span
    Charts earlier_;
    Branches branches_;
};

} // namespace regwatch
