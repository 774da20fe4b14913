#include "ui/views/flat_header.h"

#include "ui/style/theme.h"

#include <QPainter>

namespace regwatch::ui {
namespace {

constexpr int sortArrowRoom = 14;

} // namespace

FlatHeader::FlatHeader(QWidget* parent) : QHeaderView(Qt::Horizontal, parent)
{
    setDefaultAlignment(Qt::AlignLeft);
}

void FlatHeader::paintSection(QPainter* painter, const QRect& rect, int section) const
{
    const Colors colors = Colors::of(palette());
    QStyleOptionHeader background;
    initStyleOption(&background);
    background.rect = rect;
    style()->drawControl(QStyle::CE_HeaderSection, &background, painter, this);
    if (sectionResizeMode(section) == Interactive && visualIndex(section) + 1 < count())
        painter->fillRect(rect.right(), rect.top() + rect.height() / 4, 1, rect.height() / 2, colors.border);

    const bool sorted = isSortIndicatorShown() && sortIndicatorSection() == section;
    const QColor textColor = sorted ? palette().color(QPalette::Text) : colors.dimmed;
    const QVariant alignment = model()->headerData(section, Qt::Horizontal, Qt::TextAlignmentRole);
    const QRect room = rect.adjusted(padding, 0, -(sorted ? sortArrowRoom : padding), -1);
    const QString title = fontMetrics().elidedText(model()->headerData(section, Qt::Horizontal).toString(),
                                                   Qt::ElideRight, room.width());
    QRect used;
    painter->setPen(textColor);
    painter->drawText(room, Qt::AlignVCenter | (alignment.isValid() ? alignment.toInt() : Qt::AlignLeft),
                      title, &used);
    if (!sorted)
        return;

    const double rise = sortIndicatorOrder() == Qt::AscendingOrder ? 1.75 : -1.75;
    const QPointF centre(used.right() + 9, QRectF(room).center().y());
    const QPointF chevron[] = {centre + QPointF(-3.5, rise), centre + QPointF(0, -rise),
                               centre + QPointF(3.5, rise)};
    painter->setRenderHint(QPainter::Antialiasing);
    painter->setPen(QPen(textColor, 1.3, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter->drawPolyline(chevron, 3);
}

QSize FlatHeader::sectionSizeFromContents(int section) const
{
    const QString title = model()->headerData(section, Qt::Horizontal).toString();
    return {padding + fontMetrics().horizontalAdvance(title) + 1 +
                (isSortIndicatorShown() ? sortArrowRoom : padding),
            fontMetrics().height() + 12};
}

} // namespace regwatch::ui
