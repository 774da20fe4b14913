#include "core/mqtt/judge.h"

#include "core/mqtt/broker.h"

namespace regwatch::mqtt {
namespace {

constexpr Duration oldLastSeen = 1min;
constexpr Duration learningSavedEvery = 10min;
constexpr Duration shortfallLasts = 1min;

} // namespace

void Judge::hear(const Publication& message, Moment now)
{
    Q_ASSERT(!isBusy());
    Topic* topic = table_.find(message.topic);
    if (!topic || (!topic->isHeard && topic->said == Presence::Unknown)) {
        const Meaning meaning = meaningOf(message);
        if (meaning.purpose == Purpose::Discovery)
            return discover(message, now.time);
        if (meaning.purpose == Purpose::Ignored || (!topic && message.isEmpty && !meaning.device.empty()))
            return;
        topic = admit(message.topic, now.time);
        if (!topic)
            return;
        if (topic->purpose != meaning.purpose || topic->tie != Topic::Tie::Named)
            table_.setMeaning(*topic, meaning);
    }
    const bool isCached = message.lastSeen == WallTime() ? cacheReplays_.mayInclude(*topic, now.time)
                                                         : message.lastSeen < now.wall - oldLastSeen;
    const bool isOld = message.isRetained || isCached;
    if (isDeletion(*topic, message))
        return forget(*topic);
    topic->lastMessage = now.time;

    const Presence before = topic->said;
    topic->said = topic->purpose == Purpose::Data ? Presence::Unknown : presenceIn(message);
    if (topic->said != before) {
        topic->isOverruled = false;
        table_.markUnsaved(*topic);
    }
    if (topic->said == Presence::Unknown)
        return isOld ? showOld(*topic, message.value) : hearData(*topic, message, now.time);
    if (topic->purpose == Purpose::Bridge)
        return hearBridge(*topic, message, now.time);

    if (before == Presence::Unknown)
        makeWill(*topic, meaningOf(message).device);
    if (topic->said == Presence::Offline)
        return hearOffline(*topic, message, isOld, now.time);
    write(*topic, message.value, now.time);
    if (!isOld && message.topic == "homeassistant/status")
        cacheReplays_.noteHomeAssistantStart(now.time);
    if (!isOld || topic->device->isOffline)
        hearDevice(*topic, now.time);
    if (topic->said == Presence::Sleeping && before != Presence::Sleeping)
        letSleep(*topic->device, now.time);
    else if (topic->said != before && !isOld)
        topic->device->onlineSince = now.time;
}

/// Null if there can be no such register.
Topic* Judge::admit(const std::string& path, Time now)
{
    if (Topic* known = table_.find(path))
        return known;
    try {
        if (table_.size() < mostTopics_) {
            checkName(view(registerNameOf(path)));
            Topic& topic = table_.add(path, {});
            table_.markUnsaved(topic);
            return &topic;
        }
        if (now >= shortfallEnds_) {
            shortfall_ = Message::tr("it follows at most %1 topics, and has no room for \"%2\" and others")
                             .arg(QString::number(mostTopics_), excerpt(path));
        }
    } catch (const Error& error) {
        if (now >= shortfallEnds_)
            shortfall_ = error.message();
    }
    shortfallEnds_ = now + shortfallLasts;
    return nullptr;
}

/// An empty message deletes a retained one, as when a device is renamed or cleared away. But some scripts
/// send nothing else as their heartbeat, and a live sensor's text may be empty.
bool Judge::isDeletion(const Topic& topic, const Publication& message) const
{
    if (!message.isEmpty)
        return false;
    const Entry* entry = entryOf(topic);
    const bool wasOnlyRetained = topic.lastMessage != Time() && !topic.isHeard;
    return topic.tie == Topic::Tie::Named || wasOnlyRetained ||
           (entry && entry->missing && entry->value() != view(message.value));
}

void Judge::hearData(Topic& topic, const Publication& message, Time now)
{
    const Duration before = topic.rhythm.interval();
    const Time last = topic.rhythm.lastBurst();
    // A gap that only a blind spot made too long says nothing against the rhythm.
    if (before > 0s && now > last + topic.rhythm.ttl() &&
        now <= registry_.afterHearing(view(topic.name), last, topic.rhythm.ttl()))
        topic.rhythm.resume(now);
    topic.rhythm.hear(now, rules_.minTtl());
    if (topic.rhythm.interval() != before || (before == 0s && now >= topic.saved + learningSavedEvery)) {
        topic.saved = now;
        table_.markUnsaved(topic);
    }
    if (topic.sharesLife() || topic.device->isOffline)
        hearDevice(topic, now);
    write(topic, message.value, now);
}

void Judge::hearBridge(Topic& topic, const Publication& message, Time now)
{
    const QByteArray& branch = topic.device->name;
    if (topic.said != Presence::Offline) {
        if (!message.isRetained)
            topic.rhythm.hear(now, rules_.minTtl());
        const bool wasAway = bridgesAway_.erase(branch) > 0;
        const bool repeatsItself = !wasAway && topic.rhythm.interval() > 0s;
        cacheReplays_.noteBridge(branch, !message.isRetained && !repeatsItself, now);
    } else if (message.isRetained && !topic.isHeard) { // it may have been given up long ago
        return showOld(topic, message.value);
    } else if (bridgesAway_.size() < CacheReplays::mostBridges) {
        bridgesAway_.emplace(branch, now);
    }
    write(topic, message.value, now);
}

void Judge::discover(const Publication& message, Time now)
{
    std::map<std::string, Duration> ttls = declaredTtls(message);
    for (const std::string& path : table_.declaredBy(message.topic))
        ttls.try_emplace(path);
    for (const auto& [path, ttl] : ttls) {
        Topic* topic = isSubscribed(settings_.topics, path) ? admit(path, now) : nullptr;
        if (topic && table_.declare(*topic, message.topic, ttl))
            applyTtl(*topic, now);
    }
}

} // namespace regwatch::mqtt
