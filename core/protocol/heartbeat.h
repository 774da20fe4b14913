#pragma once

#include "core/base/time.h"

#include <QByteArrayList>

#include <string>
#include <string_view>

// /ping/NAME and /ping/NAME/RESULT. Whatever they are sent may hold a token, so no Error here quotes any of
// it.
namespace regwatch {

struct Heartbeat {
    QByteArray name;
    QByteArray value; ///< as JSON
    QByteArray unit;  ///< in UTF-8; empty if none is given
    Duration ttl{};   ///< zero if none is given
    bool failed = false;
};

/// `arguments` are the name and perhaps the result, decoded.
Heartbeat parseHeartbeat(const QByteArrayList& arguments, std::string_view query, std::string_view body);

/// The parameter "token"; empty if there is none.
std::string heartbeatToken(std::string_view query, std::string_view body);

/// The register that a path is a heartbeat for; empty if it is another route's.
QByteArray heartbeatNameIn(std::string_view path);
QString heartbeatPath(const QByteArray& name);

} // namespace regwatch
