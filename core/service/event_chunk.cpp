#include "core/service/event_chunk.h"

#include "core/base/tagged.h"
#include "core/base/text.h"

namespace regwatch {
/// For Event and EventView alike.
struct StoredEvent {
    static void fields(auto& field, auto& event)
    {
        field(1, event.type);
        field(2, event.cause);
        field(3, event.time);
        field(4, event.name);
        field(5, event.value);
        field(6, event.metadata);
        field(7, event.length);
        field(8, event.blind);
        field(9, event.by);
        field(10, event.note);
    }
};
template <>
struct Stored<Event> : StoredEvent {};
template <>
struct Stored<EventView> : StoredEvent {};

namespace {

EventView decodeEvent(ByteReader& in, EventId id)
{
    auto event = TaggedReader::readSized<EventView>(in);
    event.id = id;
    return event;
}

} // namespace

Event EventView::toEvent() const
{
    return {id,     type,  cause,       time,         toBytes(name), toBytes(value), toBytes(metadata),
            length, blind, toBytes(by), toBytes(note)};
}

void EventChunk::append(const Event& event)
{
    TaggedWriter(data).writeSized(event);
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
