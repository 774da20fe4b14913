#pragma once

#include "core/base/limits.h"
#include "ui/models/curve.h"
#include "ui/models/live_feed.h"

#include <QStringList>

#include <deque>
#include <map>
#include <vector>

namespace regwatch::ui {

/// The recent numbers, booleans and objects of every register of a feed, within one memory budget: when that
/// is spent, the oldest values go. Make it before the feed has a source.
class ValueHistory : public QObject {
public:
    explicit ValueHistory(const LiveFeed* feed, QObject* parent = nullptr, size_t budget = 32 * limits::MiB);

    /// What can be plotted of a register's present value: one empty text for a number or a boolean, the
    /// paths of an object's numbers and booleans ("power.watts"), or nothing.
    QStringList fields(const QByteArray& name) const;
    /// One field over time, oldest first, thinned to about `maxPoints` with its peaks kept. That of an
    /// active register reaches to the feed's now(). It breaks where the register was not alive or not
    /// watched. False is 0 and true is 1.
    Curve series(const QByteArray& name, const QString& field = {}, int maxPoints = 500) const;

private:
    using Serial = uint64_t; ///< counts entries from 1, the dropped ones included

    /// A value, and the first and last time that the register was known to have it.
    struct Entry {
        QByteArray value;
        Time from;
        Time until;
        Serial previous = 0; ///< of the same register
        bool afterGap = false;
        bool ended = false; ///< by an expiry, or by a value that cannot be plotted
    };

    void record(const RowChange& change);
    void trackGaps();
    std::vector<Entry> recentEntries(Slot slot) const;
    /// Null if it has been dropped.
    const Entry* find(Serial serial) const;
    static size_t cost(const Entry& entry);

    const LiveFeed* feed_;
    size_t budget_;
    size_t used_ = 0;
    std::deque<Entry> log_; ///< of all registers, oldest first, so that keeping the budget takes no search
    Serial firstSerial_ = 1;
    /// A copy of what was plotted last, so that other registers' values cannot push it out of the budget.
    mutable std::map<Serial, Entry> plotted_;
    std::vector<Serial> newest_; ///< by slot
    Time gapStart_;              ///< the latest stretch in which the feed was paused or cut off
    Time gapEnd_;
};

} // namespace regwatch::ui
