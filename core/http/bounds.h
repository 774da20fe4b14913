#pragma once

#include "core/base/time.h"

#include <cstddef>

namespace regwatch::http {

struct Timeouts {
    Duration request = 30s; ///< to send a whole request
    Duration idle = 120s;   ///< between requests
    Duration stall = 30s;   ///< for a client to take any more of its reply
    Duration shutdown = 2s; ///< for the last replies to leave
};

/// What all connections together may take up. Zero is as much as the limits of the process allow.
struct Capacity {
    size_t bufferBytes = 0; ///< for unfinished requests, those being worked on, and unread replies
    size_t connections = 0;
};

} // namespace regwatch::http
