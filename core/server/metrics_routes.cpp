#include "core/http/response.h"
#include "core/json/numeric_fields.h"
#include "core/server/routes.h"
#include "core/server/sliced_body.h"
#include "core/service/service.h"

#include <charconv>

namespace regwatch {
namespace {

constexpr std::string_view prometheusType = "text/plain; version=0.0.4; charset=utf-8";

void describeMetric(std::string& page, std::string_view name, std::string_view help)
{
    const std::string_view type = name.ends_with("_total") ? "counter" : "gauge";
    page.append("# HELP regwatch_").append(name).append(" ").append(help).append("\n");
    page.append("# TYPE regwatch_").append(name).append(" ").append(type).append("\n");
}

void appendLabel(std::string& page, std::string_view label, std::string_view value)
{
    page.append(label) += "=\"";
    for (const char c : value) {
        if (c == '"' || c == '\\' || c == '\n')
            page += '\\';
        page += c == '\n' ? 'n' : c;
    }
    page += '"';
}

void appendSeries(std::string& page, std::string_view name, std::string_view label, std::string_view value)
{
    appendLabel(page.append("regwatch_").append(name).append("{"), label, value);
    page += '}';
}

void appendSampleValue(std::string& page, double value)
{
    std::array<char, 32> digits{};
    page += ' ';
    if (std::isinf(value))
        page += value > 0 ? "+Inf" : "-Inf";
    else
        page.append(digits.data(), std::to_chars(digits.begin(), digits.end(), value).ptr);
    page += '\n';
}

class RegisterMetrics : public SlicedBody {
public:
    RegisterMetrics(const Service& service, QByteArray branch)
        : service_(service), branch_(std::move(branch)), began_(service.registry().time())
    {
        describeMetric(text(), "register_value",
                       "Each active register's number or boolean, or those in the fields of its object.");
    }

    bool fill() override
    {
        const EntryTable& entries = service_.registry().entries();
        const Time now = service_.now().time;
        for (; next_ < entries.end(); ++next_) {
            if (isSliceFull())
                return false;
            // One created since the page began may be on it already, from the slot of its earlier life.
            if (entries[next_].isLiveAt(now) && entries[next_].created <= began_ &&
                isInBranch(entries[next_].name(), view(branch_)))
                addSamples(entries[next_].name(), entries.shownValue(next_, now));
        }
        return true;
    }

private:
    void addSamples(std::string_view name, std::string_view json)
    {
        for (const NumericField& field : numericFields(json)) {
            appendLabel(text().append("regwatch_register_value{"), "name", name);
            if (!field.path.empty())
                appendLabel(text().append(","), "field", field.path);
            text() += '}';
            appendSampleValue(text(), field.number);
        }
    }

