#include "core/store/checkpoint/checkpoint_collector.h"

#include "core/base/bytes.h"
#include "core/base/limits.h"
#include "core/registry/codec.h"
#include "core/service/service.h"

namespace regwatch {
namespace {

constexpr size_t fullBatchBytes = 96 * limits::KiB;
constexpr size_t workBetweenClockReadings = 8 * limits::KiB; // in bytes encoded
constexpr size_t workOfSkipping = 16;
constexpr int mostPassesWithoutRoom = 6;
constexpr size_t copiesOfSlice = 3; // on its way to Redis

bool isWorthCompacting(const CheckpointHead& head, const EntryTable& entries)
{
    return head.batchBytes > entries.bytes() * 5 / 4 + 256 * limits::KiB;
}

} // namespace

CheckpointCollector::CheckpointCollector(const Service& service, CheckpointHead saved,
                                         uint64_t compactionBytes)
    : service_(service), head_(std::move(saved)), compactionBytesLeft_(compactionBytes),
      since_(head_.revision)
{
    if (head_.compaction.firstBatch == 0 && isWorthCompacting(head_, service.registry().entries()))
        head_.compaction = {head_.endBatch, head_.revision, 0, head_.batchBytes};
    // Short runs make too few checkpoints to keep pace.
    if (head_.batchBytes > 3 * service.registry().entries().bytes() + 16 * limits::MiB)
        compactionBytesLeft_ = UINT64_MAX;
}

CheckpointSlice CheckpointCollector::next(Duration budget)
{
    // Each further pass may take slices four times as long, so a checkpoint soon ends under any load.
    sliceEnds_ = QDeadlineTimer(budget * (1 << 2 * std::clamp(passes_ - 1, 0, 10)), Qt::PreciseTimer);
    slice_ = {head_.endBatch, head_.lastEvent};
    sliceWork_ = 0;
    sliceWorkWithRoom_ = limits::MiB;
    for (bool inTime = continueCompaction(); inTime && !slice_.head;) {
        const bool wholePass = !pass_;
        if (wholePass)
            beginPass();
        inTime = continueEvents() && continueRecords();
        if (inTime && wholePass)
            finish();
    }
    closeBatch();
    return std::move(slice_);
}

CheckpointSlice CheckpointCollector::take(const std::vector<EventChunk>& chunks)
{
    slice_ = {head_.endBatch, head_.lastEvent};
    for (const EventChunk& chunk : chunks)
        add(chunk);
    return std::move(slice_);
}

void CheckpointCollector::beginPass()
{
    pass_ = {service_.registry().revisions().current(), service_.events().last()};
    ++passes_;
}

bool CheckpointCollector::continueCompaction()
{
    CheckpointHead::Compaction& compaction = head_.compaction;
    if (compaction.firstBatch == 0)
        return true;
    const EntryTable& entries = service_.registry().entries();
    // Loading marks every entry as touched, which does not make its record any newer.
    const Revision savedAfter = std::max(compaction.began, service_.registry().restoredRevision());
    while (compaction.next < entries.end()) {
        if (compactionBytesLeft_ == 0)
            return true;
        const Slot slot = compaction.next++;
        const size_t bytes = entries[slot].isVacant() || entries[slot].touched > savedAfter ? 0 : add(slot);
        compactionBytesLeft_ -= std::min<uint64_t>(compactionBytesLeft_, bytes);
        if (mustEndSlice(bytes + workOfSkipping))
            return false;
    }
    head_.firstBatch = compaction.firstBatch;
    head_.batchBytes -= compaction.bytesBefore;
    compaction = {};
    return true;
}

bool CheckpointCollector::continueEvents()
{
    const auto& chunks = service_.events().chunks();
    for (auto next = std::ranges::upper_bound(chunks, head_.lastEvent, {}, &EventChunk::last);
         next != chunks.end() && head_.lastEvent < pass_->lastEvent; ++next) {
        if (mustEndSlice(add(*next)))
            return false;
    }
    return true;
}

bool CheckpointCollector::continueRecords()
{
    const EntryTable& entries = service_.registry().entries();
    for (Slot slot = 0; (slot = entries.nextTouched(pass_->next, since_)) < entries.end();) {
        const size_t bytes = add(slot);
        changedBytes_ += bytes;
        pass_->next = slot + 1;
        if (mustEndSlice(bytes))
            return false;
    }
    since_ = pass_->began;
    pass_.reset();
    return true;
}

size_t CheckpointCollector::add(Slot slot)
{
    record_.clear();
    const Entry& entry = service_.registry().entries()[slot];
    const bool isLeftOut =
        !withSecrets_ && entry.isDocument() && entry.name().substr(1).starts_with(Registry::secretPrefix);
    if (!entry.isVacant() && !isLeftOut)
        RegistryCodec::appendRecord(service_.registry(), slot, record_);
    if (batch_.empty())
        batch_.reserve(fullBatchBytes + limits::KiB);
    const size_t before = batch_.size();
    ByteWriter out(batch_);
    out.number(slot);
    out.text(record_);
    const size_t bytes = batch_.size() - before;
    if (batch_.size() >= fullBatchBytes)
        closeBatch();
    return bytes;
}

size_t CheckpointCollector::add(const EventChunk& chunk)
{
    const EventChunk rest = chunk.after(head_.lastEvent);
    EventTotals& saved = head_.eventsSaved;
    saved = {saved.count + rest.count(), saved.bytes + rest.data.size()};
    slice_.events.push_back(SavedChunk::encode(rest, saved));
    head_.lastEvent = rest.last;
    return rest.data.size();
}

void CheckpointCollector::closeBatch()
{
    if (batch_.empty())
        return;
    seal(batch_, head_.endBatch++);
    head_.batchBytes += batch_.size();
    slice_.batches.push_back(std::exchange(batch_, {}));
}

bool CheckpointCollector::mustEndSlice(size_t work)
{
    workSinceClock_ += work;
    if (workSinceClock_ < workBetweenClockReadings)
        return false;
    sliceWork_ += std::exchange(workSinceClock_, 0);
    if (sliceWork_ > 2 * sliceWorkWithRoom_) {
        if (!Headroom::canAllocate(2 * copiesOfSlice * sliceWork_)) {
            // With slices that cannot grow, it would chase busy writers for ever.
            if (passes_ > mostPassesWithoutRoom)
                throw std::bad_alloc();
            return true;
        }
        sliceWorkWithRoom_ = sliceWork_;
    }
    return sliceEnds_.hasExpired();
}

void CheckpointCollector::finish()
{
    closeBatch();
    const Registry& registry = service_.registry();

    head_.at = service_.now();
    head_.revision = registry.revisions().current();
    head_.registryHeader = RegistryCodec::header(registry);
    head_.slotBound = std::max(head_.slotBound, registry.entries().end());
    head_.lastEvent = service_.events().last();
    head_.retireEvents(service_.options(), head_.at.wall);
    head_.hasAnnex = false;
    slice_.head = head_;
}

} // namespace regwatch
