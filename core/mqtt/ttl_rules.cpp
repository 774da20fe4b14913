#include "core/mqtt/ttl_rules.h"

#include "core/base/limits.h"
#include "core/json/json_writer.h"

namespace regwatch::mqtt {
namespace {

constexpr Duration defaultMinTtl = 1min;

} // namespace

void TtlRules::configure(const MqttSettings& settings)
{
    ++version_;
    minTtl_ = settings.minTtl > 0s ? settings.minTtl : defaultMinTtl;
    configured_.clear();
    for (const MqttSettings::Ttl& rule : settings.ttls)
        configured_.emplace_back(rule.registers, std::max(rule.ttl, limits::shortestTtl));
}

Duration TtlRules::ttlOf(Topic& topic) const
{
    if (std::exchange(topic.settingsVersion, version_) != version_) {
        const auto rule = std::ranges::find_if(
            configured_, [&](const auto& each) { return each.first.matches(view(topic.name)); });
        topic.configuredTtl = rule == configured_.end() ? Duration() : rule->second;
    }
    const auto [ttl, source] = choose(topic);
    if (std::exchange(topic.ttlSource, source) != source || topic.metadata.isEmpty()) {
        std::string json;
        JsonWriter writer(json);
        writer.beginObject().key("topic").string(topic.path);
        writer.key("ttl_source").string(ttlSourceNames.at(size_t(source))).endObject();
        topic.metadata = toBytes(json);
    }
    return ttl;
}

std::pair<Duration, TtlSource> TtlRules::choose(const Topic& topic) const
{
    if (topic.said != Presence::Unknown)
        return {limits::longestDuration, TtlSource::Availability};
    if (topic.configuredTtl > 0s)
        return {topic.configuredTtl, TtlSource::Configured};
    if (!topic.declarations.empty())
        return {std::ranges::min_element(topic.declarations, {}, &Declaration::ttl)->ttl,
                TtlSource::Declared};
    // No TTL is safe without a rhythm: a dead button and one that nobody presses send the same, nothing.
    if (topic.rhythm.interval() == 0s) {
        const bool endsByWill = topic.sharesLife() && topic.device->hasWill;
        return {limits::longestDuration, endsByWill ? TtlSource::LastWill : TtlSource::Unwatched};
    }
    // A quick rhythm may be a run of changes that ends. The device's slower topics get their chance to speak.
    const Duration wait = topic.sharesLife() ? 2 * topic.device->slowestInterval : Duration();
    return {std::max({minTtl_, topic.rhythm.ttl(), wait}), TtlSource::Learned};
}

} // namespace regwatch::mqtt
