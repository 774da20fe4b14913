#pragma once

#include "core/base/configuration.h"
#include "core/base/result.h"
#include "core/config/replies.h"

namespace regwatch {

class Service;

/// Sends a test message. The value is the answer of a receiver that took it, the error why none did.
using ChannelTester = std::function<void(const Channel&, Then<QString>)>;

/// The same for a connection to a broker. The settings may have no URL.
using BrokerTester = std::function<void(const MqttSettings&, Then<QString>)>;

/// Shows, changes and tests a service's configuration, for the routes and the built-in window alike. Nothing
/// that it answers holds a secret. For the service's thread only.
class Configurator {
public:
    Configurator(Service& service, ChannelTester tester, BrokerTester brokerTester)
        : service_(service), tester_(std::move(tester)), brokerTester_(std::move(brokerTester))
    {
    }

    void show(const Then<QByteArray>& then) const;
    /// `by` is for the log.
    void apply(const QByteArray& toml, const QByteArray& by, const Then<config::Applied>& then) const;
    /// Tests the channel as `toml` has it, or as it is stored if that is empty.
    void test(const QString& channel, const QByteArray& toml, const Then<config::TestResult>& then) const;
    void testBroker(const QByteArray& toml, const Then<config::TestResult>& then) const;

private:
    /// Runs `work` on the current configuration, and passes on an Error that it throws.
    template <typename T, typename Work>
    void withCurrent(const Then<T>& then, Work work) const;

    Service& service_;
    ChannelTester tester_;
    BrokerTester brokerTester_;
};

} // namespace regwatch
