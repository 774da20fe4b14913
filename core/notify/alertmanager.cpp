#include "core/json/json_writer.h"
#include "core/notify/channel_type.h"
#include "core/text/alert_text.h"
#include "core/text/timestamp.h"

namespace regwatch {
namespace {

/// How long an alert fires unless it is sent again. A restart of regwatch must not resolve it.
constexpr Duration firingFor = 15min;

using TextFields = std::vector<std::pair<std::string_view, QByteArray>>;

void writeTextFields(JsonWriter& writer, std::string_view key, const TextFields& fields)
{
    writer.key(key).beginObject();
    for (const auto& [name, text] : fields) {
        if (!text.isEmpty())
            writer.key(name).string(view(text));
    }
    writer.endObject();
}

void writePostableAlert(JsonWriter& writer, const TextFields& labels, const TextFields& annotations,
                        WallTime start, WallTime end)
{
    writer.beginObject();
    writeTextFields(writer, "labels", labels);
    writeTextFields(writer, "annotations", annotations);
    writer.key("startsAt").string(formatTimestamp(std::min(start, end))); // the clock may have been set back
    writer.key("endsAt").string(formatTimestamp(end)).endObject();
}

/// The labels are an alert's identity, so they hold nothing that can change, as the branch can.
TextFields labelsOf(const MirroredIncident& incident, const Channel& channel)
{
    const QByteArray kind = toBytes(nameOf(incident.kind));
    return {{"alertname", "Regwatch" + kind.first(1).toUpper() + kind.sliced(1)},
            {"channel", channel.name},
            {"incident", QByteArray::number(incident.id)},
            {"rule", incident.rule},
            {"uid", QByteArray::number(qint64(incident.created.time_since_epoch().count()), 36)}};
}

/// Alertmanager's templates put these into chats as they are.
TextFields annotationsOf(const MirroredIncident& incident)
{
    const AlertStyle style{QLocale(QLocale::English), quotePlain};
    const auto quoted = [](const QByteArray& text) { return quotePlain(excerpt(view(text))).toUtf8(); };
    if (incident.missed)
        return {{"summary", Message::tr("Already over: %1").arg(alertLine(*incident.missed, style)).toUtf8()},
                {"branch", quoted(incident.missed->branch)}};
    if (incident.count == 0 && incident.trouble == Trouble::None) // only its id has outlasted a restart
        return {{"summary", Message::tr("Incident %1 has ended.").arg(incident.id).toUtf8()}};
    return {
        {"summary", incidentLine(incident, style).toUtf8()},
        {"branch", quoted(incident.branch)},
        {"acknowledged", incident.acknowledged ? toBytes(formatTimestamp(incident.acknowledged.time)) : ""},
        {"acknowledged_by", quoted(incident.acknowledged.by)}};
}

Payload composeAlertmanager(const Channel& channel, const Notice& notice)
{
    std::string json;
    JsonWriter writer(json);
    writer.beginArray();
    if (notice.isTest || notice.lost > 0)
        writePostableAlert(writer,
                           {{"alertname", notice.isTest ? "RegwatchTest" : "RegwatchUndelivered"},
                            {"channel", channel.name},
                            {"test", notice.alert.id}},
                           {{"summary", openingLines(notice).first().toUtf8()}}, notice.now,
                           notice.now + pagesIfFiringFor);
    for (const MirroredIncident& incident : notice.incidents)
        writePostableAlert(writer, labelsOf(incident, channel), annotationsOf(incident), incident.opened,
                           incident.isOpen() ? notice.now + firingFor : incident.closed);
    writer.endArray();

    const QString route = "/api/v2/alerts";
    QUrl url = urlOf(channel).adjusted(QUrl::StripTrailingSlash);
    if (const QString base = url.path(QUrl::FullyEncoded); !base.endsWith(route))
        url.setPath((base == "/" ? QString() : base) + route, QUrl::TolerantMode);
    return {toBytes(json), {"Content-Type: application/json"}, url};
}

} // namespace

const ChannelType alertmanagerType{
    .compose = composeAlertmanager,
    .testResult =
        [] {
            return Message::tr(
                "Alertmanager took the alert RegwatchTest (HTTP %1). Its routes decide who is told.");
        },
    .mirrorsIncidents = true};

} // namespace regwatch
