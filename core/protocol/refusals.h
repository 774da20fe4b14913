#pragma once

#include "core/base/refusal.h"
#include "core/json/json_writer.h"

#include <QList>

// GET /refusals. Whatever reads text throws an Error if it is at fault.
namespace regwatch {

void writeRefusal(JsonWriter& writer, const Refusal& refusal);
std::string encodeRefusals(const QList<Refusal>& refusals);
QList<Refusal> decodeRefusals(std::string_view json);

} // namespace regwatch
