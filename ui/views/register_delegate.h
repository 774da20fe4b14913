#pragma once

#include "ui/models/register_model.h"
#include "ui/views/cell_text.h"

#include <QAbstractItemDelegate>

namespace regwatch::ui {

class RegisterText;

/// Paints every cell of the register table, from its RegisterModel::RegisterRole.
class RegisterDelegate : public QAbstractItemDelegate {
public:
    using QAbstractItemDelegate::QAbstractItemDelegate;

    void setFont(const QFont& font);
    int rowHeight() const { return 3 * em_ / 2 + 2; }
    /// What a column needs for the usual contents, and for all of a register's.
    int usualWidth(int column) const;
    int widthFor(const RegisterText& text, int column) const;
    /// How often a countdown must be painted to look smooth, in a column of this width.
    int paintsPerSecond(const Register& entry, Time now, int columnWidth) const;

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override;
    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override;

private:
    struct Cell;

    void paintName(Cell& cell) const;
    void paintValue(Cell& cell) const;
    void paintCountdown(Cell& cell) const;
    void paintState(Cell& cell) const;
    void paintBadges(Cell& cell) const;

    CellText text_;
    CellText badgeText_;
    int longestCountdown_ = 0;
    int em_ = 0; ///< the font's height, which all sizes follow
};

} // namespace regwatch::ui