    const Service& service_;
    QByteArray branch_;
    Time began_;
    Slot next_ = 0;
};

} // namespace

void routes::getMetrics(const StatusReader& read, Service& service, const http::Request& request,
                        const http::Reply& reply)
{
    const Status status = statusFor(request, service, read);
    std::string page;
    const auto add = [&page](std::string_view name, auto value, std::string_view help) {
        describeMetric(page, name, help);
        page.append("regwatch_").append(name);
        appendSampleValue(page, double(value));
    };
    add("registers", status.current.registers, "Active registers.");
    add("registers_in_grace", status.inGrace, "Expired registers in their grace period.");
    add("registers_missing", status.missing,
        "Registers that expired by TTL and are neither back nor dismissed.");
    add("registers_flapping", status.flapping, "Registers that keep expiring and returning.");
    // What the history carries on is up to a minute behind after a kill. Prometheus would take that step down
    // for a reset to zero, and so the whole count for new.
    const Charts& earlier = service.resumedCharts(status.branch);
    add("registers_created_total", status.created - earlier.created, "Registers created.");
    add("registers_expired_total", status.expired - earlier.expired,
        "Registers that expired, by TTL or by an operator.");
    add("updates_total", status.updates, "Registers written by providers, refreshes included.");
    add("reads_total", status.reads, "Registers asked for by consumers; a listing of all counts once.");
    describeMetric(page, "refused_total", "Requests that were answered with an error, by status.");
    // An alert on an increase needs the counter from before the first refusal.
    QMap<int, qint64> refused{{400, 0}, {401, 0}, {403, 0}, {413, 0}, {503, 0}, {507, 0}};
    refused.insert(status.refusedByStatus);
    for (const auto [code, count] : refused.asKeyValueRange()) {
        appendSeries(page, "refused_total", "status", std::to_string(code));
        appendSampleValue(page, double(count));
    }
    add("average_ttl_seconds", status.current.averageTtlSeconds, "Mean TTL of the active registers.");
    add("expiration_ratio", status.current.expirationRatio, "Expired over created.");
    add("pollers", status.pollers, "Open long polls and event streams.");
    add("connections", status.connections, "Open HTTP connections.");
    add("stored_bytes", status.storedBytes, "Stored data, as counted against the memory limit.");
    add("stored_bytes_limit", service.registry().policy().maxBytes, "The memory limit.");
    add("store_up", status.storeProblem.isEmpty(), "1 while the store works.");
    add("store_write_lag_seconds", toSeconds(status.writeLag),
        "Age of the oldest change that a power cut would lose.");
    add("incidents_open", status.incidents, "Open incidents.");
    add("incidents_unacknowledged", status.unacknowledged,
        "Open incidents that are neither acknowledged nor muted.");
    add("mutes", status.mutes.size(), "Registers and branches that are muted.");
    add("alerts_unsent", status.alerts.unsent, "Alerts waiting for a channel to take them.");
    add("alerts_delivered_total", status.alerts.delivered, "Alerts that a channel took.");
    add("alert_failures_total", status.alerts.failures, "Attempts to deliver an alert that failed.");
    add("channels", status.alerts.channels.size(),
        "Channels, each --webhook included. With none, nobody is told.");
    const auto addForChannels = [&](std::string_view name, auto valueOf, std::string_view help) {
        describeMetric(page, name, help);
        for (const ChannelStatus& channel : status.alerts.channels) {
            appendSeries(page, name, "channel", view(channel.name));
            appendSampleValue(page, double(std::invoke(valueOf, channel)));
        }
    };
    addForChannels(
        "channel_up", [](const ChannelStatus& channel) { return channel.problem.isEmpty(); },
        "0 if the channel's last attempt failed. /stats has the cause.");
    addForChannels("channel_unsent", &ChannelStatus::unsent, "Alerts waiting for the channel to take them.");
    addForChannels("channel_delivered_total", &ChannelStatus::delivered, "Messages that the channel took.");
    addForChannels("channel_failures_total", &ChannelStatus::failures, "The channel's attempts that failed.");
    add("uptime_seconds", toSeconds(status.uptime), "Time since the start.");
    reply.send(200, prometheusType, page);
}

void routes::getRegisterMetrics(Service& service, const http::Request& request, const http::Reply& reply)
{
    whenCurrent(service, reply, [&service, reply, branch = request.token.branch] {
        SlicedBody::send(std::make_shared<RegisterMetrics>(service, branch), reply, prometheusType);
    });
}

void routes::getHealth(Service& service, const http::Request&, const http::Reply& reply)
{
    // This 503 is the answer that was asked for, and so not counted as a refusal.
    const auto answer = [reply](const QString& problem) {
        if (problem.isEmpty())
            reply.send(200, http::jsonType, R"({"status":"ok"})");
        else
            reply.send(503, http::jsonType, http::errorBody(Error(problem)));
    };
    service.whenCurrent(
        [&service, answer] {
            const QString problem = service.store().problem();
            const MemoryShortage& shortage = service.shortage();
            answer(problem.isEmpty() && shortage.isAcute(service.now().time) ? shortage.cause() : problem);
        },
        [answer](const Error& error) { answer(error.message()); });
}

} // namespace regwatch
