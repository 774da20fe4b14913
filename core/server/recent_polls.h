#pragma once

#include "core/http/exchange.h"
#include "core/registry/entry.h"

#include <map>

namespace regwatch {

/// Tells how much a client without a cursor has seen, so that it sleeps through no change between two polls.
///
/// A connection remembers its own last poll. But some clients, such as Node's fetch(), send the next one on
/// another connection. So a poll also counts as the sequel of the same poll by the same sender, if that was
/// answered just now, on a connection that is still open, and has had no sequel yet. A wrong guess only
/// answers early.
class RecentPolls {
public:
    /// `key` is a hash of the sender and of what it asks for.
    void answered(size_t key, Revision revision, const http::Reply& reply);
    std::optional<Revision> takeSeen(size_t key, const http::Reply& reply);

private:
    struct Answer {
        Revision revision;
        http::Reply reply;
        std::chrono::steady_clock::time_point lapses;
    };

    std::multimap<size_t, Answer> answers_;
    std::chrono::steady_clock::time_point nextPurge_;
};

} // namespace regwatch
