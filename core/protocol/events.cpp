#include "core/protocol/events.h"

#include "core/base/names.h"
#include "core/protocol/fields.h"
#include "core/protocol/history.h"
#include "core/protocol/paging.h"

namespace regwatch {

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
        field.optional("blind", event.blind);
        field.optional("by", event.by);
        field.optional("note", event.note);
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
        const EventType type = inField("type", [&] { return fromName<EventType>(name); });
        if (!result.types.contains(type))
            result.types += type;
    }
    if (const std::string_view name = query.value("name").value_or(""); !name.empty()) {
        checkName(name);
        result.name = toBytes(name);
    }
    const Period period = parsePeriod(query, wallNow());
    result.from = period.from;
    result.to = period.to;
    result.newest = isOn(query, "newest");
    result.byOperator = isOn(query, "by_operator");
    result.search = toString(query.value("search").value_or(""));
    if (const QByteArray before = toBytes(query.value("before").value_or("")).trimmed(); !before.isEmpty()) {
        result.before = before.toULongLong();
        result.newest = true;
        if (result.before == 0)
            throw Error(Message::tr("\"before\" must be the id of an event"));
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
    appendPeriod(encoded, {query.from, query.to});
    if (query.before != 0)
        appendParameter(encoded, "before", std::to_string(query.before));
    if (!query.search.isEmpty())
        appendParameter(encoded, "search", query.search.toStdString());
    if (query.byOperator)
        appendParameter(encoded, "by_operator", "true");
    return encoded;
}

} // namespace regwatch
