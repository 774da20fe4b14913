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
    const bool isAtRight = index.data(Qt::TextAlignmentRole).toInt() & Qt::AlignRight;
    const QRect room = cell.adjusted(padding_, 0, isAtRight ? -padding_ : -2, -1);
    painter->setPen(textColor.isValid() ? textColor.value<QBrush>().color()
                                        : option.palette.color(QPalette::Text));
    const QString text = index.data().toString();
    if (!option.features.testFlag(QStyleOptionViewItem::WrapText) ||
        cell.height() <= rowHeight(option.fontMetrics))
        painter->drawText(room, Qt::AlignVCenter | (isAtRight ? Qt::AlignRight : Qt::AlignLeft),
                          option.fontMetrics.elidedText(text, Qt::ElideRight, room.width()));
    else
        painter->drawText(room.adjusted(0, 4, 0, -3), Qt::TextWordWrap, text);
}

QSize RowDelegate::sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const
{
    const QFontMetrics& metrics = option.fontMetrics;
    const QString text = index.data().toString();
    QSize size(padding_ + metrics.horizontalAdvance(text) + 10, rowHeight(metrics));
    if (option.features.testFlag(QStyleOptionViewItem::WrapText)) {
        const QRect room = option.rect.adjusted(padding_, 0, -2, 0);
        const int height = metrics.boundingRect(room, Qt::TextWordWrap, text).height();
        size.rheight() += std::clamp(height / metrics.height() - 1, 0, 3) * metrics.lineSpacing();
    }
    return size;
}

} // namespace regwatch::ui
