#include "core/registry/schedule.h"

#include <set>

#include <boost/unordered/unordered_flat_map.hpp>

namespace regwatch {
namespace {

/// Rounds up, so that nothing is swept early.
Time bucketOf(Time due)
{
    return due == never ? never : Time(std::chrono::ceil<std::chrono::milliseconds>(due.time_since_epoch()));
}

int64_t keyOf(Time bucket)
{
    return bucket.time_since_epoch().count();
}

} // namespace

/// The ordered set changes only when a bucket opens or closes, not for each slot that moves.
struct Schedule::Buckets {
    boost::unordered_flat_map<int64_t, Slot> first;
    std::set<Time> order;
};

Schedule::Schedule() : buckets_(std::make_unique<Buckets>()) {}
Schedule::Schedule(Schedule&&) noexcept = default;
Schedule& Schedule::operator=(Schedule&&) noexcept = default;
Schedule::~Schedule() = default;

void Schedule::move(Slot slot, Time from, Time to)
{
    from = bucketOf(from);
    to = bucketOf(to);
    if (from == to)
        return;
    if (from != never)
        unlink(slot, from);
    if (to != never)
        link(slot, to);
}

Time Schedule::next() const
{
    return buckets_->order.empty() ? never : *buckets_->order.begin();
}

void Schedule::visitDue(Time now, const std::function<bool(Slot)>& visit) const
{
    for (const Time bucket : buckets_->order) {
        if (bucket > now)
            return;
        const Slot first = buckets_->first.at(keyOf(bucket));
        Slot slot = first;
        do {
            if (!visit(slot))
                return;
            slot = neighbours_[slot].next;
        } while (slot != first);
    }
}

void Schedule::link(Slot slot, Time bucket)
{
    if (slot >= neighbours_.size())
        neighbours_.resize(size_t(slot) + 1);
    const auto [place, opened] = buckets_->first.try_emplace(keyOf(bucket), slot);
    if (opened) {
        buckets_->order.insert(buckets_->order.end(), bucket);
        neighbours_[slot] = {slot, slot};
        return;
    }
    const Slot first = place->second;
    const Slot last = neighbours_[first].previous;
    Q_ASSERT(neighbours_[last].next == first && slot != first && slot != last);
    neighbours_[slot] = {last, first};
    neighbours_[last].next = neighbours_[first].previous = slot;
}

void Schedule::unlink(Slot slot, Time bucket)
{
    const auto [previous, next] = neighbours_[slot];
    const auto place = buckets_->first.find(keyOf(bucket));
    Q_ASSERT(place != buckets_->first.end());
    Q_ASSERT(neighbours_[previous].next == slot && neighbours_[next].previous == slot);
    if (next == slot) {
        Q_ASSERT(place->second == slot);
        buckets_->first.erase(place);
        buckets_->order.erase(bucket);
        return;
    }
    neighbours_[previous].next = next;
    neighbours_[next].previous = previous;
    if (place->second == slot)
        place->second = next;
}

} // namespace regwatch
