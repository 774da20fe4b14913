#include "app/cli/invocation.h"
#include "app/cli/row_formats.h"
#include "core/base/limits.h"
#include "core/base/names.h"
#include "core/protocol/history.h"
#include "core/text/alert_text.h"
#include "core/text/availability_text.h"
#include "core/text/csv.h"
#include "core/text/json_text.h"
#include "core/text/timestamp.h"

namespace regwatch::cli {
namespace {

int pointsOf(const Invocation& call)
{
    const int points = call.value("points").trimmed().toInt();
    if (call.has("points") && points <= 0)
        throw Error(Verb::tr("--points: \"%1\" is not a count above zero").arg(call.value("points")));
    return points;
}

QList<QStringList> historyLines(const RegisterHistory& history)
{
    std::multimap<WallTime, QStringList> entries;
    QList<ValueSample> samples = history.samples;
    if (!history.before.value.isEmpty()) // it still held when the period began
        samples.prepend(history.before);
    for (const ValueSample& sample : std::as_const(samples)) {
        entries.insert(
            {sample.time, {wholeCell(readableJson(sample.value).toUtf8()), sample.held ? "held" : ""}});
    }
    for (const Outage& outage : history.outages) {
        const QString length = roughLength(outage.to - outage.from);
        const QString note = outage.ongoing ? Verb::tr("silent for %1 so far") : Verb::tr("silent for %1");
        entries.insert({outage.from,
                        {"-", note.arg(length) + (outage.blind   ? ", blind"
                                                  : outage.muted ? ", muted"
                                                                 : "")}});
    }
    QList<QStringList> lines{{Verb::tr("TIME"), Verb::tr("VALUE"), Verb::tr("NOTE")}};
    for (const auto& [time, cells] : entries)
        lines += QStringList{localTime(time)} + cells;
    return lines;
}

std::string formatHistory(const RegisterHistory& history, RowFormat format)
{
    switch (format) {
    case RowFormat::Table:
        return alignedTable(historyLines(history));
    case RowFormat::Json:
        return jsonArray(history.samples, writeValueSample);
    case RowFormat::Csv:
        break;
    }
    std::string text = "time,value,held\r\n";
    for (const ValueSample& sample : history.samples)
        appendCsvRow(text,
                     {formatTimestamp(sample.time), unquoted(sample.value), sample.held ? "true" : "false"});
    return text;
}

ExitCode runHistory(Invocation& call)
{
    const RowFormat format = parseRowFormat(call.value("format"));
    HistoryQuery query{call.arguments(1, 1).first().toUtf8(), call.value("field").toUtf8(), call.period(),
                       pointsOf(call)};
    checkName(view(query.name));
    std::optional<RegisterHistory> all;
    const Then<RegisterHistory> take = call.orFail<RegisterHistory>([&](const RegisterHistory& page) {
        if (all)
            all->samples += page.samples;
        else
            all = page;
        if (page.next > query.period.from) {
            query.period = {page.next, page.period.to};
            return call.source().fetchRegisterHistory(query, &call, take);
        }
        const bool isEmpty = all->samples.isEmpty() && all->before.value.isEmpty() && all->outages.isEmpty();
        if (!isEmpty || format != RowFormat::Table)
            call.print(formatHistory(*all, format));
        if (all->thinned)
            printError(Verb::tr("the server was too busy to record every change of this period"));
        if (isEmpty)
            return call.fail(Negative,
                             Verb::tr("nothing is recorded of %1 in this period").arg(shownName(query.name)));
        call.finish(Success);
    });
    call.source().fetchRegisterHistory(query, &call, take);
    return call.exec();
}

QString reportTable(const Availability& report)
{
    QList<QStringList> lines{{Verb::tr("BRANCH"), Verb::tr("AVAILABILITY"), Verb::tr("REGISTERS"),
                              Verb::tr("OUTAGES"), Verb::tr("SILENT"), Verb::tr("BLIND"), Verb::tr("MUTED")}};
    const auto length = [](double seconds) {
        return seconds == 0 ? "-" : roughLength(Duration(qint64(std::min(seconds, 9e12) * 1e6)));
    };
    const auto add = [&](const QString& name, const BranchAvailability& branch) {
        lines += {name,
                  availabilityText(branch.time, QLocale::c()),
                  QString::number(branch.registers),
                  QString::number(branch.outages),
                  length(branch.time.down),
                  length(branch.time.blind),
                  length(branch.time.muted)};
    };
    for (const BranchAvailability& child : report.children)
        add(wholeCell(child.branch), child);
    add(Verb::tr("(all)"), report.total);
    return Verb::tr("From %1 to %2").arg(localTime(report.period.from), localTime(report.period.to)) + '\n' +
           toString(alignedTable(lines));
}

std::string formatReport(const Availability& report, RowFormat format)
{
    switch (format) {
    case RowFormat::Table:
        return reportTable(report).toStdString();
    case RowFormat::Json:
        return encodeAvailability(report) + '\n';
    case RowFormat::Csv:
        return availabilityCsv(report);
    }
    return {};
}

ExitCode runReport(Invocation& call)
{
    const RowFormat format = parseRowFormat(call.value("format"));
    AvailabilityQuery query{
        .branch = call.prefixArgument().toUtf8(), .period = call.period(), .limit = limits::largestPageSize};
    QList<BranchAvailability> children;
    const Then<Availability> take = call.orFail<Availability>([&](Availability page) {
        page.children = children += page.children;
        if (page.more) {
            query.period = page.period;
            query.offset = int(children.size());
            return call.source().fetchAvailability(query, &call, take);
        }
        if (!children.isEmpty() || format != RowFormat::Table)
            call.print(formatReport(page, format));
        if (children.isEmpty())
            return call.fail(Negative, Verb::tr("no register there was watched in this period"));
        call.finish(Success);
    });
    call.source().fetchAvailability(query, &call, take);
    return call.exec();
}

} // namespace

Verb historyVerb()
{
    return {
        .name = "history",
        .arguments = Verb::tr("NAME"),
        .summary = Verb::tr("Print a register's past values and outages."),
        .details = howToWriteATime(),
        .example = "boiler.temp --from 2h",
        .options =
            periodOptions() +
            QList<QCommandLineOption>{
                formatOption(),
                {"points", Verb::tr("Only about this many values, with the peaks."), Verb::tr("COUNT")},
                {"field", Verb::tr("Only this field of an object, such as motor.temp."), Verb::tr("FIELD")}},
        .run = runHistory};
}

Verb reportVerb()
{
    return {.name = "report",
            .arguments = Verb::tr("[PREFIX]"),
            .summary = Verb::tr("Print the availability of each branch, worst first."),
            .details = howToWriteATime(),
            .example = "--from 2027-01-01 --to 2027-02-01 --format csv",
            .options = periodOptions() + QList{formatOption()},
            .run = runReport};
}

} // namespace regwatch::cli
