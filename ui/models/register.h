#pragma once

#include "core/base/row.h"
#include "core/text/text_pattern.h"

#include <limits>
#include <memory>

namespace regwatch::ui {

/// A register's place in the RowStore. Unlike a RowId it stays with the name across a server's restart.
using Slot = uint32_t;
constexpr Slot noSlot = std::numeric_limits<Slot>::max();

/// How close a register is to expiring. Providers refresh at half the TTL.
enum class Urgency : uint8_t { OnTime, Late, Critical, Expired };

/// A row and when it arrived, which puts its durations on the window's time line (see LiveFeed::now()).
struct Register : Row {
    Time received;
    /// Set if the name is not ASCII. Folding such a name costs many times more than searching it.
    std::shared_ptr<const FoldedText> foldedName;

    Time deadline() const { return received + remaining; }
    Time holdEnd() const { return received + holdRemaining; }
    Time created() const { return received - sinceCreated; }
    Time updated() const { return received - sinceUpdate; }
    Time refused() const { return received - sinceRefusal; }
    /// Expected, and not heard in time.
    bool isOverdue() const { return isOnlyExpected() && incident != 0; }

    /// The part of the TTL that is left, from 0 to 1.
    double fractionLeft(Time now) const;
    Urgency urgency(Time now) const;
    /// The row as a page made at `now` would have it.
    Row rowAt(Time now) const;
};

} // namespace regwatch::ui
