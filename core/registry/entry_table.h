#pragma once

#include "core/registry/entry.h"

#include <memory>
#include <vector>

namespace regwatch {

/// Holds the entries, finds them by name, and knows which changed since any revision. It has no rules.
///
/// Entries never move, so a long reader can go through the slots a slice at a time while writes go on.
class EntryTable {
public:
    /// What an entry costs beyond its texts, as counted against the memory limit.
    static constexpr size_t entryOverhead = 128;

    EntryTable();
    EntryTable(EntryTable&&) noexcept;
    EntryTable& operator=(EntryTable&&) noexcept;
    ~EntryTable();

    /// One past the highest slot ever used.
    Slot end() const { return end_; }
    const Entry& operator[](Slot slot) const
    {
        Q_ASSERT(slot < end_);
        return pages_[slot / pageSize][slot % pageSize];
    }
    Entry& operator[](Slot slot) { return const_cast<Entry&>(std::as_const(*this)[slot]); }
    Slot find(std::string_view name) const;

    /// The first slot from `from` on that was touched after `revision`, or end(). This one scan serves the
    /// stores and every window: none of them needs a queue, and repeated changes coalesce by themselves.
    Slot nextTouched(Slot from, Revision revision) const;

    const QByteArray& metadata(const Entry& entry) const;
    /// Empty ones if the entry has none.
    const Extras& extras(Slot slot) const { return (*this)[slot].hasExtras ? storedExtras(slot) : noExtras; }
    /// What consumers see of a live entry.
    std::string_view shownValue(Slot slot, Time now) const;

    Standing standing(Slot slot, Time now) const;
    /// When its provider last wrote it, or was otherwise known to be alive.
    Time lastHeard(Slot slot) const { return std::max((*this)[slot].updated, extras(slot).knownAlive); }
    /// The deadline that a missing entry missed, or that an expected one has.
    Time silentSince(Slot slot) const
    {
        return (*this)[slot].expected ? extras(slot).expectedBy
                                      : std::min((*this)[slot].deadline, extras(slot).missedDeadline);
    }

    /// An estimate of the memory in use, which is the same on every server.
    size_t bytes() const;
    size_t bytesOf(Slot slot) const;
    /// How bytes() would change if the entry, which may be noSlot, were given this metadata.
    qint64 metadataGrowth(Slot slot, std::string_view metadata) const;

    /// Takes the lowest vacant slot, so that equal registries choose alike.
    Slot add(std::string_view name, std::string_view value);
    /// For loading, in any order. Throws an Error if the slot or the name is taken.
    void addAt(Slot slot, std::string_view name, std::string_view value);
    void erase(Slot slot);
    void touch(Slot slot, Revision revision);
    void setValue(Entry& entry, std::string_view value);
    void setMetadata(Entry& entry, std::string_view metadata);

    /// Calls `change(Extras&)`, and drops the extras if that leaves them empty.
    template <typename Change>
    void changeExtras(Slot slot, Change&& change)
    {
        Extras fresh;
        Extras& extras = (*this)[slot].hasExtras ? storedExtras(slot) : fresh;
        bytes_ -= extras.bytes();
        change(extras);
        keepExtras(slot, extras);
    }

private:
    static constexpr Slot pageSize = 4096;
    static constexpr Slot groupSize = 64;
    static const Extras noExtras;

    struct Maps; // keeps Boost out of this header

    void grow();
    void occupy(Slot slot, std::string_view name, std::string_view value);
    void setText(Entry& entry, std::string_view name, std::string_view value);
    void releaseText(Entry& entry);
    Extras& storedExtras(Slot slot) const;
    void keepExtras(Slot slot, Extras& extras);

    std::vector<std::unique_ptr<Entry[]>> pages_;
    std::vector<Revision> groupTouched_; ///< the latest `touched` of each group of slots
    std::unique_ptr<Maps> maps_;
    Slot end_ = 0;
    size_t bytes_ = 0;
};

} // namespace regwatch
