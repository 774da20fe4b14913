#pragma once

#include <QColor>
#include <QRectF>

class QPainter;

namespace regwatch::ui {

/// The small signs of the table and the tree. Each state has its own, so that none depends on colour alone.
enum class Mark : uint8_t { Disc, Square, Triangle, Ring, CrossedRing };

void paintMark(QPainter& painter, const QRectF& box, Mark mark, const QColor& color);

} // namespace regwatch::ui
