#include "core/mqtt/topic_table.h"

namespace regwatch::mqtt {
namespace {

/// Empty for a topic of one level.
std::string_view parentTopic(std::string_view path)
{
    const size_t slash = path.rfind('/');
    return path.substr(0, slash == std::string_view::npos ? 0 : slash);
}

} // namespace

Topic* TopicTable::find(std::string_view path)
{
    const auto found = topics_.find(path);
    return found == topics_.end() ? nullptr : &found->second;
}

Topic& TopicTable::add(std::string_view path, TopicRecord record)
{
    const auto [added, isNew] = topics_.try_emplace(std::string(path), Topic{std::move(record)});
    Q_ASSERT(isNew);
    Topic& topic = added->second;
    topic.path = added->first;
    topic.name = registerNameOf(path);
    if (topic.deviceTopic.empty())
        place(topic);
    else
        move(topic, topic.deviceTopic, topic.tie);
    if (topic.purpose == Purpose::Availability && topic.said != Presence::Unknown) {
        topic.device->hasWill = true;
        topic.device->isOffline = topic.said == Presence::Offline && !topic.isOverruled;
    }
    for (const Declaration& declaration : topic.declarations)
        declared_[declaration.by].emplace(path);
    return topic;
}

void TopicTable::erase(Topic& topic)
{
    while (!topic.declarations.empty())
        declare(topic, std::string(topic.declarations.back().by), {});
    if (topic.said != Presence::Unknown)
        topic.device->hasWill = topic.device->isOffline = false;
    leaveDevice(topic);
    markUnsaved(topic);
    topics_.erase(topics_.find(topic.path));
}

bool TopicTable::makeWill(Topic& topic, const std::string& device)
{
    move(topic, device, Topic::Tie::Named);
    return !std::exchange(topic.device->hasWill, true);
}

void TopicTable::setMeaning(Topic& topic, const Meaning& meaning)
{
    topic.purpose = meaning.purpose;
    // Many a topic called "status" is no last will, which shows only in what it says.
    if (meaning.purpose != Purpose::Availability && !meaning.device.empty())
        move(topic, meaning.device, Topic::Tie::Named);
    markUnsaved(topic);
}

void TopicTable::place(Topic& topic)
{
    if (topic.tie == Topic::Tie::Named)
        return;
    for (std::string_view above = topic.path; !above.empty(); above = parentTopic(above)) {
        if (const auto device = devices_.find(above); device != devices_.end() && device->second.hasWill) {
            const bool isEsphomeEntity = topic.path.ends_with("/state");
            const bool isNear = parentTopic(topic.path).size() <= above.size() || isEsphomeEntity;
            return move(topic, above, isNear ? Topic::Tie::Near : Topic::Tie::Behind);
        }
    }
    const std::string_view parent = parentTopic(topic.path);
    move(topic, parent.empty() ? topic.path : parent, Topic::Tie::Guessed);
}

void TopicTable::move(Topic& topic, std::string_view device, Topic::Tie tie)
{
    if (topic.deviceTopic != device || topic.tie != tie)
        markUnsaved(topic);
    topic.tie = tie;
    if (topic.device && topic.deviceTopic == device)
        return;
    if (topic.device)
        leaveDevice(topic);
    topic.deviceTopic = std::string(device);
    topic.device = &devices_[topic.deviceTopic];
    if (topic.device->topics.empty())
        topic.device->name = registerNameOf(topic.deviceTopic);
    topic.device->topics.insert(&topic);
}

void TopicTable::leaveDevice(Topic& topic)
{
    topic.device->topics.erase(&topic);
    if (topic.device->topics.empty())
        devices_.erase(topic.deviceTopic);
}

bool TopicTable::declare(Topic& topic, const std::string& by, Duration ttl)
{
    constexpr size_t mostDeclarations = 100;
    const auto old = std::ranges::find(topic.declarations, by, &Declaration::by);
    if (old == topic.declarations.end()) {
        if (ttl == 0s || topic.declarations.size() == mostDeclarations)
            return false;
        topic.declarations.push_back({by, ttl});
        declared_[by].emplace(topic.path);
    } else if (ttl == 0s) {
        topic.declarations.erase(old);
        if (declared_[by].erase(std::string(topic.path)); declared_[by].empty())
            declared_.erase(by);
    } else if (std::exchange(old->ttl, ttl) == ttl) {
        return false;
    }
    markUnsaved(topic);
    return true;
}

std::set<std::string> TopicTable::declaredBy(const std::string& discoveryTopic) const
{
    const auto found = declared_.find(discoveryTopic);
    return found == declared_.end() ? std::set<std::string>() : found->second;
}

} // namespace regwatch::mqtt
