#include "app/cli/invocation.h"
#include "app/cli/row_formats.h"
#include "core/base/limits.h"
#include "core/base/text.h"

#include <algorithm>

namespace regwatch::cli {
namespace {

/// Fetches all pages of the rows in a branch, prints them sorted by name, and ends the run.
ExitCode printRows(Invocation& call, const QString& branch, bool onlyMissing,
                   const std::function<void(const QList<Row>&)>& print)
{
    RowQuery query{.branch = branch.toUtf8(), .limit = limits::largestPageSize, .onlyMissing = onlyMissing};
    QHash<RowId, Row> rows;
    const Then<RowPage> take = call.orFail<RowPage>([&](const RowPage& page) {
        query.since = page.cursor;
        if (page.more)
            call.source().fetchRows(query, &call, take);
        if (page.reset)
            rows.clear();
        for (const RowId id : page.gone)
            rows.remove(id);
        for (const Row& row : page.rows) {
            if (row.missing || !onlyMissing) // an older server sends all
                rows.insert(row.id, row);
            else
                rows.remove(row.id);
        }
        if (page.more)
            return;
        QList<Row> sorted = std::exchange(rows, {}).values();
        std::ranges::sort(sorted, std::less(), [](const Row& row) { return view(row.name); });
        print(sorted);
        call.finish(Success);
    });
    call.source().fetchRows(query, &call, take);
    return call.exec();
}

ExitCode runList(Invocation& call)
{
    const QString prefix = call.prefixArgument();
    call.rejectTogether("stay", "format");
    if (call.has("stay")) {
        client::Consumer consumer(call.connection(true));
        consumer.consumeAll(prefix);
        return follow(call, consumer, true);
    }
    if (!call.has("format"))
        return listValues(call, prefix);

    const RowFormat format = parseRowFormat(call.value("format"));
    const TableKind table = call.has("metadata") ? TableKind::StatesWithMetadata : TableKind::States;
    return printRows(call, prefix, false, [&](const QList<Row>& rows) {
        if (rows.isEmpty() && !prefix.isEmpty())
            printError(Verb::tr("nothing is at or below %1; a prefix stops at dots").arg(shownName(prefix)));
        call.print(formatRows(rows, format, table, wallNow()));
    });
}

ExitCode runMissing(Invocation& call)
{
    const RowFormat format = parseRowFormat(call.value("format"));
    return printRows(call, call.prefixArgument(), true, [&](const QList<Row>& rows) {
        if (rows.isEmpty() && format == RowFormat::Table)
            printError(Verb::tr("nothing is silent"));
        else
            call.print(formatRows(rows, format, TableKind::LastSeen, wallNow()));
    });
}

} // namespace

Verb listVerb()
{
    return {.name = "list",
            .arguments = Verb::tr("[PREFIX]"),
            .summary = Verb::tr("List registers."),
            .details =
                Verb::tr("Prints sorted name=JSON lines. The prefix site3 covers site3.gw7, but not site30."),
            .example = "site3 --format table",
            .options = {{{"m", "metadata"}, Verb::tr("Print objects with the metadata too.")},
                        {{"s", "stay"}, Verb::tr("Stay, and print each change.")},
                        {{"f", "format"},
                         Verb::tr("Print a table, json or csv with the state and the time left, silent and "
                                  "expired registers included."),
                         Verb::tr("FORMAT")}},
            .run = runList};
}

Verb missingVerb()
{
    return {.name = "missing",
            .arguments = Verb::tr("[PREFIX]"),
            .summary = Verb::tr("List the registers that fell silent and are not back."),
            .details = Verb::tr("They stay listed until they are back or dismissed."),
            .example = "site3 --format csv",
            .options = {formatOption()},
            .run = runMissing};
}

} // namespace regwatch::cli
