#include "ui/views/mark.h"

#include <QPainter>

namespace regwatch::ui {

void paintMark(QPainter& painter, const QRectF& box, Mark mark, const QColor& color)
{
    const bool isSolid = mark == Mark::Disc || mark == Mark::Square || mark == Mark::Triangle;
    painter.setPen(isSolid ? QPen(Qt::NoPen) : QPen(color, 1.4));
    painter.setBrush(isSolid ? QBrush(color) : QBrush());
    switch (mark) {
    case Mark::Disc:
        return painter.drawEllipse(box);
    case Mark::Square:
        return painter.drawRect(box);
    case Mark::Triangle: {
        const QRectF wider = box.adjusted(-1, -0.5, 1, 0);
        const QPointF corners[] = {
            wider.bottomLeft(), wider.bottomRight(), {wider.center().x(), wider.top()}};
        return painter.drawConvexPolygon(corners, 3);
    }
    case Mark::Ring:
        return painter.drawEllipse(box.adjusted(0.7, 0.7, -0.7, -0.7));
    case Mark::CrossedRing:
        painter.drawEllipse(box.adjusted(-0.5, -0.5, 0.5, 0.5));
        return painter.drawLine(box.bottomLeft(), box.topRight());
    }
}

} // namespace regwatch::ui
