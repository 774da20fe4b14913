#include "ui/window/charts/chart_symbols.h"

#include "ui/style/theme.h"

#include <QPainter>

#include <array>

namespace regwatch::ui {

QColor seriesColor(int style, const QPalette& palette)
{
    // After Okabe and Ito's colours for the colour-blind, darkened or lightened to stand out on each theme.
    constexpr std::array<QRgb, seriesStyles> onLight{0x0072B2, 0xD55E00, 0x00906A, 0xB8609A,
                                                     0x1B2129, 0xA88400, 0x3D9BD1, 0x882255};
    constexpr std::array<QRgb, seriesStyles> onDark{0x56B4E9, 0xE69F00, 0x2FBF96, 0xD98BB6,
                                                    0xE1E5EA, 0xF0E442, 0x8585F5, 0xE8703A};
    return (themeOf(palette) == Theme::Dark ? onDark : onLight).at(size_t(style));
}

void paintMarker(QPainter* painter, QPointF centre, int style, const QPalette& palette)
{
    const QColor color = seriesColor(style, palette);
    painter->setPen(QPen(color, 1.5));
    painter->setBrush(style < seriesStyles / 2 ? color : Colors::of(palette).surface);
    const std::array<QPolygonF, 3> shapes{QPolygonF(QRectF(-3, -3, 6, 6)),
                                          QPolygonF({{0, -4}, {4, 3}, {-4, 3}}),
                                          QPolygonF({{0, -4.5}, {4, 0}, {0, 4.5}, {-4, 0}})};
    if (style % 4 == 0)
        painter->drawEllipse(centre, 3.5, 3.5);
    else
        painter->drawPolygon(shapes.at(size_t(style % 4 - 1)).translated(centre));
}

QColor bandColor(Band::Kind kind, const QPalette& palette)
{
    const Colors colors = Colors::of(palette);
    switch (kind) {
    case Band::Kind::Outage:
        return colors.critical;
    case Band::Kind::Blind:
        return colors.dimmed;
    case Band::Kind::Muted:
        return colors.late;
    case Band::Kind::Held:
        break;
    }
    return colors.accent;
}

void paintBand(QPainter* painter, const QRectF& area, Band::Kind kind, const QPalette& palette,
               double strength)
{
    QColor color = bandColor(kind, palette);
    const bool isPlain = kind == Band::Kind::Outage;
    color.setAlphaF(float(isPlain ? strength : strength * 0.45));
    painter->fillRect(area, color);
    if (isPlain)
        return;
    color.setAlphaF(float(std::min(1.0, 1.5 * strength)));
    painter->fillRect(area, QBrush(color, kind == Band::Kind::Blind   ? Qt::BDiagPattern
                                          : kind == Band::Kind::Muted ? Qt::DiagCrossPattern
                                                                      : Qt::Dense7Pattern));
}

} // namespace regwatch::ui
