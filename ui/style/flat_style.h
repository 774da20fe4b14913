#pragma once

#include <QStyle>

namespace regwatch::ui {

/// Fusion without its gradients and bevels, which are restless in a dense window and vanish on a dark one.
/// A style sheet could say the same, but would slow down every cell that the table paints.
QStyle* createFlatStyle();

/// A rounded box with a hairline, the shape of every button, field and tile.
void paintBox(QPainter* painter, const QRectF& area, const QColor& fill, const QColor& outline,
              double radius = 4);

} // namespace regwatch::ui
