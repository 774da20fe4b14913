#pragma once

#include <QFont>
#include <QHash>
#include <QStaticText>

class QPainter;

namespace regwatch::ui {

/// Draws single lines of plain text in one font, and remembers their layouts: a live table repaints the same
/// few hundred texts many times a second, and laying them out would cost more than all the rest.
class CellText {
public:
    void setFont(const QFont& font);

    int width(const QString& text) const;
    /// Draws at the left of `room`, shortened if need be, and takes the width used off `room`.
    void draw(QPainter& painter, QRect& room, const QString& text, const QColor& color,
              Qt::TextElideMode elide = Qt::ElideRight) const;

private:
    /// `maxWidth` 0 stands for the whole text.
    QStaticText layout(const QString& text, int maxWidth, Qt::TextElideMode elide) const;

    QFont font_;
    int height_ = 0;
    mutable QHash<std::pair<QString, int>, QStaticText> layouts_;
};

} // namespace regwatch::ui
