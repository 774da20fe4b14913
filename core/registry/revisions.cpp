#include "core/registry/revisions.h"

namespace regwatch {

bool Revisions::knows(Revision revision) const
{
    return revision != 0 && ((revision >= runStart_ && revision <= current_) ||
                             (revision >= earlierRunStart_ && revision <= earlierRunEnd_));
}

void Revisions::resume(Time now)
{
    constexpr uint64_t perMicrosecond = 16; // several times what a server can use
    const uint64_t fromTime = uint64_t(now.time_since_epoch().count()) * perMicrosecond;

    earlierRunStart_ = runStart_;
    earlierRunEnd_ = current_;
    runStart_ = current_ = std::max(current_ + 1, fromTime);

    nextEvent_ = std::max(nextEvent_, fromTime + 1);
    if (lastEvent_ == 0)
        lastEvent_ = nextEvent_ - 1; // even an empty feed has a cursor that no other feed has
}

} // namespace regwatch
