#include "core/mqtt/broker.h"
#include "core/mqtt/judge.h"

namespace regwatch::mqtt {
namespace {

constexpr size_t topicsAtOnce = SlicedWork::stepsPerSlice;
constexpr Duration reviewEvery = 5s;
/// A command to a shared store takes effect a little later.
constexpr Duration longestCommandDelay = 5s;
/// Topics that never expire would otherwise pile up for ever.
constexpr Duration unwatchedKeptFor = 30 * 24h;
constexpr Duration keptInFloodFor = 10min;

} // namespace

Judge::Judge(const Registry& registry, const MqttSettings& settings, size_t mostTopics)
    : registry_(registry), mostTopics_(mostTopics)
{
    configure(settings);
    for (const auto& [path, record] : registry.documents(recordPrefix))
        unloaded_.emplace_back(path, record);
}

bool Judge::load(Time now)
{
    for (size_t count = 0; count < topicsAtOnce && !unloaded_.empty(); ++count, unloaded_.pop_back()) {
        const auto& [path, record] = unloaded_.back();
        Topic& topic = table_.add(path, TaggedReader::read<TopicRecord>(record));
        const Entry* entry = entryOf(topic);
        topic.lastMessage = entry ? entry->updated : now;
        topic.isRepeated = entry && entry->refreshed;
        if (entry && topic.isHeard)
            topic.rhythm.resume(entry->updated);
        topic.device->slowestInterval = std::max(topic.device->slowestInterval, topic.awaitedInterval());
        if (topic.purpose == Purpose::Bridge && topic.said == Presence::Offline && topic.isHeard)
            bridgesAway_.emplace(topic.device->name, now);
    }
    return unloaded_.empty();
}

void Judge::configure(const MqttSettings& settings)
{
    isGivingUp_ = settings.url.isEmpty() && (isGivingUp_ || !settings_.url.isEmpty());
    settings_ = settings;
    rules_.configure(settings);
    hasNewSettings_ = true;
    reviewFrom_.clear();
    nextReview_ = {};
}

void Judge::review(Time now)
{
    if (now < nextReview_ || isBusy())
        return;
    TopicTable::Topics& topics = table_.topics();
    auto next = topics.lower_bound(reviewFrom_);
    for (size_t count = 0; count < topicsAtOnce && next != topics.end(); ++count) {
        auto& [path, topic] = *next++;
        if (isGivingUp_ || (hasNewSettings_ && !isSubscribed(settings_.topics, path)) || isGone(topic, now))
            forget(topic);
        else if (hasNewSettings_ || rules_.hasNewSource(topic))
            applyTtl(topic, now);
    }
    reviewFrom_ = next == topics.end() ? std::string() : next->first;
    if (next == topics.end()) {
        hasNewSettings_ = false;
        nextReview_ = now + reviewEvery;
    }
}

bool Judge::isGone(const Topic& topic, Time now) const
{
    const Duration quiet = now - topic.lastMessage;
    if (quiet < longestCommandDelay || (!topic.declarations.empty() && !settings_.url.isEmpty()))
        return false;
    const Entry* entry = entryOf(topic);
    if (!entry) // an operator has removed or dismissed it
        return true;
    if (topic.isHeard && !isEndless(entry->ttl))
        return false;
    if (!topic.isRepeated && !topic.sharesLife() && table_.size() >= mostTopics_ * 9 / 10)
        return quiet >= keptInFloodFor;
    return !topic.device->hasWill && topic.said == Presence::Unknown && quiet >= unwatchedKeptFor;
}

CommandList Judge::takeCommands()
{
    work_.endSlice();
    for (const std::string& path : table_.takeUnsaved()) {
        const Topic* topic = table_.find(path);
        // A last will is saved once all its topics are dealt with, so that a restart in between does it anew.
        if (topic && topic->said != Presence::Unknown && isBusy()) {
            table_.markUnsaved(*topic);
            continue;
        }
        commands_.add(Command::Kind::PutDocument,
                      {commands_.keep(toBytes(recordPrefix) + toBytes(path)),
                       topic ? commands_.keep(toBytes(toStored<TopicRecord>(*topic))) : std::string_view()});
    }
    return std::exchange(commands_, {});
}

QString Judge::shortfall(Time now) const
{
    return now < shortfallEnds_ ? shortfall_ : QString();
}

Command::Item Judge::itemFor(Topic& topic, const QByteArray& value)
{
    const Duration ttl = rules_.ttlOf(topic);
    // A topic of no known device that was published once may well be a throw-away name.
    const bool hasDevice = topic.tie != Topic::Tie::Guessed || topic.isRepeated;
    return {.name = commands_.keep(topic.name),
            .value = commands_.keep(value),
            .metadata = commands_.keep(topic.metadata),
            .ttl = ttl,
            .device = hasDevice ? commands_.keep(topic.device->name) : std::string_view()};
}

void Judge::write(Topic& topic, const QByteArray& value, Time now)
{
    topic.isRepeated = topic.isHeard;
    if (!std::exchange(topic.isHeard, true))
        table_.markUnsaved(topic);
    topic.renewed = now;
    commands_.add(Command::Kind::Write, itemFor(topic, value));
}

void Judge::renew(Topic& topic, Time now)
{
    topic.renewed = now;
    commands_.add(Command::Kind::Renew, itemFor(topic));
}

/// Shows a value that is no sign of life.
void Judge::showOld(Topic& topic, const QByteArray& value)
{
    Command::Item item = itemFor(topic, value);
    item.ttl = {};
    if (!topic.isHeard)
        commands_.add(Action::Kind::Expect, {item.name});
    commands_.add(Command::Kind::Renew, item);
}

/// A changed TTL counts from now. It brings no silent register back.
void Judge::applyTtl(Topic& topic, Time now)
{
    const Entry* entry = entryOf(topic);
    if (!entry || !entry->isLiveAt(now) || entry->missing || topic.device->isOffline)
        return;
    if (rules_.ttlOf(topic) != entry->ttl || topic.metadata != registry_.entries().metadata(*entry))
        renew(topic, now);
}

void Judge::forget(Topic& topic)
{
    if (topic.purpose == Purpose::Bridge)
        bridgesAway_.erase(topic.device->name);
    commands_.add(Command::Kind::Withdraw, {commands_.keep(topic.name)});
    table_.erase(topic);
}

/// Whether it is silent by its own TTL, rather than by a last will.
bool Judge::hasRunOut(const Topic& topic) const
{
    const Entry* entry = entryOf(topic);
    return entry && entry->missing && entry->cause == Cause::Ttl;
}

const Entry* Judge::entryOf(const Topic& topic) const
{
    const Slot slot = registry_.entries().find(view(topic.name));
    return slot == noSlot || !registry_.entries()[slot].isListed() ? nullptr : &registry_.entries()[slot];
}

} // namespace regwatch::mqtt
