#include "tests/mqtt/judged_fleet.h"

#include "core/text/duration.h"

#include <QJsonDocument>

namespace regwatch::test {

JudgedFleet::JudgedFleet(MqttSettings settings, size_t mostTopics)
    : settings_(std::move(settings)), mostTopics_(mostTopics)
{
    settings_.url = "mqtt://unused";
    judge_.emplace(registry(), settings_, mostTopics_);
}

void JudgedFleet::publish(std::string_view topic, std::string_view payload)
{
    judge_->hear({topic, payload}, now());
    submitDecisions();
}

void JudgedFleet::replay(std::string_view topic, std::string_view payload)
{
    judge_->hear({topic, payload, true}, now());
    submitDecisions();
}

QStringList JudgedFleet::beat(std::initializer_list<std::string_view> topics, Duration interval, int times)
{
    QStringList alerts;
    for (int round = 0; round < times; ++round) {
        for (const std::string_view topic : topics)
            publish(topic, "{}");
        alerts += pass(interval);
    }
    return alerts;
}

QStringList JudgedFleet::pass(Duration length)
{
    QStringList alerts;
    for (const Time end = now().time + length; now().time < end;) {
        alerts += run(std::min<Duration>(end - now().time, judge_->bridgesAway().empty() ? 5s : 1s));
        judge_->review(now().time);
        submitDecisions();
    }
    return alerts;
}

void JudgedFleet::configure(MqttSettings settings)
{
    settings_ = std::move(settings);
    judge_->configure(settings_);
}

void JudgedFleet::restartJudge(Duration downtime)
{
    restart(downtime);
    judge_.emplace(registry(), settings_, mostTopics_);
    while (!judge_->load(now().time)) {
    }
}

QString JudgedFleet::ttlOf(std::string_view topic) const
{
    const Entry* found = entry(mqtt::registerNameOf(topic));
    if (!found)
        return {};
    return (isEndless(found->ttl) ? "endless" : formatDuration(found->ttl)) + ' ' +
           QJsonDocument::fromJson(registry().entries().metadata(*found))["ttl_source"].toString();
}

QString JudgedFleet::stateOf(std::string_view topic) const
{
    const Entry* found = entry(mqtt::registerNameOf(topic));
    return !found ? "absent" : found->expected ? "expected" : found->missing ? "missing" : "active";
}

size_t JudgedFleet::submitSlice()
{
    const mqtt::CommandList list = judge_->takeCommands();
    size_t items = 0;
    for (const Command& command : list.commands()) {
        items += command.items.size();
        recordsWritten_ += command.is(Command::Kind::PutDocument) ? std::ssize(command.items) : 0;
        service().submit(command);
    }
    return items;
}

void JudgedFleet::submitDecisions()
{
    do
        submitSlice();
    while (judge_->isBusy());
    blind_.update(judge_->bridgesAway());
}

} // namespace regwatch::test
