#include "core/service/event_log.h"

#include "core/base/limits.h"

#include <algorithm>

namespace regwatch {
namespace {

constexpr size_t chunkBytes = 64 * limits::KiB;
constexpr Duration chunkSpan = 1min; // how far retention by age can be off
constexpr Duration burstKept = 1min; // beyond the limit, for the listeners and the store to catch up
constexpr size_t savedBytesKept = 512 * limits::KiB;
constexpr Duration savedAgeKept = 2s;

} // namespace

void EventLog::append(const Event& event, WallTime now, size_t burstBytes)
{
    Q_ASSERT(event.id > last_);
    if (chunks_.empty() || event.id != last_ + 1 || chunks_.back().data.size() >= chunkBytes ||
        now >= chunkOpened_ + chunkSpan) {
        if (!chunks_.empty())
            chunks_.back().data.shrink_to_fit();
        chunks_.push_back({last_, event.id});
        chunkOpened_ = now;
    }
    EventChunk& chunk = chunks_.back();
    bytes_ -= chunk.data.size();
    chunk.append(event);
    chunk.newest = now;
    bytes_ += chunk.data.size();
    last_ = event.id;
    ++count_;
    while (bytes_ > mostBytes_ + burstBytes)
        dropOldestChunk();
}

void EventLog::restart(EventId last)
{
    chunks_.clear();
    count_ = bytes_ = 0;
    last_ = last;
}

void EventLog::limitTo(size_t bytes)
{
    mostBytes_ = std::clamp(bytes, 4 * limits::MiB, mostBytes_);
}

void EventLog::trim(const Retention& retention, WallTime now, std::optional<EventId> lastSaved)
{
    while (!chunks_.empty()) {
        EventChunk& oldest = chunks_.front();
        const uint64_t excess = count_ - std::min(count_, retention.count);
        const bool leftToStore = lastSaved && oldest.last <= *lastSaved && bytes_ > savedBytesKept &&
                                 oldest.newest + savedAgeKept < now;
        const bool tooLarge = bytes_ > mostBytes_ && oldest.newest + burstKept < now;
        if (leftToStore || tooLarge || excess >= oldest.count() || oldest.newest + retention.age < now) {
            dropOldestChunk();
            continue;
        }
        if (excess > 0) {
            bytes_ -= oldest.data.size();
            oldest = oldest.after(oldest.first + excess - 1);
            bytes_ += oldest.data.size();
            count_ -= excess;
        }
        return;
    }
}

void EventLog::dropOldestChunk()
{
    count_ -= chunks_.front().count();
    bytes_ -= chunks_.front().data.size();
    chunks_.pop_front();
    Q_ASSERT(!chunks_.empty() || (count_ == 0 && bytes_ == 0));
}

} // namespace regwatch
