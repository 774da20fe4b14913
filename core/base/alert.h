#pragma once

#include "core/base/incident.h"

#include <QString>

namespace regwatch {

/// One line of an alert: what has changed in one incident.
struct AlertGroup {
    /// The numbers are stored.
    enum class Kind : uint8_t {
        Silent,
        Back,
        Flapping,
        SettledAlive,
        SettledDead,
        Dismissed,
        Acknowledged,
        Server,
        Rule,
        RuleEnded,
        Failed,
        Succeeded,
        Unseen,
        Heard,
    };

    Kind kind = Kind::Silent;
    QByteArray branch; ///< the register's own name if it is alone; empty for "various registers"
    qint64 count = 0;
    qint64 total = 0;        ///< registers in the branch
    QList<QByteArray> names; ///< the first few of `count`
    qint64 stillSilent = 0;  ///< Silent and Back: others of the incident that earlier alerts told of
    QList<QByteArray> stillSilentNames;
    Duration ttl{}; ///< Flapping: this and the intervals are set if they explain it
    Duration shortestInterval{};
    Duration longestInterval{};
    IncidentId incident = 0; ///< zero in the line that sums up the incidents for which there is no room
    bool closed = false;     ///< this is the incident's last line
    Duration length{};       ///< of the outage, in its last line; of the trouble so far, in a Server line
    bool throwAway = false;  ///< this and the following are as in Incident
    Trouble trouble = Trouble::None;
    QByteArray subject;
    QByteArray detail;
    Acknowledgement acknowledged; ///< Acknowledged
    QByteArray refusal;
    QByteArray rule;
    QByteArray value;
    bool reminder = false; ///< it repeats how the incident stands, and `length` is how long it has been open

    bool operator==(const AlertGroup&) const = default;
};

constexpr std::string_view nameOf(AlertGroup::Kind kind)
{
    switch (kind) {
    case AlertGroup::Kind::Silent:
        return "silent";
    case AlertGroup::Kind::Back:
        return "back";
    case AlertGroup::Kind::Flapping:
        return "flapping";
    case AlertGroup::Kind::SettledAlive:
        return "settled_alive";
    case AlertGroup::Kind::SettledDead:
        return "settled_dead";
    case AlertGroup::Kind::Dismissed:
        return "dismissed";
    case AlertGroup::Kind::Acknowledged:
        return "acknowledged";
    case AlertGroup::Kind::Server:
        return "server";
    case AlertGroup::Kind::Rule:
        return "rule";
    case AlertGroup::Kind::RuleEnded:
        return "rule_ended";
    case AlertGroup::Kind::Failed:
        return "failed";
    case AlertGroup::Kind::Succeeded:
        return "succeeded";
    case AlertGroup::Kind::Unseen:
        return "unseen";
    case AlertGroup::Kind::Heard:
        return "heard";
    }
    return {};
}

/// One message to the people on call.
struct Alert {
    QByteArray id;
    WallTime time;
    bool afterRestart = false; ///< tells of devices that did not return after the server's downtime
    QList<AlertGroup> groups;

    bool operator==(const Alert&) const = default;
};

struct ChannelStatus {
    QByteArray name;
    qint64 unsent = 0;
    qint64 delivered = 0;
    qint64 failures = 0;
    QString problem;

    bool operator==(const ChannelStatus&) const = default;
};

struct AlertStatus {
    QList<Alert> recent; ///< oldest first
    qint64 unsent = 0;
    qint64 delivered = 0;
    qint64 failures = 0;
    QString problem;               ///< why the last delivery failed; empty while all channels work
    QList<ChannelStatus> channels; ///< the configured ones, and each --webhook
};

} // namespace regwatch
