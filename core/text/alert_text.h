#pragma once

#include "core/base/status.h"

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

/// A line for each group, below a heading if the alert sums up a restart.
QStringList alertLines(const Alert& alert, const AlertStyle& style = {});

/// Whether anything in it needs attention, as opposed to telling only of recoveries.
bool needsAttention(const Alert& alert);

/// Whether a provider writes steadily but too slowly for its TTL, as opposed to going away now and then.
bool rhythmExplainsFlapping(Duration shortestInterval, Duration longestInterval, Duration ttl);

/// "refreshes every 58-63 s; its TTL is 60 s"
QString rhythmText(Duration shortestInterval, Duration longestInterval, Duration ttl,
                   const QLocale& locale = {});

} // namespace regwatch
