#include "ui/views/flat_header.h"

#include "ui/style/theme.h"

#include <QEvent>
#include <QPainter>

namespace regwatch::ui {
namespace {

constexpr int sortArrowRoom = 14;

} // namespace

FlatHeader::FlatHeader(QWidget* parent) : QHeaderView(Qt::Horizontal, parent)
{
    titles_.setFont(font());
}

void FlatHeader::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::FontChange)
        titles_.setFont(font());
    QHeaderView::changeEvent(event);
}

void FlatHeader::paintSection(QPainter* painter, const QRect& rect, int section) const
{
    const Colors colors = Colors::of(palette());
    QStyleOptionHeader background;
    initStyleOption(&background);
    background.rect = rect;
    style()->drawControl(QStyle::CE_HeaderSection, &background, painter, this);
    if (sectionResizeMode(section) == Interactive && sectionPosition(section) + rect.width() < length())
        painter->fillRect(rect.right(), rect.top() + rect.height() / 4, 1, rect.height() / 2, colors.border);

    const bool sorted = isSortIndicatorShown() && sortIndicatorSection() == section;
    const QColor textColor = sorted ? palette().color(QPalette::Text) : colors.dimmed;
    const QVariant alignment = model()->headerData(section, Qt::Horizontal, Qt::TextAlignmentRole);
    const QString title = model()->headerData(section, Qt::Horizontal).toString();
    QRect room = rect.adjusted(padding, 0, -(sorted ? sortArrowRoom : padding), -1);
    if (alignment.toInt() & Qt::AlignRight)
        room.setLeft(std::max(room.left(), room.right() + 1 - titles_.width(title)));
    titles_.draw(*painter, room, title, textColor);
    if (!sorted)
        return;

    const double rise = sortIndicatorOrder() == Qt::AscendingOrder ? 1.75 : -1.75;
    const QPointF centre(room.left() + 8, QRectF(room).center().y());
    const QPointF chevron[] = {centre + QPointF(-3.5, rise), centre + QPointF(0, -rise),
                               centre + QPointF(3.5, rise)};
    painter->setRenderHint(QPainter::Antialiasing);
    painter->setPen(QPen(textColor, 1.3, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter->drawPolyline(chevron, 3);
}

QSize FlatHeader::sectionSizeFromContents(int section) const
{
    const QString title = model()->headerData(section, Qt::Horizontal).toString();
    return {padding + titles_.width(title) + (isSortIndicatorShown() ? sortArrowRoom : padding),
            sizeHint().height()};
}

} // namespace regwatch::ui
