#pragma once

#include "core/base/tagged.h"
#include "core/base/time.h"

#include <QByteArray>
#include <QList>

namespace regwatch {

/// Selects registers by name, with the patterns of the window's name filter. See NameFilter.
struct NamePatterns {
    QList<QByteArray> match; ///< empty for all
    QList<QByteArray> except;

    bool operator==(const NamePatterns&) const = default;
};

/// Raises an incident about the registers whose values meet a condition.
struct Rule {
    static constexpr std::string_view unchanged = "unchanged";

    QByteArray name; ///< unique; a rule keeps its incidents and timers for as long as it keeps its name
    NamePatterns registers;
    QByteArray when;    ///< a ValueCondition, or `unchanged` in any letter case
    Duration lasting{}; ///< how long the condition must hold

    bool isUnchanged() const { return view(when.trimmed().toLower()) == unchanged; }
    bool operator==(const Rule&) const = default;
};

/// A receiver of alerts.
struct Channel {
    /// The numbers are stored.
    enum class Type : uint8_t { Webhook, Ntfy, Email, Teams, Alertmanager };

    QByteArray name; ///< unique, and never empty
    Type type = Type::Webhook;
    QByteArray url; ///< a secret
    NamePatterns registers;
    Duration remind{}; ///< zero for never
    QByteArray user;
    QByteArray password; ///< a secret
    QByteArray token;    ///< a secret
    QByteArray from;
    QList<QByteArray> to;
    QByteArray caCertificate; ///< PEM, for a receiver whose certificate the system does not trust

    bool operator==(const Channel&) const = default;
};

constexpr std::string_view nameOf(Channel::Type type)
{
    switch (type) {
    case Channel::Type::Webhook:
        return "webhook";
    case Channel::Type::Ntfy:
        return "ntfy";
    case Channel::Type::Email:
        return "email";
    case Channel::Type::Teams:
        return "teams";
    case Channel::Type::Alertmanager:
        return "alertmanager";
    }
    return {};
}

struct MqttSettings {
    struct Ttl {
        NamePatterns registers;
        Duration ttl{};

        bool operator==(const Ttl&) const = default;
    };

    QByteArray url;           ///< empty if no broker is watched
    QList<QByteArray> topics; ///< empty for all
    Duration minTtl{};        ///< zero for the default
    QByteArray user;
    QByteArray password;      ///< a secret
    QByteArray caCertificate; ///< PEM
    QList<Ttl> ttls;          ///< the first that matches counts

    bool operator==(const MqttSettings&) const = default;
};

/// What operators can change while the server runs. It is stored with the registers, so all servers share it.
struct Configuration {
    static constexpr size_t mostChannels = 64;

    uint64_t version = 0; ///< counts the changes
    QList<Rule> rules;
    QList<Channel> channels;
    MqttSettings mqtt;

    bool operator==(const Configuration&) const = default;
};

template <>
struct Stored<NamePatterns> {
    static void fields(auto& field, auto& patterns)
    {
        field(1, patterns.match);
        field(2, patterns.except);
    }
};

template <>
struct Stored<Rule> {
    static void fields(auto& field, auto& rule)
    {
        field(1, rule.name);
        field(2, rule.registers);
        field(3, rule.when);
        field(4, rule.lasting);
    }
};

template <>
struct Stored<Channel> {
    static void fields(auto& field, auto& channel)
    {
        field(1, channel.name);
        field(2, channel.type);
        field(3, channel.url);
        field(4, channel.registers);
        field(5, channel.remind);
        field(6, channel.user);
        field(7, channel.password);
        field(8, channel.token);
        field(9, channel.from);
        field(10, channel.to);
        field(11, channel.caCertificate);
    }
};

template <>
struct Stored<MqttSettings::Ttl> {
    static void fields(auto& field, auto& ttl)
    {
        field(1, ttl.registers);
        field(2, ttl.ttl);
    }
};

template <>
struct Stored<MqttSettings> {
    static void fields(auto& field, auto& mqtt)
    {
        field(1, mqtt.url);
        field(2, mqtt.topics);
        field(3, mqtt.minTtl);
        field(4, mqtt.user);
        field(5, mqtt.password);
        field(6, mqtt.caCertificate);
        field(7, mqtt.ttls);
    }
};

template <>
struct Stored<Configuration> {
    static void fields(auto& field, auto& configuration)
    {
        field(1, configuration.version);
        field(2, configuration.rules);
        field(3, configuration.channels);
        field(4, configuration.mqtt);
    }
};

} // namespace regwatch
