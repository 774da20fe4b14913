#pragma once

#include "core/registry/registry.h"

namespace regwatch {

/// Makes sure that the system has the memory for a command before it is submitted, since a command cannot be
/// undone halfway. What is kept free beyond that is for expiries, replies and the store.
class Headroom {
public:
    bool allows(const Command& command, const Registry& registry);
    /// For other work than a command.
    static bool hasRoomFor(size_t bytes);
    /// For the store, which may use what is kept free.
    static bool canAllocate(size_t bytes);
    /// Whether the system is close to refusing even small commands.
    static bool isLow(const Registry& registry);
    /// To be called once a second, since other things take memory too.
    void forget() { granted_ = 0; }

    /// To be called before the first thread starts. Under `ulimit -v`, a thread's own heap grows 64 MiB at a
    /// time, and when it cannot, takes a whole page for each small object.
    static void prepareProcess();

private:
    size_t granted_ = 0; ///< for small commands, so that the system is not asked for each
};

} // namespace regwatch
