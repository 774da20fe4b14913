#pragma once

#include "core/mqtt/cache_replays.h"
#include "core/mqtt/command_list.h"
#include "core/mqtt/sliced_work.h"
#include "core/mqtt/topic_table.h"
#include "core/mqtt/ttl_rules.h"
#include "core/registry/registry.h"

namespace regwatch::mqtt {

/// Decides what each message means for the registers, and says so in commands. It has no I/O and no clock.
class Judge {
public:
    static constexpr size_t defaultMostTopics = 100'000;
    /// In front of the topic, in the key of the document that holds its TopicRecord.
    static constexpr std::string_view recordPrefix = "mqtt/";

    Judge(const Registry& registry, const MqttSettings& settings, size_t mostTopics = defaultMostTopics);

    /// Takes up a slice of what the registry holds of earlier runs. Until this is true, call nothing else.
    bool load(Time now);
    /// Taking the URL away gives all topics up. Starting without one does not.
    void configure(const MqttSettings& settings);

    /// Not while it is busy.
    void hear(const Publication& message, Moment now);
    /// Whether the last message concerns more topics than it has got to. takeCommands() goes on with them.
    bool isBusy() const { return !work_.isDone(); }
    /// To be called a few times a second. Goes through a slice of the topics, to bring their TTLs up to date
    /// and to forget those that are gone.
    void review(Time now);
    /// What the calls since the last have decided.
    CommandList takeCommands();

    bool isEmpty() const { return table_.size() == 0; }
    bool isGivingUp() const { return isGivingUp_; }
    /// The branches whose bridges say that they are offline, each with since when.
    const std::map<QByteArray, Time>& bridgesAway() const { return bridgesAway_; }
    /// Why topics have been left out of late; empty if none were.
    QString shortfall(Time now) const;

private:
    // judge.cpp: messages.
    Topic* admit(const std::string& path, Time now);
    bool isDeletion(const Topic& topic, const Publication& message) const;
    void hearData(Topic& topic, const Publication& message, Time now);
    void hearBridge(Topic& topic, const Publication& message, Time now);
    void discover(const Publication& message, Time now);

    // judge_devices.cpp: what concerns all topics of a device.
    void forEachTopicOf(Device& device, std::function<void(Topic&)> visit);
    void makeWill(Topic& topic, const std::string& device);
    void hearOffline(Topic& will, const Publication& message, bool isOld, Time now);
    void hearDevice(const Topic& from, Time now);
    void letSleep(Device& device, Time now);

    // judge_registers.cpp: commands, and upkeep.
    Command::Item itemFor(Topic& topic, const QByteArray& value = {});
    void write(Topic& topic, const QByteArray& value, Time now);
    void renew(Topic& topic, Time now);
    void showOld(Topic& topic, const QByteArray& value);
    void applyTtl(Topic& topic, Time now);
    void forget(Topic& topic);
    bool isGone(const Topic& topic, Time now) const;
    bool hasRunOut(const Topic& topic) const;
    const Entry* entryOf(const Topic& topic) const;

    const Registry& registry_;
    size_t mostTopics_;
    MqttSettings settings_;
    TtlRules rules_;
    TopicTable table_;
    CommandList commands_;
    SlicedWork work_; ///< points into the table, so no topic may be added or erased until it is done
    std::vector<std::pair<std::string, std::string>> unloaded_;

    std::map<QByteArray, Time> bridgesAway_;
    CacheReplays cacheReplays_;
    QString shortfall_;
    Time shortfallEnds_;

    bool isGivingUp_ = false;
    std::string reviewFrom_;
    Time nextReview_;
    bool hasNewSettings_ = true; ///< which the running review applies
};

} // namespace regwatch::mqtt
