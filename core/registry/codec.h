#pragma once

#include "core/registry/registry.h"

namespace regwatch {

/// The stored form of a registry: a header, and a record for each entry. A store writes the records that
/// EntryTable::nextTouched() finds.
struct RegistryCodec {
    struct Header {
        Revisions revisions;
        Policy policy;
        Time time;
        Revision lastShown = 0;
        Revision lastShownOfVacant = 0;
        std::vector<BlindSpot> blindSpots;
    };
    /// Its views point into the registry, or into the stored bytes.
    struct Record {
        std::string_view name;
        std::string_view value;
        std::string_view metadata;
        EntryFacts entry;
        Extras extras;
    };

    static std::string header(const Registry& registry);
    static void appendRecord(const Registry& registry, Slot slot, std::string& out);

    /// A registry without entries yet. This and restoreRecord() throw an Error for damaged data.
    static Registry restore(std::string_view header);
    static void restoreRecord(Registry& registry, Slot slot, std::string_view record);
    // For a migration, which decodes them itself.
    static Registry restore(const Header& header);
    static void restoreRecord(Registry& registry, Slot slot, const Record& record);
};

} // namespace regwatch
