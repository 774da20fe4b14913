#pragma once

#include "core/registry/registry.h"

namespace regwatch {

/// The stored form of a registry: a header, the alert state, and a record for each entry. A store writes the
/// records that EntryTable::nextTouched() finds.
struct RegistryCodec {
    static std::string header(const Registry& registry);
    static std::string alertState(const Registry& registry);
    static void appendRecord(const Registry& registry, Slot slot, std::string& out);

    /// A registry without entries yet. This and restoreRecord() throw an Error for damaged data.
    static Registry restore(std::string_view header, std::string_view alertState);
    static void restoreRecord(Registry& registry, Slot slot, std::string_view record);
};

} // namespace regwatch
