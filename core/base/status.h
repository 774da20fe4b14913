#pragma once

#include "core/base/action.h"
#include "core/base/alert.h"
#include "core/base/role.h"

#include <QMap>
#include <QString>

#include <functional>

namespace regwatch {

/// The lifecycle figures over a stretch of time. Rates are per second.
struct Sample {
    WallTime end;
    Duration length{};
    qint64 registers = 0; ///< active ones, at its end
    double averageTtlSeconds = 0;
    double creationRate = 0;
    double expirationRate = 0;
    double updateRate = 0;
    double readRate = 0;
    double expirationRatio = 0; ///< expired / created in all, at its end
};

/// How far back a chart reaches. Each has at most 360 samples.
enum class Span : uint8_t { FiveMinutes, Hour, Day };

constexpr std::string_view nameOf(Span value)
{
    switch (value) {
    case Span::FiveMinutes:
        return "5m";
    case Span::Hour:
        return "1h";
    case Span::Day:
        return "24h";
    }
    return {};
}

struct BranchCounts {
    QByteArray branch; ///< the first two parts of a name, less its last part; empty for all other names
    qint64 created = 0;
    qint64 expired = 0;
};

struct Mute {
    QByteArray branch; ///< see isInBranch()
    Duration remaining{};
};

/// The state of a server as a whole. Counts are since its start, but a history carries `created` and
/// `expired` on.
struct Status {
    Role role = Role::Operator; ///< of whoever asked
    QByteArray branch;          ///< that their token is confined to, and so all of the following
    Duration uptime{};
    Duration grace{};
    Sample current; ///< rates over the last ten seconds
    qint64 created = 0;
    qint64 expired = 0;
    qint64 updates = 0;
    qint64 reads = 0;
    qint64 refused = 0;
    QMap<int, qint64> refusedByStatus;
    qint64 recentlyCreated = 0; ///< in the last five minutes
    qint64 recentlyExpired = 0;
    qint64 inGrace = 0;
    qint64 missing = 0;
    qint64 flapping = 0;
    qint64 incidents = 0;           ///< open ones
    qint64 unacknowledged = 0;      ///< of those
    uint64_t incidentsRevision = 0; ///< differs whenever a listing of incidents may
    qint64 pollers = 0;
    qint64 connections = 0;
    qint64 storedBytes = 0;
    Duration writeLag{};
    QString storeProblem;         ///< empty while the store works
    QList<BranchCounts> branches; ///< those with the most expiries first
    QList<Mute> mutes;
    AlertStatus alerts;
};

/// Puts the status together from all parts of a server. For its thread only.
using StatusReader = std::function<Status()>;

inline double expirationRatio(qint64 expired, qint64 created)
{
    return created == 0 ? 0 : double(expired) / double(created);
}

} // namespace regwatch
