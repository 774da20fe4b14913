#pragma once

#include "core/base/alert.h"
#include "core/incidents/incident_record.h"

namespace regwatch {

template <>
struct Stored<AlertGroup> {
    static void fields(auto& field, auto& group)
    {
        field(1, group.kind);
        field(2, group.branch);
        field(3, group.count);
        field(4, group.total);
        field(5, group.names);
        field(6, group.stillSilent);
        field(7, group.stillSilentNames);
        field(8, group.ttl);
        field(9, group.shortestInterval);
        field(10, group.longestInterval);
        field(11, group.incident);
        field(12, group.closed);
        field(13, group.length);
        field(14, group.throwAway);
        field(15, group.trouble);
        field(16, group.detail);
        field(17, group.acknowledged);
        field(18, group.refusal);
        field(19, group.subject);
        field(20, group.rule);
        field(21, group.value);
        field(22, group.reminder);
    }
};

} // namespace regwatch
