#include "core/protocol/events.h"

#include "core/base/names.h"
#include "core/protocol/fields.h"
#include "core/protocol/paging.h"

namespace regwatch {

template <>
struct Schema<EventType> {
    static constexpr std::array<std::string_view, 11> names{"created",   "expired", "withdrawn", "removed",
                                                            "set",       "held",    "released",  "requested",
                                                            "dismissed", "muted",   "unmuted"};
    static_assert(names.size() == size_t(EventType::Unmuted) + 1);
};

template <>
struct Schema<Event> {
    static void fields(auto& field, auto& event)
    {
        field("id", AsDigits{event.id});
        field("type", event.type);
        field("time", event.time);
        field("name", event.name);
        field.optional("value", AsJson{event.value});
        field.optional("metadata", AsJson{event.metadata});
        field.optional("cause", event.cause);
        field.optional("for_ms", event.length);
    }
};

template <>
struct Schema<EventPage> {
    static void fields(auto& field, auto& page)
    {
        field("events", page.events);
        field("cursor", page.cursor);
        field("gap", page.gap);
    }
};

std::string_view eventTypeName(EventType type)
{
    return nameOf(type);
}

EventType parseEventType(std::string_view name)
{
    return fromName<EventType>(name);
}

std::string_view causeName(Cause cause)
{
    return nameOf(cause);
}

void writeEvent(JsonWriter& writer, const Event& event)
{
    FieldWriter(writer).write(event);
}

std::string encodeEventPage(const EventPage& page)
{
    return encodeFields(page);
}

EventPage decodeEventPage(std::string_view json)
{
    return decodeFields<EventPage>(json, "cursor");
}

EventQuery parseEventQuery(const Query& query)
{
    const Paging paging = parsePaging(query);
    EventQuery result{
        .since = paging.since, .wait = paging.wait, .branch = paging.branch, .limit = paging.limit};
    for (const std::string& name : query.list("type")) {
        const EventType type = inField("type", [&] { return parseEventType(name); });
        if (!result.types.contains(type))
            result.types += type;
    }
    if (const std::string_view name = query.value("name").value_or(""); !name.empty()) {
        checkName(name);
        result.name = toBytes(name);
    }
    if (const std::string_view newest = query.value("newest").value_or(""); !newest.empty()) {
        constexpr std::array<std::string_view, 2> choices{"false", "true"};
        result.newest =
            inField("newest", [&] { return findName(newest, choices.data(), choices.size()); }) == 1;
    }
    return result;
}

std::string encodeEventQuery(const EventQuery& query)
{
    std::string encoded = encodePaging({query.since, query.wait, query.branch, query.limit});
    for (const EventType type : query.types)
        appendParameter(encoded, "type", nameOf(type));
    if (!query.name.isEmpty())
        appendParameter(encoded, "name", view(query.name));
    if (query.newest)
        appendParameter(encoded, "newest", "true");
    return encoded;
}

} // namespace regwatch
