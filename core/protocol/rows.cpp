#include "core/protocol/rows.h"

#include "core/protocol/fields.h"
#include "core/protocol/paging.h"

namespace regwatch {

template <>
struct Schema<Finding> {
    static void fields(auto& field, auto& finding)
    {
        field.optional("rule", finding.rule);
        field("stage", finding.stage);
        field.optional("incident", AsDigits{finding.incident});
    }
};

template <>
struct Schema<Row> {
    static void fields(auto& field, auto& row)
    {
        field("id", row.id);
        field("name", row.name);
        field("state", row.state);
        field.optional("value", AsJson{row.value});
        field.optional("metadata", AsJson{row.metadata});
        field("ttl_ms", row.ttl);
        field("remaining_ms", row.remaining);
        field.optional("since_created_ms", row.sinceCreated);
        field.optional("since_update_ms", row.sinceUpdate);
        field.optional("shortest_interval_ms", row.shortestInterval);
        field.optional("longest_interval_ms", row.longestInterval);
        field.optional("cause", row.cause);
        field.optional("sliding", row.sliding);
        field.optional("missing", row.missing);
        field.optional("flapping", row.flapping);
        field.optional("expected", row.expected);
        field.optional("incident", AsDigits{row.incident});
        field.optional("findings", row.findings);
        field.optional("set_by_operator", row.hasOperatorsValue);
        field.optional("request", AsJson{row.request});
        field.optional("held", AsJson{row.held});
        field.optional("hold_remaining_ms", row.holdRemaining);
        field.optional("refusal", row.refusal);
        field.optional("since_refusal_ms", row.sinceRefusal);
    }
};

template <>
struct Schema<RowPage> {
    static void fields(auto& field, auto& page)
    {
        field("reset", page.reset);
        field("more", page.more);
        field("registers", page.rows);
        field("gone", page.gone);
        field("cursor", page.cursor);
    }
};

void writeRow(JsonWriter& writer, const Row& row)
{
    FieldWriter(writer).write(row);
}

std::string encodeRowPage(const RowPage& page)
{
    return encodeFields(page);
}

RowPage decodeRowPage(std::string_view json)
{
    return decodeFields<RowPage>(json, "cursor");
}

RowQuery parseRowQuery(const Query& query)
{
    const Paging paging = parsePaging(query);
    return {.since = paging.since,
            .wait = paging.wait,
            .branch = paging.branch,
            .limit = paging.limit,
            .onlyMissing = isOn(query, "missing")};
}

std::string encodeRowQuery(const RowQuery& query)
{
    std::string encoded = encodePaging({query.since, query.wait, query.branch, query.limit});
    if (query.onlyMissing)
        appendParameter(encoded, "missing", "true");
    return encoded;
}

} // namespace regwatch
