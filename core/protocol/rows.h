#pragma once

#include "core/base/row.h"
#include "core/json/json_writer.h"
#include "core/protocol/query.h"

// GET /operator/registers. Whatever reads text throws an Error if it is at fault.
namespace regwatch {

void writeRow(JsonWriter& writer, const Row& row);
std::string encodeRowPage(const RowPage& page);
RowPage decodeRowPage(std::string_view json);

RowQuery parseRowQuery(const Query& query);
std::string encodeRowQuery(const RowQuery& query);

} // namespace regwatch
