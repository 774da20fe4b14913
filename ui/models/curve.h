#pragma once

#include "core/base/time.h"

#include <QList>
#include <QPointF>
#include <QString>

// What charts draw. Times are in milliseconds since 1970.
namespace regwatch::ui {

/// A figure over time, in unbroken stretches, oldest first.
using Curve = QList<QList<QPointF>>;

/// A stretch of time that is set apart.
struct Band {
    enum class Kind : uint8_t { Outage, Blind, Muted, Held };

    Kind kind = Kind::Outage;
    double from = 0;
    double to = 0;
    QString label;
};

struct Threshold {
    double value = 0;
    QString label;
};

/// All that a chart shows for one of its lines.
struct Plot {
    Curve curve;
    Curve held; ///< the values that operators held, which `curve` leaves out
    QList<Band> bands;
    QList<Threshold> thresholds;
};

inline double chartTime(WallTime time)
{
    return toSeconds(time.time_since_epoch()) * 1000;
}

inline WallTime fromChartTime(double time)
{
    return WallTime(Duration(qRound64(time * 1000)));
}

} // namespace regwatch::ui
