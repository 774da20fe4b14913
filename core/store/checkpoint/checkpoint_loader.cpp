#include "core/store/checkpoint/checkpoint_loader.h"

#include "core/base/bytes.h"
#include "core/registry/codec.h"

namespace regwatch {

CheckpointLoader::CheckpointLoader(const CheckpointHead& head)
    : registry_(RegistryCodec::restore(head.registryHeader)), firstBatch_(head.firstBatch),
      nextBatch_(head.endBatch - 1), restored_(head.slotBound)
{
}

void CheckpointLoader::add(std::string_view sealedBatch)
{
    records_.clear();
    for (ByteReader in(unseal(sealedBatch, nextBatch_--)); !in.atEnd();) {
        const uint64_t slot = in.number();
        if (slot >= restored_.size())
            ByteReader::fail();
        records_.emplace_back(Slot(slot), in.text());
    }
    for (auto newest = records_.rbegin(); newest != records_.rend(); ++newest) {
        const auto& [slot, record] = *newest;
        if (!restored_[slot] && !record.empty())
            RegistryCodec::restoreRecord(registry_, slot, record);
        restored_[slot] = true;
    }
}

} // namespace regwatch
