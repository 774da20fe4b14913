#include "ui/views/row_delegate.h"

#include "ui/style/theme.h"

#include <QPainter>

namespace regwatch::ui {

void RowDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const
{
    const Colors colors = Colors::of(option.palette);
    const QRect cell = option.rect;
    painter->fillRect(cell,
                      option.state & QStyle::State_Selected ? colors.tint(colors.accent) : colors.surface);
    painter->fillRect(cell.left(), cell.bottom(), cell.width(), 1, colors.grid);

    if (option.state & QStyle::State_HasFocus) {
        painter->setPen(QPen(colors.accent, 1, Qt::DotLine));
        painter->drawRect(cell.adjusted(0, 0, -1, -1));
    }

    const QVariant textColor = index.data(Qt::ForegroundRole);
    const QRect room = cell.adjusted(padding_, 0, -2, -1);
    painter->setPen(textColor.isValid() ? textColor.value<QBrush>().color()
                                        : option.palette.color(QPalette::Text));
    painter->drawText(room, Qt::AlignVCenter,
                      option.fontMetrics.elidedText(index.data().toString(), Qt::ElideRight, room.width()));
}

QSize RowDelegate::sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const
{
    return {padding_ + option.fontMetrics.horizontalAdvance(index.data().toString()) + 10,
            rowHeight(option.fontMetrics)};
}

} // namespace regwatch::ui
