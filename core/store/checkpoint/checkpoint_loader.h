#pragma once

#include "core/registry/registry.h"
#include "core/store/checkpoint/checkpoint.h"

namespace regwatch {

/// Rebuilds a registry from a checkpoint. It asks for the newest batch first, so it holds one at a time and
/// restores each slot once. Everything here throws an Error for damaged data.
class CheckpointLoader {
public:
    /// The annex counts only if the head has one.
    explicit CheckpointLoader(const CheckpointHead& head, std::string_view sealedAnnex = {});

    uint64_t batchesLeft() const { return nextBatch_ + 1 - firstBatch_; }
    /// The number of the batch that add() expects.
    uint64_t nextBatch() const { return nextBatch_; }
    void add(std::string_view sealedBatch);

    Registry takeRegistry();

private:
    Registry registry_;
    std::string annex_;
    uint64_t firstBatch_;
    uint64_t nextBatch_;
    std::vector<bool> restored_;
    std::vector<std::pair<Slot, std::string_view>> records_;
};

} // namespace regwatch
