#include "ui/models/row_store.h"

#include "core/base/names.h"
#include "core/base/text.h"

#include <algorithm>

namespace regwatch::ui {

void RowStore::apply(const RowPage& page, Time received)
{
    if (page.reset) {
        inSnapshot_ = true;
        slotById_.clear();
        for (Cell& cell : cells_)
            cell.hasId = false;
    }
    for (const RowId id : page.gone)
        releaseId(id);
    for (const Row& row : page.rows)
        put(row, received);

    if (inSnapshot_ && !page.more) {
        inSnapshot_ = false;
        for (Slot slot = 0; slot < cells_.size(); ++slot) {
            if (cells_[slot].used && !cells_[slot].hasId)
                touch(slot);
        }
    }
    publish();
}

void RowStore::clear()
{
    apply({.reset = true}, {});
    cells_.clear();
    freeSlots_.clear();
}

const Register* RowStore::find(const QByteArray& name) const
{
    const Slot slot = slotOf(name);
    return slot == noSlot ? nullptr : &at(slot);
}

RowChanges RowStore::contents() const
{
    RowChanges changes;
    for (Slot slot = 0; slot < cells_.size(); ++slot) {
        if (cells_[slot].used)
            changes.push_back({slot, RowChange::Kind::Added});
    }
    return changes;
}

qsizetype RowStore::countInBranch(const QByteArray& branch) const
{
    return std::ranges::count_if(cells_, [&](const Cell& cell) {
        return cell.used && isInBranch(view(cell.entry.name), view(branch));
    });
}

void RowStore::put(const Row& row, Time received)
{
    Slot slot = slotById_.value(row.id, noSlot);
    if (slot == noSlot || at(slot).name != row.name) {
        releaseId(row.id);
        slot = slotOf(row.name);
        if (slot == noSlot)
            slot = allocate(row.name);
        else if (cells_[slot].hasId)
            slotById_.remove(at(slot).id);
        slotById_.insert(row.id, slot);
        cells_[slot].hasId = true;
    }

    Register& entry = cells_[slot].entry;
    QByteArray name = std::move(entry.name); // shared with the index, so the page's copy can be freed
    entry = {row, received};
    entry.name = std::move(name);
    touch(slot);
}

void RowStore::releaseId(RowId id)
{
    const auto found = slotById_.constFind(id);
    if (found == slotById_.cend())
        return;
    cells_[*found].hasId = false;
    touch(*found);
    slotById_.erase(found);
}

Slot RowStore::allocate(const QByteArray& name)
{
    if (freeSlots_.empty()) {
        freeSlots_.push_back(Slot(cells_.size()));
        cells_.emplace_back();
    }
    const Slot slot = freeSlots_.back();
    freeSlots_.pop_back();

    Cell& cell = cells_[slot];
    Q_ASSERT(!cell.used);
    ++size_;
    cell.used = true;
    cell.fresh = true;
    cell.entry.name = name;
    slotByName_[shardOf(name)].insert(name, slot);
    return slot;
}

void RowStore::touch(Slot slot)
{
    if (!std::exchange(cells_[slot].touched, true))
        touched_.push_back(slot);
}

void RowStore::publish()
{
    using enum RowChange::Kind;
    RowChanges changes;
    changes.reserve(touched_.size());
    std::vector<Slot> gone;
    for (const Slot slot : touched_) {
        Cell& cell = cells_[slot];
        cell.touched = false;
        const bool fresh = std::exchange(cell.fresh, false);
        if (cell.hasId || inSnapshot_) {
            changes.push_back({slot, fresh ? Added : Updated});
            continue;
        }
        gone.push_back(slot);
        slotByName_[shardOf(cell.entry.name)].remove(cell.entry.name);
        --size_;
        cell.used = false;
        if (!fresh)
            changes.push_back({slot, Removed});
    }
    touched_.clear();

    if (!changes.empty())
        emit changed(changes);
    for (const Slot slot : gone) {
        cells_[slot] = {};
        freeSlots_.push_back(slot);
    }
    Q_ASSERT(size_t(size_) + freeSlots_.size() == cells_.size());
    Q_ASSERT(inSnapshot_ || slotById_.size() == size_);
}

} // namespace regwatch::ui
