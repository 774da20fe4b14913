#pragma once

#include "core/mqtt/topic.h"
#include "core/text/name_filter.h"

namespace regwatch::mqtt {

/// Decides each topic's TTL.
class TtlRules {
public:
    void configure(const MqttSettings& settings);

    /// The least that a learned TTL may be.
    Duration minTtl() const { return minTtl_; }
    /// Also brings the topic's `ttlSource` and `metadata` up to date.
    Duration ttlOf(Topic& topic) const;
    /// As when its device has gained or lost a last will since the topic's last message.
    bool hasNewSource(const Topic& topic) const { return choose(topic).second != topic.ttlSource; }

private:
    std::pair<Duration, TtlSource> choose(const Topic& topic) const;

    uint64_t version_ = 0;
    Duration minTtl_{};
    std::vector<std::pair<NameFilter, Duration>> configured_;
};

} // namespace regwatch::mqtt
