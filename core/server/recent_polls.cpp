#include "core/server/recent_polls.h"

namespace regwatch {

constexpr Duration longestPauseBetweenPolls = 1s;

void RecentPolls::answered(size_t key, Revision revision, const http::Reply& reply)
{
    const auto now = std::chrono::steady_clock::now();
    if (now >= nextPurge_) {
        std::erase_if(answers_, [now](const auto& answer) { return answer.second.lapses < now; });
        nextPurge_ = now + longestPauseBetweenPolls;
    }
    if (http::Reply::Memory* memory = reply.memory()) {
        *memory = {key, revision};
        answers_.emplace(key, Answer{revision, reply, now + longestPauseBetweenPolls});
    }
}

std::optional<Revision> RecentPolls::takeSeen(size_t key, const http::Reply& reply)
{
    std::optional<Revision> seen;
    for (auto answer = answers_.lower_bound(key); !seen && answer != answers_.end() && answer->first == key;
         answer = answers_.erase(answer)) {
        if (answer->second.reply.memory() && std::chrono::steady_clock::now() <= answer->second.lapses)
            seen = answer->second.revision;
    }
    const http::Reply::Memory* own = reply.memory();
    return own && own->lastPollRevision != 0 && own->lastPollHash == key ? own->lastPollRevision : seen;
}

} // namespace regwatch
