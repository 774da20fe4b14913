#pragma once

#include <QList>

namespace regwatch::ui {

/// What a column asks of a table's width.
struct ColumnClaim {
    int column = 0;
    int least = 0;  ///< below this it is of little use
    int wanted = 0; ///< for all of its contents
    bool grows = true;
};

/// The widths of the claims, which come in the order of their importance. The last ones get none where the
/// room does not hold the least of all. Then each gets what it wants in turn, and all share what is left.
QList<int> shareWidth(const QList<ColumnClaim>& claims, int room);

} // namespace regwatch::ui
