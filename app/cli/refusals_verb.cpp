#include "app/cli/invocation.h"
#include "app/cli/row_formats.h"
#include "core/base/text.h"
#include "core/protocol/refusals.h"
#include "core/source/source.h"
#include "core/text/csv.h"
#include "core/text/timestamp.h"

namespace regwatch::cli {
namespace {

QList<QStringList> refusalTable(const QList<Refusal>& refusals)
{
    QList<QStringList> lines{{Verb::tr("TIME"), Verb::tr("FROM"), Verb::tr("STATUS"), Verb::tr("REQUEST"),
                              Verb::tr("REGISTER"), Verb::tr("CAUSE")}};
    for (const Refusal& refusal : refusals) {
        lines.append({localTime(refusal.time), refusal.sender(), QString::number(refusal.status),
                      QString::fromUtf8(refusal.request), QString::fromUtf8(refusal.name), refusal.cause});
    }
    return lines;
}

std::string formatRefusals(const QList<Refusal>& refusals, RowFormat format)
{
    std::string text;
    switch (format) {
    case RowFormat::Table:
        return alignedTable(refusalTable(refusals));
    case RowFormat::Json:
        return jsonArray(refusals, writeRefusal);
    case RowFormat::Csv:
        appendCsvRow(text, {"time", "from", "by", "status", "request", "register", "cause"});
        for (const Refusal& refusal : refusals) {
            appendCsvRow(text, {formatTimestamp(refusal.time), view(refusal.from), view(refusal.by),
                                std::to_string(refusal.status), view(refusal.request), view(refusal.name),
                                refusal.cause.toStdString()});
        }
    }
    return text;
}

ExitCode runRefusals(Invocation& call)
{
    call.arguments(0, 0);
    const RowFormat format = parseRowFormat(call.value("format"));
    call.source().fetchRefusals(&call, call.orFail<QList<Refusal>>([&](const QList<Refusal>& refusals) {
        if (refusals.isEmpty() && format == RowFormat::Table)
            printError(Verb::tr("nothing was refused since the server started"));
        else
            call.print(formatRefusals(refusals, format));
        call.finish(Success);
    }));
    return call.exec();
}

} // namespace

Verb refusalsVerb()
{
    return {.name = "refusals",
            .summary = Verb::tr("List the latest requests that the server refused, and why."),
            .example = "--format json",
            .options = {formatOption()},
            .run = runRefusals};
}

} // namespace regwatch::cli
