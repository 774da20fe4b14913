#pragma once

#include "core/base/time.h"

#include <QList>
#include <QPointF>

namespace regwatch::ui {

/// A figure over time, in unbroken stretches, oldest first. x is in milliseconds since 1970.
using Curve = QList<QList<QPointF>>;

inline double chartTime(WallTime time)
{
    return toSeconds(time.time_since_epoch()) * 1000;
}

} // namespace regwatch::ui
