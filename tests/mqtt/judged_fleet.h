#pragma once

#include "core/mqtt/blind_branches.h"
#include "core/mqtt/judge.h"
#include "tests/incidents/fleet.h"

namespace regwatch::test {

/// A Fleet whose registers come from a Judge, which hears what the test publishes.
class JudgedFleet : public Fleet {
public:
    explicit JudgedFleet(MqttSettings settings = {}, size_t mostTopics = mqtt::Judge::defaultMostTopics);

    void publish(std::string_view topic, std::string_view payload = "1");
    /// As the broker does for a new subscriber.
    void replay(std::string_view topic, std::string_view payload = "1");
    /// Publishes on each topic and lets `interval` pass, so many times. Returns the alerts.
    QStringList beat(std::initializer_list<std::string_view> topics, Duration interval, int times);
    /// Fleet::run(), with the judge's upkeep.
    QStringList pass(Duration length);

    void configure(MqttSettings settings);
    /// Only what the registry holds is left, as for the server that takes over.
    void restartJudge(Duration downtime);

    mqtt::Judge& judge() { return *judge_; }
    /// Submits what the judge has decided in one turn, and counts the items.
    size_t submitSlice();
    /// "TTL SOURCE" of the topic's register, like "5m15s learned".
    QString ttlOf(std::string_view topic) const;
    /// "active", "missing", "expected", or "absent".
    QString stateOf(std::string_view topic) const;
    qint64 recordsWritten() const { return recordsWritten_; }

private:
    void submitDecisions();

    MqttSettings settings_;
    size_t mostTopics_;
    std::optional<mqtt::Judge> judge_;
    mqtt::BlindBranches blind_{service()};
    qint64 recordsWritten_ = 0;
};

} // namespace regwatch::test
