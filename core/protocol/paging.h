#pragma once

#include "core/base/time.h"
#include "core/protocol/query.h"

#include <QByteArray>

namespace regwatch {

/// The parameters that the queries for rows and for events have in common.
struct Paging {
    QByteArray since;
    Duration wait{};
    QByteArray branch;
    int limit = 0;
};

/// A parameter that is "true" or "false", as it is if absent. Throws an Error for any other value.
bool isOn(const Query& query, const char* key);
/// The "prefix" parameter; empty if it is absent. Throws an Error unless it can be a branch.
QByteArray parsePrefix(const Query& query);
/// Shortens a wait or a limit that is too long. Throws an Error that names the parameter.
Paging parsePaging(const Query& query);
std::string encodePaging(const Paging& paging);

} // namespace regwatch
