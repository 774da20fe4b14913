#include "ui/models/row_store.h"

#include <algorithm>
#include <numeric>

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
    setMutes({});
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

void RowStore::setMutes(Mutes mutes)
{
    mutes_ = std::move(mutes);
    missing_ = {};
    for (const Cell& cell : cells_)
        countMissing(cell.entry, +1);
    emit mutesChanged();
}

void RowStore::countMissing(const Row& row, int difference)
{
    if (row.missing)
        (isMuted(row.name) ? missing_.muted : missing_.unmuted) += difference;
}

void RowStore::put(const Row& row, Time received)
{
    Slot slot = idsNear(row.id).value(row.id, noSlot);
    if (slot == noSlot || at(slot).name != row.name) {
        releaseId(row.id);
        slot = slotOf(row.name);
        if (slot == noSlot)
            slot = allocate(row.name);
        else if (cells_[slot].hasId)
            idsNear(at(slot).id).remove(at(slot).id);
        idsNear(row.id).insert(row.id, slot);
        cells_[slot].hasId = true;
    }

    Register& entry = cells_[slot].entry;
    countMissing(entry, -1);
    countMissing(row, +1);
    QByteArray name = std::move(entry.name); // shared with the index, so the page's copy can be freed
    entry = {row, received, std::move(entry.foldedName)};
    entry.name = std::move(name);
    touch(slot);
}

void RowStore::releaseId(RowId id)
{
    QHash<RowId, Slot>& ids = idsNear(id);
    const auto found = ids.constFind(id);
    if (found == ids.cend())
        return;
    cells_[*found].hasId = false;
    touch(*found);
    ids.erase(found);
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
    if (std::ranges::any_of(name, [](uchar byte) { return byte >= 0x80; }))
        cell.entry.foldedName = std::make_shared<FoldedText>(view(name));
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
        countMissing(cell.entry, -1);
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
    Q_ASSERT(inSnapshot_ ||
             std::transform_reduce(slotById_.begin(), slotById_.end(), qsizetype(0), std::plus(),
                                   [](const auto& ids) { return ids.size(); }) == size_);
}

} // namespace regwatch::ui
