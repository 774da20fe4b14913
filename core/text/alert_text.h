#pragma once

#include "core/base/alert.h"

#include <QLocale>
#include <QStringList>

#include <functional>

// Alerts in words, for the webhook, the log and the window. All of it is plain text.
namespace regwatch {

struct AlertStyle {
    QLocale locale; ///< of the numbers
    /// If set, each name goes through this, shortened already, on its way into a line.
    std::function<QString(const QString&)> quote;
};

/// "site3.gw7: 500 of 500 silent"
QString alertLine(const AlertGroup& group, const AlertStyle& style = {});

/// A line for each group.
QStringList alertLines(const Alert& alert, const AlertStyle& style = {});

struct LineKinds {
    AlertGroup::Kind start;
    AlertGroup::Kind end;
};
/// Those that tell of an incident of this kind.
LineKinds linesOf(Incident::Kind kind);

/// How an incident stands, in the words of its first alert.
AlertGroup lineOf(const Incident& incident);
QString incidentLine(const Incident& incident, const AlertStyle& style = {});
/// Whether it needs attention, as opposed to telling of a recovery.
bool isBadNews(const AlertGroup& group);

/// To the second up to ten minutes, then to the minute: "45s", "3m20s", "26h5m".
QString roughLength(Duration length);

/// Whether a provider writes steadily but too slowly for its TTL, as opposed to going away now and then.
bool rhythmExplainsFlapping(Duration shortestInterval, Duration longestInterval, Duration ttl);

/// "refreshes every 58-63 s; its TTL is 60 s"
QString rhythmText(Duration shortestInterval, Duration longestInterval, Duration ttl,
                   const QLocale& locale = {});

} // namespace regwatch
