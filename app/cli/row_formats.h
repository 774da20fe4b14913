#pragma once

#include "core/base/row.h"
#include "core/json/json_writer.h"

#include <QStringList>

#include <optional>
#include <string>

namespace regwatch::cli {

/// The first line has the headings.
std::string alignedTable(const QList<QStringList>& lines);
QString localTime(WallTime time);
/// Users' text with its control characters escaped, and not shortened.
QString wholeCell(const QByteArray& text);

/// One item a line.
template <typename Item>
std::string jsonArray(const QList<Item>& items, void (*write)(JsonWriter&, const Item&))
{
    std::string text = "[";
    for (const Item& item : items) {
        text += text.size() == 1 ? "\n" : ",\n";
        JsonWriter writer(text);
        write(writer, item);
    }
    return text + "\n]\n";
}

/// `name=JSON`, or with `metadata` an object of all three, and a line end. An empty name is left out.
std::string valueLine(std::string_view name, std::string_view value,
                      std::optional<std::string_view> metadata);

enum class RowFormat : uint8_t { Table, Json, Csv };
constexpr std::string_view nameOf(RowFormat value)
{
    switch (value) {
    case RowFormat::Table:
        return "table";
    case RowFormat::Json:
        return "json";
    case RowFormat::Csv:
        return "csv";
    }
    return {};
}

/// Throws an Error that lists the formats.
RowFormat parseRowFormat(const QString& name);

enum class TableKind : uint8_t { States, StatesWithMetadata, LastSeen };
/// `now` is when the rows were fetched.
std::string formatRows(const QList<Row>& rows, RowFormat format, TableKind table, WallTime now);

} // namespace regwatch::cli
