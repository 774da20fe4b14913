#pragma once

#include "core/store/checkpoint/checkpoint.h"

#include <QDeadlineTimer>

namespace regwatch {

class Service;

/// Gathers one checkpoint from a registry that goes on changing, a slice at a time.
///
/// It passes over the events and slots again and again, taking what is new since the pass before began.
/// Once a pass fits into a single slice nothing can have changed behind it, so records, events and head are
/// all of that one instant.
class CheckpointCollector {
public:
    static constexpr Duration sliceBudget = 3ms;

    /// Collects what has changed since `saved`, and copies about `compactionBytes` of older records for the
    /// compaction.
    CheckpointCollector(const Service& service, CheckpointHead saved, uint64_t compactionBytes);

    /// Works for about `budget`, or longer if writers outrun it. The last slice is the one with a head.
    CheckpointSlice next(Duration budget);

    /// A slice of events that follow lastEvent() but are no longer in memory.
    CheckpointSlice take(const std::vector<EventChunk>& chunks);
    EventId lastEvent() const { return head_.lastEvent; }
    void leaveOutSecrets() { withSecrets_ = false; }

    /// The size of the changed records collected so far.
    uint64_t changedBytes() const { return changedBytes_; }

private:
    void beginPass();
    /// These return false if the slice had to end first.
    bool continueCompaction();
    bool continueEvents();
    bool continueRecords();

    size_t add(Slot slot);
    size_t add(const EventChunk& chunk);
    void closeBatch();
    /// Whether its time is up, or the system has no memory for one of twice the size.
    bool mustEndSlice(size_t work);
    void finish();

    const Service& service_;
    CheckpointHead head_; ///< the saved one at first, the new one in the end
    uint64_t compactionBytesLeft_;
    uint64_t changedBytes_ = 0;
    bool withSecrets_ = true;

    struct Pass {
        Revision began = 0;
        EventId lastEvent = 0;
        Slot next = 0;
    };
    std::optional<Pass> pass_;
    int passes_ = 0;
    Revision since_; ///< when the last whole pass began

    CheckpointSlice slice_;
    std::string batch_;
    std::string record_;
    QDeadlineTimer sliceEnds_;
    size_t workSinceClock_ = 0;
    size_t sliceWork_ = 0;
    size_t sliceWorkWithRoom_ = 0; ///< when the system was last asked
};

} // namespace regwatch
