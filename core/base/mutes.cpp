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

Time Mutes::nextEnd(Time now) const
{
    Time next = never;
    for (const auto& [branch, end] : ends_)
        next = now < end && end < next ? end : next;
    return next;
}

void Mutes::dropEnded(Time now)
{
    std::erase_if(ends_, [now](const auto& mute) { return mute.second <= now; });
}

} // namespace regwatch
