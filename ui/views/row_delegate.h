#pragma once

#include <QAbstractItemDelegate>

namespace regwatch::ui {

/// Paints cells of plain text with the padding, rules and selection of the register table.
class RowDelegate : public QAbstractItemDelegate {
public:
    RowDelegate(int padding, QObject* parent) : QAbstractItemDelegate(parent), padding_(padding) {}

    static int rowHeight(const QFontMetrics& metrics) { return metrics.height() + 8; }

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override;
    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override;

private:
    int padding_; ///< before the text
};

} // namespace regwatch::ui
