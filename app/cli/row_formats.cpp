#include "app/cli/row_formats.h"

#include "app/cli/verb.h"
#include "core/protocol/fields.h"
#include "core/protocol/rows.h"
#include "core/text/duration.h"
#include "core/text/row_csv.h"
#include "core/text/timestamp.h"
#include "core/text/ttl_source.h"

#include <cwchar>

namespace regwatch::cli {
namespace {

/// To a tenth of a second while that matters, else to the second.
QString roughly(Duration length)
{
    return formatDuration(length - length % (length < 10s ? 100ms : 1000ms));
}

/// A Chinese character takes two columns, and a combining accent none.
qsizetype widthInTerminal(const QString& text)
{
    const std::wstring wide = text.toStdWString();
    const int width = wcswidth(wide.data(), wide.size());
    return width < 0 ? text.size() : width;
}

QString stateWithNotes(const Row& row)
{
    QString text = row.missing                  ? "silent"
                   : row.state == State::Active ? "live"
                   : row.expected               ? "not-heard"
                                                : "expired";
    if (row.missing && row.state == State::Active)
        text += ",set";
    if (!row.held.isEmpty())
        text += ",held";
    if (row.flapping)
        text += ",flapping";
    if (row.state == State::Active && isEndless(row.ttl) && ttlSourceIn(row.metadata) == TtlSource::Unwatched)
        text += ",unwatched";
    for (const Finding& finding : row.findings) {
        if (finding.stage == Finding::Stage::Broken)
            text += finding.rule.isEmpty() ? ",failed" : ",breaks:" + excerpt(view(finding.rule));
    }
    return text;
}

QStringList tableCells(const Row& row, TableKind kind, WallTime now)
{
    const QString name = wholeCell(row.name);
    const QString value = excerpt(view(row.shownValue()), 120);
    if (kind == TableKind::LastSeen) {
        return {name, localTime(now - row.sinceUpdate), roughly(row.sinceUpdate),
                row.hasStandInValue() ? Verb::tr("%1 (set by an operator)").arg(value) : value};
    }
    QStringList cells{name, stateWithNotes(row),
                      row.state == State::Active && !isEndless(row.ttl) ? roughly(row.remaining) : "-",
                      isEndless(row.ttl) ? "-" : formatDuration(row.ttl), value};
    if (kind == TableKind::StatesWithMetadata)
        cells += excerpt(view(row.metadata), 120);
    return cells;
}

QStringList tableHeadings(TableKind kind)
{
    if (kind == TableKind::LastSeen)
        return {Verb::tr("NAME"), Verb::tr("LAST SEEN"), Verb::tr("SILENT FOR"), Verb::tr("LAST VALUE")};
    QStringList headings{Verb::tr("NAME"), Verb::tr("STATE"), Verb::tr("LEFT"), Verb::tr("TTL"),
                         Verb::tr("VALUE")};
    if (kind == TableKind::StatesWithMetadata)
        headings += Verb::tr("METADATA");
    return headings;
}

std::string formatTable(const QList<Row>& rows, TableKind kind, WallTime now)
{
    QList<QStringList> lines{tableHeadings(kind)};
    for (const Row& row : rows)
        lines += tableCells(row, kind, now);
    return alignedTable(lines);
}

std::string formatCsv(const QList<Row>& rows, WallTime now)
{
    std::string text = csvHeadings(RowCsv::Listing);
    for (const Row& row : rows)
        appendCsvLine(text, RowCsv::Listing, row, now);
    return text;
}

} // namespace

std::string alignedTable(const QList<QStringList>& lines)
{
    constexpr qsizetype widestColumn = 60; // one very long name must not push every line off the screen
    QList<qsizetype> widths(lines.first().size());
    for (const QStringList& cells : lines) {
        for (qsizetype i = 0; i < cells.size(); ++i)
            widths[i] = std::clamp(widthInTerminal(cells[i]), widths[i], widestColumn);
    }
    std::string text;
    for (const QStringList& cells : lines) {
        for (qsizetype i = 0; i < cells.size(); ++i)
            text.append(cells[i].toStdString())
                .append(size_t(2 + std::max<qsizetype>(widths[i] - widthInTerminal(cells[i]), 0)), ' ');
        text.erase(text.find_last_not_of(' ') + 1);
        text += '\n';
    }
    return text;
}

QString localTime(WallTime time)
{
    return toDateTime(time).toLocalTime().toString("yyyy-MM-dd HH:mm:ss");
}

QString wholeCell(const QByteArray& text)
{
    return excerpt(view(text), size_t(text.size()));
}

std::string valueLine(std::string_view name, std::string_view value, std::optional<std::string_view> metadata)
{
    if (!metadata)
        return std::string(name).append(name.empty() ? "" : "=").append(value).append("\n");
    std::string line;
    JsonWriter writer(line);
    writer.beginObject();
    if (!name.empty())
        writer.key("name").string(name);
    writer.key("value").raw(value);
    writer.key("metadata").raw(metadata->starts_with('{') ? *metadata : "{}").endObject();
    return line + '\n';
}

RowFormat parseRowFormat(const QString& name)
{
    return inField("--format", [&] { return fromName<RowFormat>(name.trimmed().toStdString()); });
}

std::string formatRows(const QList<Row>& rows, RowFormat format, TableKind table, WallTime now)
{
    switch (format) {
    case RowFormat::Table:
        return formatTable(rows, table, now);
    case RowFormat::Json:
        return jsonArray(rows, writeRow);
    case RowFormat::Csv:
        return formatCsv(rows, now);
    }
    return {};
}

} // namespace regwatch::cli
