#pragma once

#include <QProxyStyle>

namespace regwatch::ui {

/// Fusion without its gradients and bevels, which are restless in a dense window and vanish on a dark one.
/// A style sheet could say the same, but would slow down every cell that the table paints.
class FlatStyle : public QProxyStyle {
public:
    FlatStyle();

    void drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                       const QWidget* widget) const override;
    void drawControl(ControlElement element, const QStyleOption* option, QPainter* painter,
                     const QWidget* widget) const override;
    void drawComplexControl(ComplexControl control, const QStyleOptionComplex* option, QPainter* painter,
                            const QWidget* widget) const override;
    QRect subControlRect(ComplexControl control, const QStyleOptionComplex* option, SubControl part,
                         const QWidget* widget) const override;
    QSize sizeFromContents(ContentsType type, const QStyleOption* option, const QSize& contents,
                           const QWidget* widget) const override;
    int pixelMetric(PixelMetric metric, const QStyleOption* option, const QWidget* widget) const override;
    int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                  QStyleHintReturn* details) const override;
};

/// A rounded box with a hairline, the shape of every button, field and tile.
void paintBox(QPainter* painter, const QRectF& area, const QColor& fill, const QColor& outline,
              double radius = 4);

} // namespace regwatch::ui
