#pragma once

#include "core/base/names.h"
#include "core/base/text.h"
#include "core/mqtt/topic.h"

#include <map>

namespace regwatch::mqtt {

/// Zigbee2MQTT publishes what it remembers of each device, dead or alive, as if it were new: when it starts,
/// and 30 seconds after Home Assistant has started. At those times a topic's first message is not believed.
class CacheReplays {
public:
    static constexpr size_t mostBridges = 100;

    void noteBridge(const QByteArray& branch, bool hasJustStarted, Time now)
    {
        if (bridgeStarts_.size() < mostBridges)
            bridgeStarts_.try_emplace(branch);
        if (hasJustStarted && bridgeStarts_.contains(branch))
            bridgeStarts_[branch] = now;
    }
    void noteHomeAssistantStart(Time now) { forHomeAssistant_ = now + 28s; }

    /// Whether a message that comes on this topic now may be from a cache.
    bool mayInclude(const Topic& topic, Time now) const
    {
        const auto isFirstWithin = [&](Time from, Duration length) {
            return now >= from && now < from + length && topic.lastMessage < from;
        };
        return std::ranges::any_of(bridgeStarts_, [&](const auto& bridge) {
            return (isFirstWithin(bridge.second, 30s) || isFirstWithin(forHomeAssistant_, 12s)) &&
                   isInBranch(view(topic.name), view(bridge.first));
        });
    }

private:
    std::map<QByteArray, Time> bridgeStarts_; ///< by branch; zero if the start was not heard
    Time forHomeAssistant_;
};

} // namespace regwatch::mqtt
