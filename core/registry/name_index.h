#pragma once

#include "core/registry/entry_table.h"

#include <boost/unordered/unordered_flat_set.hpp>

namespace regwatch {

/// The index holds slots, not names. With the hash beside each, it can grow without visiting the entries.
struct IndexedSlot {
    Slot slot;
    uint32_t hash;
};

struct NameToFind {
    const EntryTable& table;
    std::string_view name;
    uint32_t hash;
};

struct IndexHash {
    using is_transparent = void;
    size_t operator()(const auto& key) const { return key.hash; }
};

struct IndexEquality {
    using is_transparent = void;
    bool operator()(const IndexedSlot& a, const IndexedSlot& b) const { return a.slot == b.slot; }
    bool operator()(const NameToFind& wanted, const IndexedSlot& indexed) const
    {
        return wanted.hash == indexed.hash && wanted.table[indexed.slot].name() == wanted.name;
    }
};

using NameIndex = boost::unordered_flat_set<IndexedSlot, IndexHash, IndexEquality>;

} // namespace regwatch
