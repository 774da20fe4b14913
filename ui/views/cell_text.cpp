#include "ui/views/cell_text.h"

#include <QFontMetrics>
#include <QPainter>
#include <QtMath>

namespace regwatch::ui {

void CellText::setFont(const QFont& font)
{
    font_ = font;
    height_ = QFontMetrics(font).height();
    layouts_.clear();
}

int CellText::width(const QString& text) const
{
    return qCeil(layout(text, 0, Qt::ElideNone).size().width());
}

void CellText::draw(QPainter& painter, QRect& room, const QString& text, const QColor& color,
                    Qt::TextElideMode elide) const
{
    if (text.isEmpty() || room.width() <= 0)
        return;
    QStaticText line = layout(text, 0, elide);
    if (line.size().width() > room.width())
        line = layout(text, room.width(), elide);
    painter.setFont(font_);
    painter.setPen(color);
    // A fallback font, as for Chinese, makes the line higher.
    const int height = std::max(height_, qRound(line.size().height()));
    painter.drawStaticText(room.left(), room.top() + (room.height() - height + 1) / 2, line);
    room.setLeft(room.left() + qCeil(line.size().width()));
}

QStaticText CellText::layout(const QString& text, int maxWidth, Qt::TextElideMode elide) const
{
    constexpr qsizetype mostLayouts = 5000;
    if (layouts_.size() > mostLayouts)
        layouts_.clear();

    QStaticText& line = layouts_[{text, maxWidth}];
    if (line.text().isEmpty()) {
        line.setTextFormat(Qt::PlainText);
        line.setText(maxWidth == 0 ? text : QFontMetrics(font_).elidedText(text, elide, maxWidth));
        line.prepare({}, font_);
    }
    return line;
}

} // namespace regwatch::ui
