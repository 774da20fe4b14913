#pragma once

#include "core/registry/entry.h"
#include "core/service/event_chunk.h"

#include <optional>
#include <vector>

// What both stores save.
//
// Records are never updated in place. A checkpoint appends those that changed, packed into numbered batches,
// and the newest record of a slot counts. Saving thus costs what changed, however scattered it is. To let old
// batches go, a "compaction" goes round the slots, a stretch with each checkpoint, and copies the records
// that have not been saved since the compaction began. When it ends, no batch from before it is needed.
namespace regwatch {

struct ServiceOptions;

constexpr int storeFormat = 2;

/// A number of events and their size.
struct EventTotals {
    uint64_t count = 0;
    uint64_t bytes = 0;
};

/// A place in the file store's command log.
struct LogMark {
    uint64_t id = 0;       ///< random, for each run of a server; zero if no log follows
    uint64_t commands = 0; ///< how many come before it
};

/// Says what belongs to the saved state. Writing it is what commits a checkpoint.
struct CheckpointHead {
    struct Compaction {
        uint64_t firstBatch = 0; ///< zero while no compaction runs
        Revision began = 0;
        Slot next = 0;
        uint64_t bytesBefore = 0; ///< of the batches that it will make obsolete
    };

    Moment at;
    Revision revision = 0;
    std::string registryHeader;
    Slot slotBound = 0; ///< above every slot in any batch

    uint64_t firstBatch = 1;
    uint64_t endBatch = 1; ///< one past the last
    uint64_t batchBytes = 0;
    Compaction compaction;

    EventId lastEvent = 0;
    EventTotals eventsSaved;   ///< ever
    EventTotals eventsRetired; ///< chunks that end within this much of all that were ever saved can go,
    WallTime retiredBefore;    ///< and so can chunks whose events are all older than this

    LogMark log;           ///< where the commands that came after it begin
    bool hasAnnex = false; ///< it was read from format 1

    /// Sets the bounds of the events that can go.
    void retireEvents(const ServiceOptions& options, WallTime now);
    std::string encode() const;
    static CheckpointHead decode(std::string_view sealed);
};

/// An event chunk as it is stored, with what a store needs to find it and to retire it.
struct SavedChunk {
    EventId last = 0;
    WallTime newest;
    EventTotals end; ///< of all events saved up to its last
    std::string sealed;

    static SavedChunk encode(const EventChunk& chunk, EventTotals end);
    /// Leaves out what the head has retired of it.
    static EventChunk decode(std::string_view sealed, const CheckpointHead& head);
};

/// One piece of a checkpoint. None of it counts until the slice with the head is saved.
struct CheckpointSlice {
    uint64_t firstBatch = 0; ///< the number of `batches[0]`
    EventId eventsAfter = 0; ///< any later event in the store is left from a checkpoint that was given up
    std::vector<std::string> batches;
    std::vector<SavedChunk> events;

    // In the last slice only.
    std::optional<CheckpointHead> head;
};

using Checksum = uint32_t;
Checksum checksumOf(std::string_view data, uint64_t start);

struct Unsealed {
    std::string_view data;
    bool isFormat1 = false; ///< its checksum starts from another number, so no release misreads the other's
};

/// Appends a checksum. It covers `number` too, so a batch is only valid in its own place.
void seal(std::string& data, uint64_t number = 0);
/// The data without its checksum. Throws an Error if the two do not agree.
Unsealed unseal(std::string_view sealed, uint64_t number = 0);

} // namespace regwatch
