// The part of Judge that carries one message over to all the topics of its device, in slices.
#include "core/mqtt/judge.h"

namespace regwatch::mqtt {

/// Begins only when the work before it is done, which may still give the device more topics.
void Judge::forEachTopicOf(Device& device, std::function<void(Topic&)> visit)
{
    work_.add(
        [&device, visit = std::move(visit), next = std::optional<Device::Topics::iterator>()]() mutable {
            if (!next)
                next = device.topics.begin();
            visit(***next);
            return ++*next != device.topics.end();
        });
}

/// Makes the topic the last will of that device, which takes over the topics below it.
void Judge::makeWill(Topic& topic, const std::string& device)
{
    if (!table_.makeWill(topic, device))
        return;
    if (Topic* own = table_.find(device))
        table_.place(*own);
    const std::string prefix = device + '/';
    work_.add([this, prefix, next = table_.topics().lower_bound(prefix)]() mutable {
        const bool isBelow = next != table_.topics().end() && next->first.starts_with(prefix);
        if (isBelow)
            table_.place(next++->second);
        return isBelow;
    });
}

void Judge::hearOffline(Topic& will, const Publication& message, bool isOld, Time now)
{
    // A device without a birth message leaves its last will standing when it returns.
    if (will.device->isOffline || (isOld && will.isOverruled))
        return showOld(will, message.value);
    will.device->isOffline = true;
    will.isOverruled = false;
    table_.markUnsaved(will);
    isOld ? showOld(will, message.value) : write(will, message.value, now);
    forEachTopicOf(*will.device, [this, lastAlive = isOld ? Time() : now](Topic& topic) {
        if (topic.isHeard)
            commands_.add(Command::Kind::ReportGone, itemFor(topic), lastAlive);
    });
}

/// Keeps the device's other topics alive, or brings them back.
void Judge::hearDevice(const Topic& from, Time now)
{
    Device& device = *from.device;
    const bool wasOffline = std::exchange(device.isOffline, false);
    if (!wasOffline && now < device.nextRenewal)
        return;
    device.nextRenewal = now + rules_.minTtl() / 8;
    forEachTopicOf(device, [&device, slowest = Duration(), seen = size_t(0)](const Topic& topic) mutable {
        slowest = std::max(slowest, topic.awaitedInterval());
        if (++seen == device.topics.size())
            device.slowestInterval = slowest;
    });
    forEachTopicOf(device, [this, &from, wasOffline, now](Topic& topic) {
        if (topic.said == Presence::Offline && !std::exchange(topic.isOverruled, true))
            table_.markUnsaved(topic);
        if (&topic == &from || !topic.isHeard)
            return;
        const bool isLate = now - topic.renewed > rules_.ttlOf(topic) / 4;
        const bool livesByDevice = topic.sharesLife() && topic.ttlSource == TtlSource::Learned;
        if (livesByDevice ? wasOffline || isLate : wasOffline && !hasRunOut(topic))
            renew(topic, now);
    });
}

/// A rhythm that a device has while it is awake says nothing of how long it sleeps.
void Judge::letSleep(Device& device, Time now)
{
    forEachTopicOf(device, [this, awakeFor = now - device.onlineSince, now](Topic& topic) {
        if (topic.rhythm.interval() > 0s && topic.rhythm.interval() < awakeFor) {
            topic.rhythm = {};
            table_.markUnsaved(topic);
            renew(topic, now);
        }
    });
}

} // namespace regwatch::mqtt
