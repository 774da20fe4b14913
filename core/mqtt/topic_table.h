#pragma once

#include "core/mqtt/topic.h"

#include <map>
#include <set>
#include <unordered_map>

namespace regwatch::mqtt {

/// The known topics, and which device each belongs to.
class TopicTable {
public:
    using Topics = std::map<std::string, Topic, std::less<>>;

    Topics& topics() { return topics_; }
    size_t size() const { return topics_.size(); }
    Topic* find(std::string_view path);

    /// A record without a device gets the one that fits best.
    Topic& add(std::string_view path, TopicRecord record);
    void erase(Topic& topic);

    /// True if the device had no last will so far.
    bool makeWill(Topic& topic, const std::string& device);
    /// Unless a convention names its device, puts it with the nearest last will above it, or else with its
    /// neighbours.
    void place(Topic& topic);
    void setMeaning(Topic& topic, const Meaning& meaning);

    /// An empty TTL takes the discovery topic's declaration back. False if nothing changes.
    bool declare(Topic& topic, const std::string& by, Duration ttl);
    std::set<std::string> declaredBy(const std::string& discoveryTopic) const;

    void markUnsaved(const Topic& topic) { unsaved_.emplace(topic.path); }
    /// The paths of those that were added, changed or erased.
    std::set<std::string> takeUnsaved() { return std::exchange(unsaved_, {}); }

private:
    void move(Topic& topic, std::string_view device, Topic::Tie tie);
    void leaveDevice(Topic& topic);

    Topics topics_;
    std::unordered_map<std::string, Device, TextHash, std::equal_to<>> devices_;
    std::map<std::string, std::set<std::string>> declared_;
    std::set<std::string> unsaved_;
};

} // namespace regwatch::mqtt
