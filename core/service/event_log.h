#pragma once

#include "core/base/limits.h"
#include "core/service/event_chunk.h"

#include <deque>
#include <optional>

namespace regwatch {

/// How many events are kept. Whichever bound is reached first applies.
struct Retention {
    Duration age = 7 * 24h;
    uint64_t count = 1'000'000;
};

/// The newest events, in memory. Older ones are with the store, if it saves any.
class EventLog {
public:
    const std::deque<EventChunk>& chunks() const { return chunks_; }
    EventId last() const { return last_; }

    /// `burstBytes` is how much may happen at once: all that is stored can expire in the same instant.
    void append(const Event& event, WallTime now, size_t burstBytes);
    /// For a store that saves no events: keeps their memory in proportion to the limit on stored data.
    void limitTo(size_t bytes);
    /// Forgets all; `last` is the event that the next one follows.
    void restart(EventId last);
    /// Drops what is past its retention, and what is saved and old enough for few listeners to want it.
    void trim(const Retention& retention, WallTime now, std::optional<EventId> lastSaved);

private:
    void dropOldestChunk();

    std::deque<EventChunk> chunks_;
    EventId last_ = 0;
    WallTime chunkOpened_;
    uint64_t count_ = 0;
    size_t bytes_ = 0;
    size_t mostBytes_ = 256 * limits::MiB; ///< even while the store cannot save them
};

} // namespace regwatch
