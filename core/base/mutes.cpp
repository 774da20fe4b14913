#include "core/base/mutes.h"

namespace regwatch {

bool Mutes::covers(std::string_view name, Time now) const
{
    if (ends_.empty())
        return false;
    const auto isMuted = [&](std::string_view branch) {
        const auto mute = ends_.find(branch);
        return mute != ends_.end() && now < mute->second;
    };
    for (size_t dot = name.find('.'); dot != std::string_view::npos; dot = name.find('.', dot + 1)) {
        if (isMuted(name.substr(0, dot)) || isMuted(name.substr(0, dot + 1)))
            return true;
    }
    return isMuted(name) || isMuted({});
}

void Mutes::add(std::string_view branch, Time end)
{
    remove(branch);
    ends_.emplace(branch, end);
    byEnd_.emplace(end, branch);
}

bool Mutes::remove(std::string_view branch)
{
    const auto mute = ends_.find(branch);
    if (mute == ends_.end())
        return false;
    byEnd_.erase({mute->second, mute->first});
    ends_.erase(mute);
    return true;
}

} // namespace regwatch
