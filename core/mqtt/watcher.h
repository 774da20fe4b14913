#pragma once

#include "core/mqtt/blind_branches.h"
#include "core/mqtt/judge.h"
#include "core/mqtt/subscriber.h"

#include <QTimer>

namespace regwatch::mqtt {

/// Watches the configured broker while this server leads: it has a Judge hear what a Subscriber receives,
/// submits the commands, and reports what cannot be heard. Make it once the service has opened.
class Watcher : public QObject {
public:
    /// If `given` has a URL, that broker and its credentials take the place of the configured ones.
    Watcher(Service& service, MqttSettings given);
    ~Watcher() override;

    /// Tries these settings, on the given broker if they have no URL. See probe().
    void test(const MqttSettings& settings, Then<QString> then);

private:
    MqttSettings withGivenBroker(MqttSettings settings) const;
    void step();
    void followSettings();
    void stop();
    void submit(const std::shared_ptr<const CommandList>& list, const Command& command);
    void report();
    void setTroubles(Service::Troubles troubles);

    Service& service_;
    const MqttSettings given_;
    MqttSettings settings_;
    bool isConfigurationNew_ = true;
    std::optional<Broker> broker_;
    QString settingsProblem_;

    std::optional<Judge> judge_;
    std::optional<Subscriber> subscriber_;
    std::deque<Publication> unheard_; ///< taken from the subscriber, and waiting for the judge
    int unanswered_ = 0;              ///< commands
    bool isOutOfStep_ = false;        ///< the registry lacks something that the judge takes for done

    BlindBranches blind_;
    Time heardUntil_;
    Time subscribedSince_ = never;
    Service::Troubles troubles_;
    QTimer timer_;
};

} // namespace regwatch::mqtt
