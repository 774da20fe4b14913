#pragma once

#include "ui/models/curve.h"

#include <QPalette>

class QPainter;

// How charts tell things apart. Colour is never the only difference.
namespace regwatch::ui {

constexpr int seriesStyles = 8;

QColor seriesColor(int style, const QPalette& palette);
/// The shape that goes with a series' colour.
void paintMarker(QPainter* painter, QPointF centre, int style, const QPalette& palette);

QColor bandColor(Band::Kind kind, const QPalette& palette);
/// An outage is plain, and the other kinds have patterns. `strength` is the opacity, from 0 to 1.
void paintBand(QPainter* painter, const QRectF& area, Band::Kind kind, const QPalette& palette,
               double strength);

} // namespace regwatch::ui
