#include "core/protocol/history.h"

#include "core/base/names.h"
#include "core/protocol/fields.h"
#include "core/protocol/paging.h"
#include "core/text/timestamp.h"

namespace regwatch {

template <>
struct Schema<Period> {
    static void fields(auto& field, auto& period)
    {
        field("from", period.from);
        field("to", period.to);
    }
};

template <>
struct Schema<ValueSample> {
    static void fields(auto& field, auto& sample)
    {
        field("time", sample.time);
        field("value", AsJson{sample.value});
        field.optional("held", sample.held);
    }
};

template <>
struct Schema<Outage> {
    static void fields(auto& field, auto& outage)
    {
        Schema<Period>::fields(field, outage);
        field.optional("ongoing", outage.ongoing);
        field.optional("blind", outage.blind);
        field.optional("muted", outage.muted);
    }
};

template <>
struct Schema<RegisterHistory> {
    static void fields(auto& field, auto& history)
    {
        field("samples", history.samples);
        field.optional("before", history.before);
        field.optional("next", history.next);
        Schema<Period>::fields(field, history.period);
        field.optional("fields", history.fields);
        field.optional("held", history.held);
        field.optional("gaps", history.gaps);
        field("outages", history.outages);
        field.optional("blind_spots", history.blindSpots);
        field.optional("mutes", history.mutes);
        field.optional("thinned", history.thinned);
        field.optional("cut", history.cut);
    }
};

template <>
struct Schema<Uptime> {
    static void fields(auto& field, auto& time)
    {
        field("up_seconds", time.up);
        field("down_seconds", time.down);
        field("blind_seconds", time.blind);
        field("muted_seconds", time.muted);
    }
};

template <>
struct Schema<BranchAvailability> {
    static void fields(auto& field, auto& branch)
    {
        field("branch", branch.branch);
        field.optional("leaf", branch.leaf);
        if constexpr (requires { field.write(true); }) { // a reader has it from the seconds
            const auto share = branch.time.availability();
            const QByteArray json = share ? QByteArray::number(*share, 'g', 12) : "null";
            field("availability", AsJson{json});
        }
        field("registers", branch.registers);
        field("outages", branch.outages);
        Schema<Uptime>::fields(field, branch.time);
        field.optional("strip", branch.strip);
    }
};

template <>
struct Schema<Availability> {
    static void fields(auto& field, auto& availability)
    {
        Schema<BranchAvailability>::fields(field, availability.total);
        Schema<Period>::fields(field, availability.period);
        field("branches", availability.children);
        field.optional("more", availability.more);
    }
};

namespace {

/// Zero if it is absent.
int wholeParameter(const Query& query, std::string_view key)
{
    const QByteArray text = toBytes(query.value(key).value_or("")).trimmed();
    bool isNumber = false;
    const int number = text.toInt(&isNumber);
    if (!text.isEmpty() && (!isNumber || number < 0))
        throw Error(Message::tr("%1: \"%2\" is not a whole number").arg(toString(key), excerpt(view(text))));
    return number;
}

} // namespace

Period parsePeriod(const Query& query, WallTime now)
{
    const auto read = [&](std::string_view key, WallTime absent) {
        const QByteArray text = toBytes(query.value(key).value_or("")).trimmed();
        return text.isEmpty() ? absent : inField(key, [&] { return parseTypedTime(view(text), now); });
    };
    const Period period{read("from", WallTime()), read("to", WallTime::max())};
    if (period.from > period.to)
        throw Error(Message::tr("\"from\" is later than \"to\""));
    return period;
}

void appendPeriod(std::string& query, const Period& period)
{
    if (period.from != WallTime())
        appendParameter(query, "from", formatTimestamp(period.from));
    if (period.to != WallTime::max())
        appendParameter(query, "to", formatTimestamp(period.to));
}

HistoryQuery parseHistoryQuery(const Query& query, WallTime now)
{
    const std::string_view name = query.value("name").value_or("");
    inField("name", [&] { checkName(name); });
    return {toBytes(name), toBytes(query.value("field").value_or("")), parsePeriod(query, now),
            wholeParameter(query, "points")};
}

std::string encodeHistoryQuery(const HistoryQuery& query)
{
    std::string encoded;
    appendParameter(encoded, "name", view(query.name));
    appendParameter(encoded, "field", view(query.field));
    appendParameter(encoded, "points", std::to_string(query.points));
    appendPeriod(encoded, query.period);
    return encoded;
}

void writeValueSample(JsonWriter& writer, const ValueSample& sample)
{
    FieldWriter(writer).write(sample);
}

std::string encodeRegisterHistory(const RegisterHistory& history)
{
    return encodeFields(history);
}

RegisterHistory decodeRegisterHistory(std::string_view json)
{
    return decodeFields<RegisterHistory>(json, "samples");
}

AvailabilityQuery parseAvailabilityQuery(const Query& query, WallTime now)
{
    const Paging paging = parsePaging(query);
    return {paging.branch, parsePeriod(query, now), wholeParameter(query, "buckets"), paging.limit,
            wholeParameter(query, "offset")};
}

std::string encodeAvailabilityQuery(const AvailabilityQuery& query)
{
    std::string encoded = encodePaging({.branch = query.branch, .limit = query.limit});
    appendParameter(encoded, "buckets", std::to_string(query.buckets));
    appendParameter(encoded, "offset", std::to_string(query.offset));
    appendPeriod(encoded, query.period);
    return encoded;
}

std::string encodeAvailability(const Availability& availability)
{
    return encodeFields(availability);
}

Availability decodeAvailability(std::string_view json)
{
    return decodeFields<Availability>(json, "branches");
}

} // namespace regwatch
