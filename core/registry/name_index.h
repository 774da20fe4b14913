#pragma once

#include "core/registry/entry_table.h"

#include <boost/unordered/unordered_flat_set.hpp>

namespace regwatch {

/// Finds an entry's slot by its name. It holds only slots, and reads the names in the table.
///
/// To grow, a hash table must visit all its entries. So this one is cut into many, and none holds up the
/// server for long.
class NameIndex {
public:
    /// `table` is where the owner keeps the table's address, which a move changes.
    explicit NameIndex(const EntryTable* const& table) : shards_(shardCount, Shard(0, {&table}, {&table})) {}

    Slot find(std::string_view name) const
    {
        const HashedName wanted{name, hashText(name)};
        const Shard& shard = shards_[shardOf(wanted.hash)];
        const auto found = shard.find(wanted);
        return found == shard.end() ? noSlot : *found;
    }
    // The entry must have its name during both.
    void insert(Slot slot, std::string_view name) { shards_[shardOf(hashText(name))].insert(slot); }
    void erase(Slot slot, std::string_view name) { shards_[shardOf(hashText(name))].erase(slot); }

private:
    static constexpr size_t shardCount = 256;

    /// The first shards get twice as many names as the last. So they double at different times, and the
    /// memory follows the number of names instead of jumping.
    static size_t shardOf(size_t hash)
    {
        const double even = double(uint16_t(hash)) / (UINT16_MAX + 1);
        return size_t(shardCount * (2 * even + even * even) / 3);
    }

    struct HashedName {
        std::string_view name;
        size_t hash;
    };
    /// Both the hash and the equality.
    struct ByName {
        using is_transparent = void;
        const EntryTable* const* table;

        size_t operator()(Slot slot) const { return hashText((**table)[slot].name()); }
        size_t operator()(const HashedName& wanted) const { return wanted.hash; }
        bool operator()(Slot a, Slot b) const { return a == b; }
        bool operator()(const HashedName& wanted, Slot slot) const
        {
            return (**table)[slot].name() == wanted.name;
        }
    };
    using Shard = boost::unordered_flat_set<Slot, ByName, ByName>;

    std::vector<Shard> shards_;
};

} // namespace regwatch
