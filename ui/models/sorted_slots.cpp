#include "ui/models/sorted_slots.h"

#include <algorithm>
#include <span>

namespace regwatch::ui {
namespace {

struct SortItem {
    uint64_t chunk;
    uint32_t tieRank;
    Slot slot;
};

constexpr size_t chunkBytes = 7;

/// Seven bytes of a key, and in the lowest byte how many there are: eight if the key goes on.
uint64_t chunkOf(std::string_view key, size_t offset)
{
    const std::string_view rest = key.substr(offset, chunkBytes + 1);
    uint64_t chunk = rest.size();
    for (size_t i = 0; i < std::min(rest.size(), chunkBytes); ++i)
        chunk |= uint64_t(uint8_t(rest[i])) << (56 - 8 * i);
    return chunk;
}

/// Sorts by one chunk of the keys at a time. Comparing whole keys would miss the cache on every comparison.
void sortByChunks(std::span<SortItem> items, const std::deque<std::string>& keys, size_t offset)
{
    for (SortItem& item : items)
        item.chunk = chunkOf(keys[item.slot], offset);
    const auto less = [](const SortItem& a, const SortItem& b) {
        return a.chunk != b.chunk ? a.chunk < b.chunk : a.tieRank < b.tieRank;
    };
    if (!std::ranges::is_sorted(items, less))
        std::ranges::sort(items, less);

    for (size_t first = 0, end = 0; first < items.size(); first = end) {
        const uint64_t chunk = items[first].chunk;
        while (end < items.size() && items[end].chunk == chunk)
            ++end;
        if (end - first > 1 && (chunk & 0xFF) > chunkBytes)
            sortByChunks(items.subspan(first, end - first), keys, offset + chunkBytes);
    }
}

} // namespace

void SortedSlots::assign(std::vector<Slot> members, const KeyWriter& writeKey)
{
    Q_ASSERT(!hasStaged());
    order_ = std::move(members);
    std::ranges::fill(positions_, -1);
    if (order_.empty())
        return;
    makeRoomFor(std::ranges::max(order_));
    numberFrom(0);

    // Slot order reads the registers as they lie in memory, which avoids cache misses.
    for (Slot slot = 0; slot < positions_.size(); ++slot) {
        keys_[slot].clear();
        if (positions_[slot] >= 0)
            writeKey(slot, keys_[slot]);
    }

    std::vector<SortItem> items;
    items.reserve(order_.size());
    for (const Slot slot : order_)
        items.push_back({0, uint32_t(items.size()), slot});
    sortByChunks(items, keys_, 0);
    std::ranges::transform(items, order_.begin(), &SortItem::slot);
    numberFrom(0);
}

void SortedSlots::put(Slot slot, std::string_view key)
{
    makeRoomFor(slot);
    if (positions_[slot] >= 0 && keys_[slot] == key)
        return;
    remove(slot);
    keys_[slot] = key;
    arriving_.push_back(slot);
}

void SortedSlots::remove(Slot slot)
{
    if (position(slot) < 0)
        return;
    Q_ASSERT(!departing_[slot]); // one change for each slot and commit
    departing_[slot] = true;
    ++departures_;
}

void SortedSlots::commit()
{
    [[maybe_unused]] const int expectedSize = sizeAfterCommit();
    size_t firstChanged = order_.size();
    if (std::exchange(departures_, 0) > 0) {
        firstChanged =
            std::ranges::find_if(order_, [&](Slot slot) { return departing_[slot]; }) - order_.begin();
        size_t kept = firstChanged;
        for (const Slot slot : std::span(order_).subspan(firstChanged)) {
            if (std::exchange(departing_[slot], false))
                positions_[slot] = -1;
            else
                order_[kept++] = slot;
        }
        order_.resize(kept);
    }

    const auto less = [this](Slot a, Slot b) {
        const int comparison = keys_[a].compare(keys_[b]);
        return comparison != 0 ? comparison < 0 : tieBreak_(a, b);
    };
    std::ranges::sort(arriving_, less);

    // Merged from the back, so that each slot moves once.
    order_.resize(order_.size() + arriving_.size());
    auto unmerged = order_.end() - std::ssize(arriving_);
    auto merged = order_.end();
    for (; !arriving_.empty(); arriving_.pop_back()) {
        const auto place = std::lower_bound(order_.begin(), unmerged, arriving_.back(), less);
        merged = std::move_backward(place, unmerged, merged);
        *--merged = arriving_.back();
        Q_ASSERT(merged + 1 == order_.end() || less(*merged, merged[1]));
        unmerged = place;
    }
    numberFrom(std::min(firstChanged, size_t(unmerged - order_.begin())));
    Q_ASSERT(size() == expectedSize);
}

void SortedSlots::makeRoomFor(Slot slot)
{
    if (slot < positions_.size())
        return;
    keys_.resize(slot + 1);
    positions_.resize(slot + 1, -1);
    departing_.resize(slot + 1);
}

void SortedSlots::numberFrom(size_t first)
{
    for (size_t i = first; i < order_.size(); ++i)
        positions_[order_[i]] = int(i);
}

} // namespace regwatch::ui
