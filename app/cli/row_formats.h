#pragma once

#include "core/base/row.h"

#include <string>

namespace regwatch::cli {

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
