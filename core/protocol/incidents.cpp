#include "core/protocol/incidents.h"

#include "core/protocol/history.h"
#include "core/protocol/paging.h"

namespace regwatch {

template <>
struct Schema<Incident> {
    static void fields(auto& field, auto& incident)
    {
        field("id", AsDigits{incident.id});
        field("kind", incident.kind);
        field("branch", incident.branch);
        field("count", incident.count);
        field("total", incident.total);
        field("names", incident.names);
        field("opened", incident.opened);
        field.optional("closed", incident.closed);
        field.optional("acknowledged", incident.acknowledged);
        field.optional("muted", incident.muted);
        field.optional("throw_away", incident.throwAway);
        field.optional("trouble", incident.trouble);
        field.optional("trouble_ms", incident.troubleLength);
        field.optional("subject", incident.subject);
        field.optional("detail", incident.detail);
        field.optional("refusal", incident.refusal);
        field.optional("rule", incident.rule);
        field.optional("value_text", incident.value);
    }
};

template <>
struct Schema<IncidentPage> {
    static void fields(auto& field, auto& page)
    {
        field("incidents", page.incidents);
        field.optional("more", page.more);
    }
};

void writeIncident(JsonWriter& writer, const Incident& incident)
{
    FieldWriter(writer).write(incident);
}

std::string encodeIncidentPage(const IncidentPage& page)
{
    return encodeFields(page);
}

IncidentPage decodeIncidentPage(std::string_view json)
{
    return decodeFields<IncidentPage>(json, "incidents");
}

IncidentId parseIncidentId(std::string_view text)
{
    const QByteArray typed = toBytes(withoutByteOrderMark(text)).trimmed();
    const IncidentId id = typed.mid(typed.startsWith('#') ? 1 : 0).toUInt();
    if (id == 0)
        throw Error(Message::tr("\"%1\" is not the id of an incident").arg(excerpt(text)));
    return id;
}

IncidentQuery parseIncidentQuery(const Query& query, WallTime now)
{
    const Paging paging = parsePaging(query);
    const Period period = parsePeriod(query, now);
    IncidentQuery result{
        .branch = paging.branch, .from = period.from, .to = period.to, .limit = paging.limit};
    const auto read = [&](std::string_view key, auto& target, auto parse) {
        if (const QByteArray text = toBytes(query.value(key).value_or("")).trimmed(); !text.isEmpty())
            target = inField(key, [&] { return parse(view(text)); });
    };
    read("state", result.state, fromName<IncidentQuery::State>);

    read("before", result.before, parseIncidentId);

    return result;
}

std::string encodeIncidentQuery(const IncidentQuery& query)
{
    std::string encoded = encodePaging({.branch = query.branch, .limit = query.limit});
    appendParameter(encoded, "state", nameOf(query.state));
    appendPeriod(encoded, {query.from, query.to});
    if (query.before != 0)
        appendParameter(encoded, "before", std::to_string(query.before));
    return encoded;
}

} // namespace regwatch
