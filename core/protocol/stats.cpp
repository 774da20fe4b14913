#include "core/protocol/stats.h"

#include "core/protocol/fields.h"
#include "core/protocol/incidents.h"
#include "core/text/duration.h"

namespace regwatch {
namespace {

struct SampleHistory {
    QList<Sample> samples;
};

} // namespace

template <>
struct Schema<Sample> {
    static void fields(auto& field, auto& sample)
    {
        field("time", sample.end);
        field("interval_ms", sample.length);
        field("registers", sample.registers);
        field("creation_rate", sample.creationRate);
        field("expiration_rate", sample.expirationRate);
        field("update_rate", sample.updateRate);
        field("read_rate", sample.readRate);
        field("average_ttl_seconds", sample.averageTtlSeconds);
        field("expiration_ratio", sample.expirationRatio);
    }
};

template <>
struct Schema<SampleHistory> {
    static void fields(auto& field, auto& history) { field("samples", history.samples); }
};

template <>
struct Schema<BranchCounts> {
    static void fields(auto& field, auto& counts)
    {
        field("prefix", counts.branch);
        field("created", counts.created);
        field("expired", counts.expired);
    }
};

template <>
struct Schema<Mute> {
    static void fields(auto& field, auto& mute)
    {
        field("prefix", mute.branch);
        field("remaining_ms", mute.remaining);
    }
};

template <>
struct Schema<AlertGroup> {
    static void fields(auto& field, auto& group)
    {
        field("kind", group.kind);
        field("branch", group.branch);
        field("count", group.count);
        field("total", group.total);
        field("names", group.names);
        field.optional("still_silent", group.stillSilent);
        field.optional("still_silent_names", group.stillSilentNames);
        field.optional("ttl_ms", group.ttl);
        field.optional("shortest_interval_ms", group.shortestInterval);
        field.optional("longest_interval_ms", group.longestInterval);
        field.optional("incident", AsDigits{group.incident});
        field.optional("closed", group.closed);
        field.optional("length_ms", group.length);
        field.optional("throw_away", group.throwAway);
        field.optional("trouble", group.trouble);
        field.optional("detail", group.detail);
        field.optional("acknowledged", group.acknowledged);
        field.optional("refusal", group.refusal);
        field.optional("subject", group.subject);
        field.optional("rule", group.rule);
        field.optional("value_text", group.value);
        field.optional("reminder", group.reminder);
    }
};

template <>
struct Schema<Alert> {
    static void fields(auto& field, auto& alert)
    {
        field("id", alert.id);
        field("time", alert.time);
        field("after_restart", alert.afterRestart);
        field("groups", alert.groups);
    }
};

template <>
struct Schema<ChannelStatus> {
    static void fields(auto& field, auto& channel)
    {
        field("name", channel.name);
        field("unsent", channel.unsent);
        field("delivered", channel.delivered);
        field("failures", channel.failures);
        field.optional("problem", channel.problem);
    }
};

template <>
struct Schema<Status> {
    static void fields(auto& field, auto& status)
    {
        Schema<Sample>::fields(field, status.current);
        field("created", status.created);
        field("expired", status.expired);
        field("updates", status.updates);
        field("reads", status.reads);
        field("refused", status.refused);
        field("recently_created", status.recentlyCreated);
        field("recently_expired", status.recentlyExpired);
        field("in_grace", status.inGrace);
        field("missing", status.missing);
        field("flapping", status.flapping);
        field("incidents", status.incidents);
        field("unacknowledged_incidents", status.unacknowledged);
        field("incidents_revision", AsDigits{status.incidentsRevision});
        field("pollers", status.pollers);
        field("connections", status.connections);
        field("stored_bytes", status.storedBytes);
        field("write_lag_ms", status.writeLag);
        field.optional("store_problem", status.storeProblem);
        field("uptime_ms", status.uptime);
        field("grace_ms", status.grace);
        field("role", status.role);
        field.optional("prefix", status.branch);
        field("alerts_unsent", status.alerts.unsent);
        field("alerts_delivered", status.alerts.delivered);
        field("alert_failures", status.alerts.failures);
        field.optional("alert_problem", status.alerts.problem);
        field("channels", status.alerts.channels);
        field("branches", status.branches);
        field("mutes", status.mutes);
        field("recent_alerts", status.alerts.recent);
    }
};

std::string encodeStatus(const Status& status)
{
    return encodeFields(status);
}

Status decodeStatus(std::string_view json)
{
    return decodeFields<Status>(json, "registers");
}

std::string encodeChartSamples(const QList<Sample>& samples)
{
    return encodeFields(SampleHistory{samples});
}

QList<Sample> decodeChartSamples(std::string_view json)
{
    return decodeFields<SampleHistory>(json, "samples").samples;
}

Span parseSpan(std::string_view text)
{
    return inField("span", [&] {
        const Duration length = parseDuration(text);
        return length == 0s ? Span::FiveMinutes : fromName<Span>(formatDuration(length).toStdString());
    });
}

void writeAlert(JsonWriter& writer, const Alert& alert)
{
    FieldWriter field(writer);
    Schema<Alert>::fields(field, alert);
}

Alert decodeAlert(std::string_view json)
{
    return decodeFields<Alert>(json, "groups");
}

} // namespace regwatch
