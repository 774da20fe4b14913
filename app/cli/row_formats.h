#pragma once

#include "core/base/row.h"
#include "core/json/json_writer.h"

#include <QStringList>

#include <string>

namespace regwatch::cli {

/// The first line has the headings.
std::string alignedTable(const QList<QStringList>& lines);
QString localTime(WallTime time);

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

/// `name=JSON` and a line end.
std::string plainLine(std::string_view name, std::string_view value);
/// An object with the name (unless it is empty), the value and the metadata, and a line end.
std::string detailedLine(std::string_view name, std::string_view value, std::string_view metadata);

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
