#pragma once

#include "ui/models/register.h"

#include <deque>
#include <functional>
#include <string>
#include <vector>

namespace regwatch::ui {

/// Some slots in the order of their keys (see sort_key.h), and each one's position in that order.
///
/// Changes are staged and then committed together: only the staged slots are compared, and the rest is one
/// pass over plain numbers.
class SortedSlots {
public:
    using Less = std::function<bool(Slot, Slot)>;
    using KeyWriter = std::function<void(Slot, std::string&)>;

    /// `tieBreak` is a strict total order for slots with equal keys.
    explicit SortedSlots(Less tieBreak) : tieBreak_(std::move(tieBreak)) {}

    const std::vector<Slot>& order() const { return order_; }
    int size() const { return int(order_.size()); }
    /// -1 if the slot is not in the order.
    int position(Slot slot) const { return slot < positions_.size() ? positions_[slot] : -1; }

    /// Replaces everything. `members` must be in the order of the tie-break.
    void assign(std::vector<Slot> members, const KeyWriter& writeKey);

    /// Stages a slot's arrival or move, unless it has that key already. A commit takes one change for each
    /// slot.
    void put(Slot slot, std::string_view key);
    /// Stages a slot's departure, if it is in the order.
    void remove(Slot slot);
    bool hasStaged() const { return !arriving_.empty() || departures_ > 0; }
    bool isStaged(Slot slot) const { return slot < departing_.size() && departing_[slot]; }
    int sizeAfterCommit() const { return size() + int(arriving_.size()) - departures_; }
    void commit();

private:
    void makeRoomFor(Slot slot);
    void numberFrom(size_t first);

    Less tieBreak_;
    std::vector<Slot> order_;
    std::vector<Slot> arriving_;
    int departures_ = 0;
    // By slot:
    std::deque<std::string> keys_; ///< growing a vector of a million would stall the window
    std::vector<int> positions_;
    std::vector<uint8_t> departing_;
};

} // namespace regwatch::ui
