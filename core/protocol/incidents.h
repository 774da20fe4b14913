#pragma once

#include "core/base/incident.h"
#include "core/protocol/fields.h"
#include "core/protocol/query.h"

// GET /incidents. Whatever reads text throws an Error if it is at fault.
namespace regwatch {

template <>
struct Schema<Acknowledgement> {
    static void fields(auto& field, auto& acknowledgement)
    {
        field("by", acknowledgement.by);
        field("note", acknowledgement.note);
        field("time", acknowledgement.time);
    }
};

void writeIncident(JsonWriter& writer, const Incident& incident);
std::string encodeIncidentPage(const IncidentPage& page);
IncidentPage decodeIncidentPage(std::string_view json);

/// Takes "17", and "#17" as the window shows it.
IncidentId parseIncidentId(std::string_view text);
IncidentQuery parseIncidentQuery(const Query& query, WallTime now);
std::string encodeIncidentQuery(const IncidentQuery& query);

} // namespace regwatch
