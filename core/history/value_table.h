#pragma once

#include "core/base/history.h"
#include "core/history/database.h"
#include "core/history/page.h"

#include <functional>
#include <set>

namespace regwatch::history {

using NameSet = std::set<std::string, std::less<>>;

/// The samples of all registers, as a log-structured merge tree.
///
/// New samples are written as a *run*: pages that are sorted by name. So a save writes only what is new, and
/// a register's samples are on one page of each run, or a few. Sixteen runs of one level are merged into one
/// of the next, which compresses better and is quicker to read. A run that is large or long enough is final:
/// it stays as it is until it is the oldest, and is dropped whole.
class ValueTable {
public:
    ValueTable(Database& database, qint64 finalBytes, Duration finalLength);

    void add(const Point& point) { unwritten_.add(point); }
    size_t unwrittenBytes() const { return unwritten_.bytes(); }
    void write();
    void erase(const NameSet& names);

    /// Visits the points of a register as they were added: at least those in the period and one before it.
    void read(std::string_view name, const Period& period, const std::function<void(const Point&)>& visit);
    /// The largest time if there is none.
    WallTime oldest();

    qint64 writtenBytes() { return database_.integer("SELECT sum(bytes) FROM runs"); }
    void dropBefore(WallTime time);
    /// False if there is none.
    bool dropOldestRun();

private:
    struct Run {
        qint64 id = 0; ///< that of its first page
        qint64 lastPage = 0;
        qint64 level = 0;
        Period period{WallTime::max(), WallTime::min()};
        qint64 bytes = 0;
    };
    class Cursor;

    std::vector<Run> runs();
    /// `next()` gives the points in order, and then null.
    void writeRun(qint64 level, const std::function<const Point*()>& next);
    bool mergeNewest();
    void drop(const Run& run);
    void readRun(const Run& run, std::string_view name, const std::function<void(const Point&)>& visit);

    Database& database_;
    qint64 finalBytes_;
    Duration finalLength_;
    Page unwritten_;
};

} // namespace regwatch::history
