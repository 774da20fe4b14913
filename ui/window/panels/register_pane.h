#pragma once

#include "ui/models/row_filter.h"

#include <QWidget>

class QBoxLayout;

namespace regwatch::ui {

class BranchTree;
class FilterBar;
class RegisterModel;
class RegisterTable;
class Session;

/// The table below its filter bar, narrowed to the branch that is chosen in a tree.
class RegisterPane : public QWidget {
    Q_OBJECT

public:
    RegisterPane(Session* session, BranchTree* tree);

    RegisterModel* model() const { return model_; }
    FilterBar* filterBar() const { return filterBar_; }
    RegisterTable* table() const { return table_; }

    void addButton(QAction* action);
    /// Drops every other filter.
    void showOnly(StateFilter state, const QByteArray& branch = {});
    /// Selects a register, changing the filter if that hides it. False if there is no such register.
    bool reveal(const QByteArray& name);

signals:
    void filterChanged();

private:
    void applyFilter();
    QString countText() const;

    BranchTree* tree_;
    RegisterModel* model_;
    FilterBar* filterBar_;
    RegisterTable* table_;
    QBoxLayout* toolbar_;
};

} // namespace regwatch::ui
