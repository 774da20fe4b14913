#include "app/cli/invocation.h"
#include "app/cli/row_formats.h"
#include "core/protocol/incidents.h"
#include "core/source/source.h"
#include "core/text/alert_text.h"
#include "core/text/csv.h"
#include "core/text/timestamp.h"

namespace regwatch::cli {
namespace {

Duration lengthOf(const Incident& incident, WallTime now)
{
    return std::max((incident.isOpen() ? now : incident.closed) - incident.opened, Duration());
}

QList<QStringList> tableLines(const QList<Incident>& incidents, WallTime now)
{
    QList<QStringList> lines{{"ID", Verb::tr("STATE"), Verb::tr("OPENED"), Verb::tr("LENGTH"),
                              Verb::tr("INCIDENT"), Verb::tr("ACKNOWLEDGED")}};
    for (const Incident& incident : incidents) {
        QStringList acknowledged;
        if (const auto& [time, by, note] = incident.acknowledged; incident.acknowledged)
            acknowledged = {localTime(time), excerpt(view(by)), wholeCell(note)};
        acknowledged.removeAll(QString());
        const QString state = !incident.isOpen() ? "closed" : incident.muted ? "open,muted" : "open";
        lines += {QString::number(incident.id), state,
                  localTime(incident.opened),   roughLength(lengthOf(incident, now)),
                  incidentLine(incident),       acknowledged.join(", ")};
    }
    return lines;
}

std::string formatCsv(const QList<Incident>& incidents, WallTime now)
{
    const auto stamp = [](WallTime time) { return time == WallTime() ? "" : formatTimestamp(time); };
    std::string text = "id,kind,branch,count,total,opened,closed,length_seconds,muted,trouble,"
                       "acknowledged,by,note\r\n";
    for (const Incident& incident : incidents) {
        const auto& [time, by, note] = incident.acknowledged;
        appendCsvRow(text, {std::to_string(incident.id), nameOf(incident.kind), view(incident.branch),
                            std::to_string(incident.count), std::to_string(incident.total),
                            stamp(incident.opened), stamp(incident.closed),
                            view(QByteArray::number(toSeconds(lengthOf(incident, now)), 'f', 3)),
                            incident.muted ? "true" : "false",
                            incident.trouble == Trouble::None ? "" : nameOf(incident.trouble), stamp(time),
                            view(by), view(note)});
    }
    return text;
}

std::string formatIncidents(const QList<Incident>& incidents, RowFormat format)
{
    switch (format) {
    case RowFormat::Table:
        return alignedTable(tableLines(incidents, wallNow()));
    case RowFormat::Json:
        return jsonArray(incidents, writeIncident);
    case RowFormat::Csv:
        return formatCsv(incidents, wallNow());
    }
    return {};
}

IncidentQuery readQuery(const Invocation& call)
{
    const Period period = call.period();
    IncidentQuery query{.branch = call.prefixArgument().toUtf8(), .from = period.from, .to = period.to};
    if (call.has("state"))
        query.state = inField("--state", [&] {
            return fromName<IncidentQuery::State>(call.value("state").trimmed().toStdString());
        });
    else if (call.has("from") || call.has("to"))
        query.state = IncidentQuery::State::All;
    return query;
}

ExitCode runIncidents(Invocation& call)
{
    const RowFormat format = parseRowFormat(call.value("format"));
    IncidentQuery query = readQuery(call);
    QList<Incident> incidents;
    const Then<IncidentPage> take = call.orFail<IncidentPage>([&](const IncidentPage& page) {
        incidents += page.incidents;
        if (page.more && !page.incidents.isEmpty()) {
            query.before = page.incidents.last().id;
            return call.source().fetchIncidents(query, &call, take);
        }
        if (!incidents.isEmpty() || format != RowFormat::Table)
            call.print(formatIncidents(incidents, format));
        else if (query.state == IncidentQuery::State::Open)
            printError(Verb::tr("no incident is open"));
        else
            printError(Verb::tr("no incident matches"));
        call.finish(Success);
    });
    call.source().fetchIncidents(query, &call, take);
    return call.exec();
}

ExitCode runAck(Invocation& call)
{
    const QStringList words = call.arguments(1, call.has("note") ? 1 : 2);
    const IncidentId id = parseIncidentId(words.first().toStdString());
    const Action action{.kind = Action::Kind::Acknowledge,
                        .names = {QByteArray::number(id)},
                        .note = words.value(1, call.value("note")).toUtf8()};
    call.source().perform(action, &call, call.orFail<qint64>([&](qint64 count) {
        if (count == 0)
            return call.fail(Negative, Verb::tr("there is no open incident %1").arg(id));
        call.print(Verb::tr("Acknowledged incident %1.").arg(id).toStdString() + '\n');
        call.finish(Success);
    }));
    return call.exec();
}

} // namespace

Verb incidentsVerb()
{
    const QString time = Verb::tr("TIME");
    return {.name = "incidents",
            .arguments = Verb::tr("[PREFIX]"),
            .summary = Verb::tr("List what is wrong, or was."),
            .details = howToWriteATime(),
            .example = "site3 --from 7d",
            .options = {{"state", Verb::tr("open, closed or all. Default: open, or all if a time is given."),
                         Verb::tr("STATE")},
                        {"from", Verb::tr("Only those that were open at or after this time."), time},
                        {"to", Verb::tr("Only those that had begun by this time. A date alone is its start."),
                         time},
                        formatOption()},
            .run = runIncidents};
}

Verb ackVerb()
{
    return {.name = "ack",
            .arguments = Verb::tr("ID [NOTE]"),
            .summary = Verb::tr("Tell colleagues that you are dealing with an incident."),
            .details = Verb::tr("It stays open until its registers are back or dismissed."),
            .example = "17 'on my way'",
            .options = {{"note", Verb::tr("Another way to give the note."), Verb::tr("NOTE")}},
            .run = runAck};
}

} // namespace regwatch::cli
