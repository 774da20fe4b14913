#include "core/service/event_chunk.h"

#include "core/base/bytes.h"
#include "core/base/text.h"

namespace regwatch {
namespace {

EventView decodeEvent(ByteReader& in, EventId id)
{
    return {id,
            in.choice(EventType::Unmuted),
            in.choice(Cause::Timeout),
            in.wallTime(),
            in.text(),
            in.text(),
            in.text(),
            in.duration()};
}

} // namespace

Event EventView::toEvent() const
{
    return {id, type, cause, time, toBytes(name), toBytes(value), toBytes(metadata), length};
}

void EventChunk::append(const Event& event)
{
    ByteWriter out(data);
    out.number(uint64_t(event.type));
    out.number(uint64_t(event.cause));
    out.time(event.time);
    out.text(view(event.name));
    out.text(view(event.value));
    out.text(view(event.metadata));
    out.duration(event.length);
    last = event.id;
}

EventChunk EventChunk::after(EventId id) const
{
    if (id < first)
        return *this;
    ByteReader in(data);
    for (EventId skipped = first; skipped <= id; ++skipped)
        decodeEvent(in, skipped);
    return {id, id + 1, last, newest, std::string(in.rest())};
}

EventChunk::Bookmark EventChunk::visit(Bookmark from,
                                       const std::function<bool(const EventView&)>& visit) const
{
    if (from.chunk != first || from.next > last)
        from = {first, first, 0};
    ByteReader in(std::string_view(data).substr(from.offset));
    EventId id = from.next;
    for (bool wanted = true; wanted && id <= last; ++id)
        wanted = visit(decodeEvent(in, id));
    return {first, id, data.size() - in.rest().size()};
}

} // namespace regwatch
