#include "core/store/checkpoint/checkpoint_loader.h"

#include "core/base/bytes.h"
#include "core/registry/codec.h"
#include "core/store/checkpoint/format1.h"

namespace regwatch {

CheckpointLoader::CheckpointLoader(const CheckpointHead& head, std::string_view sealedAnnex)
    : registry_(RegistryCodec::restore(head.registryHeader)),
      annex_(head.hasAnnex ? unseal(sealedAnnex).data : ""), firstBatch_(head.firstBatch),
      nextBatch_(head.endBatch - 1), restored_(head.slotBound)
{
}

void CheckpointLoader::add(std::string_view sealedBatch)
{
    records_.clear();
    const auto [data, isFormat1] = unseal(sealedBatch, nextBatch_--);
    for (ByteReader in(data); !in.atEnd();) {
        const uint64_t slot = in.number();
        if (slot >= restored_.size())
            ByteReader::fail();
        records_.emplace_back(Slot(slot), in.text());
    }
    for (auto newest = records_.rbegin(); newest != records_.rend(); ++newest) {
        const auto& [slot, record] = *newest;
        const bool counts = !restored_[slot] && !record.empty();
        restored_[slot] = true;
        if (counts && isFormat1)
            format1::restoreRecord(registry_, slot, record);
        else if (counts)
            RegistryCodec::restoreRecord(registry_, slot, record);
    }
}

Registry CheckpointLoader::takeRegistry()
{
    if (!annex_.empty())
        format1::restoreAnnex(registry_, annex_);
    return std::move(registry_);
}

} // namespace regwatch
