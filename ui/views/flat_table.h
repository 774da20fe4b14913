#pragma once

#include <QTableView>

namespace regwatch::ui {

/// A table without a frame or a grid, whose mouse and keys choose whole rows.
class FlatTable : public QTableView {
protected:
    FlatTable(QAbstractItemModel* model, const QString& accessibleName, QWidget* parent = nullptr);

    void setUniformRowHeight(int height);
    QModelIndex moveCursor(CursorAction action, Qt::KeyboardModifiers modifiers) override;
};

} // namespace regwatch::ui
