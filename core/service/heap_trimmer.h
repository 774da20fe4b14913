#pragma once

#include "core/registry/command.h"

namespace regwatch {

/// Gives memory back to the system a little after a burst of work, once its events and checkpoints have been
/// freed. Left alone, the allocator keeps them: a quarter as much again as the registers that were created.
class HeapTrimmer {
public:
    void count(const Command& command);
    void count(size_t bytes) { thisSecond_ += bytes; }
    /// To be called once a second.
    void tick();

private:
    size_t thisSecond_ = 0;
    size_t busiestSecond_ = 0;
    int calmSeconds_ = 0;
};

} // namespace regwatch
