#pragma once

#include "core/base/branch_map.h"
#include "core/history/span_table.h"

#include <map>
#include <memory>

namespace regwatch::history {

/// It has no length if they share no time.
inline Period intersection(const Period& one, const Period& other)
{
    const WallTime from = std::max(one.from, other.from);
    return {from, std::max(from, std::min(one.to, other.to))};
}

/// The period of a query, with its defaults filled in.
inline Period filledIn(const Period& asked, const Period& known)
{
    const WallTime to = asked.to == WallTime::max() ? std::max(known.to, asked.from) : asked.to;
    return {asked.from == WallTime() ? std::min(known.from, to) : asked.from, to};
}

/// The union of some periods.
class Timeline {
public:
    explicit Timeline(QList<Period> periods = {});

    /// In order, and apart from each other.
    const QList<Period>& periods() const { return periods_; }
    Duration overlap(const Period& period) const { return before(period.to) - before(period.from); }

private:
    Duration before(WallTime time) const;

    QList<Period> periods_;
    std::vector<Duration> sums_{Duration()}; ///< of the lengths before each period
};

/// The time of a register that does not count.
struct Excluded {
    std::shared_ptr<const Timeline> blind;
    Timeline muted;

    struct Split {
        Duration counted, blind, muted;
    };
    Split split(const Period& period) const;
};

/// The marks of a period, for any register.
class Exclusions {
public:
    Exclusions(SpanTable& spans, const Period& period);

    /// The same object for all names with the same marks.
    const Excluded& of(std::string_view name);
    bool isThinned() const { return thinned_; }

private:
    struct Marks {
        QList<Period> blind, muted;
        std::shared_ptr<const Timeline> allBlind; ///< with those of the branches above
        std::optional<Excluded> all;
    };

    BranchMap<Marks> branches_;
    bool thinned_ = false;
};

} // namespace regwatch::history
