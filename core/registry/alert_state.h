#pragma once

#include "core/base/mutes.h"
#include "core/registry/entry.h"

namespace regwatch {

/// What alerts keep beside the registers, to have it stored and shared along with them.
struct AlertState {
    using Notes = std::map<std::string, std::string, std::less<>>;

    Mutes mutes;
    Notes notes;
    Revision touched = 0;
    /// Grows whenever an alert may have something new to say. It is not stored: only a difference counts.
    uint64_t changes = 0;
};

} // namespace regwatch
