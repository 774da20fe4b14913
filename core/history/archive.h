#pragma once

#include "core/history/history_options.h"
#include "core/history/span_table.h"
#include "core/history/value_table.h"

namespace regwatch::history {

/// How far a history goes.
struct Head {
    WallTime horizon; ///< availability is not known before it
    WallTime until;
    Time time; ///< of the last command that it knows of
    Revision revision = 0;
    Revision sampledUpTo = 0;
    qint64 created = 0;
    qint64 expired = 0;
    QList<BranchCounts> branches;
    EventId lastEvent = 0;
    WallTime latest; ///< that the clock showed before it was set back
    uint64_t id = 0; ///< random, and the same in its backups
};

/// A history as it is stored. It belongs to the thread that made it. Each method throws an Error, after which
/// the archive must be destroyed; the file then is as it was last saved.
class Archive {
public:
    /// A new history begins at `now`.
    Archive(const HistoryOptions& options, WallTime now);

    /// Before the observations that follow a start or a gap.
    const Head& resume(WallTime now);
    void record(const Observations& observations);
    /// Drops what is too old, and commits.
    void save(WallTime now);
    /// Saves, and writes all of it to an empty file. What is wrong with that file is returned, not thrown.
    std::optional<Error> copyTo(const QString& path, WallTime now);
    const Head& head() const { return head_; }

    Charts charts();
    /// Keeps those of the samples that are new.
    void addCharts(const Charts& charts, WallTime now);

    RegisterHistory read(const HistoryQuery& query, WallTime now);
    Availability read(const AvailabilityQuery& query, WallTime now);

private:
    WallTime followClock(WallTime before, WallTime now, bool closed);
    void applyErasures();
    void keepWithinSize();
    bool isTidyingDue(WallTime now) const { return now < tidied_ || now >= tidied_ + 1h; }
    Period spansKnown(WallTime now) const;

    HistoryOptions options_;
    Database database_;
    ValueTable values_;
    SpanTable spans_{database_};
    Head head_;
    WallTime resumed_; ///< where the history stood at the last resume()
    WallTime tidied_;
    std::optional<Duration> toWall_; ///< that of the last observations
    NameSet erased_;                 ///< but still stored, since many at once take hardly longer than one
};

} // namespace regwatch::history
