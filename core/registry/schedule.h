#pragma once

#include "core/registry/entry.h"

#include <functional>
#include <memory>
#include <vector>

namespace regwatch {

/// Which slot needs attention when. Slots that fall due in the same millisecond share a bucket, a linked
/// ring, so a refresh moves a slot in constant time and the sweep never looks at one that is not due.
class Schedule {
public:
    Schedule();
    Schedule(Schedule&&) noexcept;
    Schedule& operator=(Schedule&&) noexcept;
    ~Schedule();

    /// `from` must be what the slot was last moved to. A slot starts at `never`, which is in no bucket.
    void move(Slot slot, Time from, Time to);

    /// When all of the earliest bucket is due, or `never`.
    Time next() const;

    /// Calls `visit` for the slots of the buckets that are due, earliest first, until it returns false.
    void visitDue(Time now, const std::function<bool(Slot)>& visit) const;

private:
    struct Neighbours {
        Slot previous;
        Slot next;
    };
    struct Buckets;

    void link(Slot slot, Time bucket);
    void unlink(Slot slot, Time bucket);

    std::vector<Neighbours> neighbours_;
    std::unique_ptr<Buckets> buckets_;
};

} // namespace regwatch
