#include "ui/views/flat_table.h"

#include "ui/views/flat_header.h"

namespace regwatch::ui {

FlatTable::FlatTable(QAbstractItemModel* model, const QString& accessibleName, QWidget* parent)
    : QTableView(parent)
{
    setHorizontalHeader(new FlatHeader(this));
    QTableView::setModel(model);
    setAccessibleName(accessibleName);
    setFrameShape(NoFrame);
    setShowGrid(false);
    setWordWrap(false);
    setTabKeyNavigation(false);
    setSelectionBehavior(SelectRows);
    verticalHeader()->hide();
}

void FlatTable::setUniformRowHeight(int height)
{
    verticalHeader()->setMinimumSectionSize(height);
    verticalHeader()->setDefaultSectionSize(height);
}

QModelIndex FlatTable::moveCursor(CursorAction action, Qt::KeyboardModifiers modifiers)
{
    // Qt would move within the row for all four.
    if (action == MoveLeft || action == MoveRight)
        return currentIndex();
    if (action == MoveHome || action == MoveEnd)
        return model()->index(action == MoveHome ? 0 : model()->rowCount() - 1, 0);
    return QTableView::moveCursor(action, modifiers);
}

} // namespace regwatch::ui
