#include "core/base/mutes.h"

#include "core/base/names.h"

namespace regwatch {

bool Mutes::covers(std::string_view name, Time now) const
{
    if (ends_.empty())
        return false;
    bool isMuted = false;
    forEachBranchOf(name, name.size(), [&](std::string_view branch) {
        const auto mute = ends_.find(branch);
        isMuted = isMuted || (mute != ends_.end() && now < mute->second);
    });
    return isMuted;
}

void Mutes::add(std::string_view branch, Time end)
{
    remove(branch);
    ends_.emplace(branch, end);
    byEnd_.emplace(end, branch);
}

void Mutes::remove(std::string_view branch)
{
    const auto mute = ends_.find(branch);
    if (mute == ends_.end())
        return;
    byEnd_.erase({mute->second, mute->first});
    ends_.erase(mute);
}

} // namespace regwatch
