#include "core/registry/entry_table.h"

#include "core/base/bytes.h"
#include "core/base/limits.h"
#include "core/registry/metadata_pool.h"
#include "core/registry/name_index.h"
#include "core/registry/text_pool.h"

#include <algorithm>

#include <boost/dynamic_bitset.hpp>

namespace regwatch {

static_assert(sizeof(Entry) <= 80);
static_assert(limits::nameBytes < 1 << Entry::nameBits && limits::documentBytes < 1 << Entry::valueBits);

struct EntryTable::Maps {
    const EntryTable* table;
    NameIndex index{table};
    Slot occupied = 0;
    /// By pointer, since growing would otherwise hold up the server to move them all.
    boost::unordered_flat_map<Slot, std::unique_ptr<Extras>> extras;
    boost::dynamic_bitset<> vacant;
    Slot occupiedBelow = 0; ///< where the search for a vacant slot starts
    MetadataPool metadata;
    TextPool texts;
};

const Extras EntryTable::noExtras;

EntryTable::EntryTable() : maps_(std::make_unique<Maps>(this)) {}
EntryTable::EntryTable(EntryTable&& other) noexcept
{
    *this = std::move(other);
}

EntryTable& EntryTable::operator=(EntryTable&& other) noexcept
{
    // Swapped, so that the other's destructor releases the old texts.
    std::swap(pages_, other.pages_);
    std::swap(groupTouched_, other.groupTouched_);
    std::swap(maps_, other.maps_);
    std::swap(end_, other.end_);
    std::swap(bytes_, other.bytes_);
    for (EntryTable* table : {this, &other}) {
        if (table->maps_)
            table->maps_->table = table;
    }
    return *this;
}

EntryTable::~EntryTable()
{
    for (Slot slot = 0; maps_ && slot < end_; ++slot)
        releaseText((*this)[slot]);
}

Slot EntryTable::find(std::string_view name) const
{
    return maps_->index.find(name);
}

Slot EntryTable::nextTouched(Slot from, Revision revision) const
{
    while (from < end_) {
        if (groupTouched_[from / groupSize] <= revision)
            from += groupSize - from % groupSize;
        else if ((*this)[from].touched <= revision)
            ++from;
        else
            return from;
    }
    return end_;
}

const QByteArray& EntryTable::metadata(const Entry& entry) const
{
    return maps_->metadata.text(entry.metadata_);
}

std::string_view EntryTable::shownValue(Slot slot, Time now) const
{
    const Extras& more = extras(slot);
    return !more.held.empty() && now < more.holdEnds ? more.held : (*this)[slot].value();
}

Standing EntryTable::standing(Slot slot, Time now) const
{
    const Entry& entry = (*this)[slot];
    return {entry.isListed(), entry.isLiveAt(now), !extras(slot).held.empty(),
            entry.missing || entry.expected};
}

size_t EntryTable::bytes() const
{
    return bytes_ + maps_->metadata.bytes();
}

size_t EntryTable::bytesOf(Slot slot) const
{
    const Entry& entry = (*this)[slot];
    return entryOverhead + entry.nameSize_ + entry.valueSize_ + metadata(entry).size();
}

qint64 EntryTable::metadataGrowth(Slot slot, std::string_view metadata) const
{
    const uint32_t old = slot == noSlot ? 0 : (*this)[slot].metadata_;
    const MetadataPool& pool = maps_->metadata;
    return view(pool.text(old)) == metadata ? 0 : qint64(pool.costOf(metadata)) - qint64(pool.refundOf(old));
}

Slot EntryTable::add(std::string_view name, std::string_view value)
{
    if (maps_->occupied == end_) {
        maps_->occupiedBelow = end_;
        grow();
    }
    const Slot from = maps_->occupiedBelow;
    const Slot slot = maps_->vacant[from] ? from : Slot(maps_->vacant.find_next(from));
    maps_->occupiedBelow = slot + 1;
    occupy(slot, name, value);
    return slot;
}

void EntryTable::addAt(Slot slot, std::string_view name, std::string_view value)
{
    if ((slot < end_ && !maps_->vacant[slot]) || name.empty() || name.size() >= 1 << Entry::nameBits ||
        value.size() > limits::documentBytes || find(name) != noSlot)
        ByteReader::fail();
    while (end_ <= slot)
        grow();
    occupy(slot, name, value);
}

void EntryTable::erase(Slot slot)
{
    Entry& entry = (*this)[slot];
    Q_ASSERT(!maps_->vacant[slot] && find(entry.name()) == slot);
    maps_->index.erase(slot, entry.name());
    --maps_->occupied;
    changeExtras(slot, [](Extras& extras) { extras = {}; });
    setMetadata(entry, {});
    bytes_ -= bytesOf(slot);
    releaseText(entry);
    entry = {};
    maps_->vacant[slot] = true;
    maps_->occupiedBelow = std::min(maps_->occupiedBelow, slot);
}

void EntryTable::touch(Slot slot, Revision revision)
{
    Q_ASSERT(revision >= groupTouched_[slot / groupSize]);
    (*this)[slot].touched = groupTouched_[slot / groupSize] = revision;
}

void EntryTable::setValue(Entry& entry, std::string_view value)
{
    if (value.size() == entry.valueSize_)
        std::ranges::copy(value, entry.text_ + entry.nameSize_);
    else
        setText(entry, entry.name(), value);
}

void EntryTable::setMetadata(Entry& entry, std::string_view metadata)
{
    maps_->metadata.release(std::exchange(entry.metadata_, maps_->metadata.acquire(metadata)));
}

void EntryTable::grow()
{
    if (end_ % pageSize == 0) {
        pages_.push_back(std::make_unique<Entry[]>(pageSize));
        groupTouched_.resize(pages_.size() * (pageSize / groupSize));
    }
    maps_->vacant.push_back(true);
    ++end_;
}

void EntryTable::occupy(Slot slot, std::string_view name, std::string_view value)
{
    Q_ASSERT(maps_->vacant[slot] && (*this)[slot].isVacant() && !name.empty());
    setText((*this)[slot], name, value);
    bytes_ += entryOverhead;
    maps_->vacant[slot] = false;
    maps_->index.insert(slot, name);
    ++maps_->occupied;
}

void EntryTable::setText(Entry& entry, std::string_view name, std::string_view value)
{
    char* const text = maps_->texts.allocate(name.size() + value.size());
    std::ranges::copy(value, std::ranges::copy(name, text).out);
    bytes_ += name.size() + value.size();
    bytes_ -= size_t(entry.nameSize_) + entry.valueSize_;
    releaseText(entry);
    entry.text_ = text;
    entry.nameSize_ = uint32_t(name.size());
    entry.valueSize_ = uint32_t(value.size());
}

void EntryTable::releaseText(Entry& entry)
{
    maps_->texts.release(entry.text_, size_t(entry.nameSize_) + entry.valueSize_);
}

Extras& EntryTable::storedExtras(Slot slot) const
{
    return *maps_->extras.at(slot);
}

/// `extras` are the stored ones if the entry has any.
void EntryTable::keepExtras(Slot slot, Extras& extras)
{
    Entry& entry = (*this)[slot];
    const bool areNeeded = !extras.isEmpty();
    bytes_ += extras.bytes();
    extras.request.shrink_to_fit();
    extras.held.shrink_to_fit();
    if (areNeeded && !entry.hasExtras)
        maps_->extras.emplace(slot, std::make_unique<Extras>(std::move(extras)));
    else if (!areNeeded && entry.hasExtras)
        maps_->extras.erase(slot);
    entry.hasExtras = areNeeded;
}

} // namespace regwatch
