#pragma once

#include "core/base/event.h"

#include <functional>
#include <string>
#include <string_view>

namespace regwatch {

/// An event inside a chunk. Filters look at these, and copy only what they keep.
struct EventView {
    EventId id;
    EventType type;
    Cause cause;
    WallTime time;
    std::string_view name;
    std::string_view value;
    std::string_view metadata;
    Duration length;
    bool blind;
    std::string_view by;
    std::string_view note;

    Event toEvent() const;
};

/// Events with consecutive ids, encoded as they are stored.
struct EventChunk {
    EventId previous = 0; ///< the event before `first`; ids jump at restarts, so only this shows a loss
    EventId first = 0;
    EventId last = 0;
    WallTime newest; ///< when its last event was recorded, which retention goes by
    std::string data;

    uint64_t count() const { return last - first + 1; }

    void append(const Event& event);
    /// The part after `id`, which must be below `last`.
    EventChunk after(EventId id) const;

    /// Where a reader left off, so that a listener at the end of the feed decodes only what is new.
    struct Bookmark {
        EventId chunk = 0; ///< its first id
        EventId next = 0;
        size_t offset = 0;
    };
    /// Calls `visit` for each event until it returns false: from the bookmark on if that is in this chunk.
    /// Throws an Error if the data is damaged.
    Bookmark visit(Bookmark from, const std::function<bool(const EventView&)>& visit) const;
};

} // namespace regwatch
