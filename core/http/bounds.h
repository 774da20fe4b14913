#pragma once

#include "core/base/limits.h"

namespace regwatch::http {

struct Timeouts {
    Duration request = 30s; ///< to send a whole request
    Duration idle = 120s;   ///< between requests
    Duration stall = 30s;   ///< for a client to take any more of its reply
    Duration shutdown = 2s; ///< for the last replies to leave
};

/// What all connections together may take up.
struct Capacity {
    size_t bufferBytes = 256 * limits::MiB; ///< unfinished requests and unread replies
    size_t connections = 0;                 ///< 0 for as many as the descriptor limit allows
};

} // namespace regwatch::http
