#pragma once

#include "core/base/row.h"
#include "ui/window/actions/target.h"

#include <QMap>

class QAction;
class QMenu;

namespace regwatch::ui {

class BranchTree;
class RegisterTable;
class Session;

/// Everything an operator can do to registers. The actions apply to the branch while the tree is the list
/// that was used last and is in sight, and else to the table's selection.
class RegisterActions : public QObject {
    Q_OBJECT

public:
    RegisterActions(Session* session, RegisterTable* table, BranchTree* tree, QWidget* window);

    QAction* create() const { return create_; }
    QAction* expect() const { return expect_; }
    void addTo(QMenu* menu) const;

    /// Acts without asking.
    void perform(Action::Kind kind, const Target& target);
    /// Opens the action's dialog, or acts at once if there is nothing to ask and nothing to lose.
    void start(Action::Kind kind, Target target);

private:
    void add(Action::Kind kind);
    void updateAvailability();
    bool usesBranch() const;
    bool appliesTo(Action::Kind kind, const Row& row) const;
    bool applies(Action::Kind kind) const;
    Target chosen(Action::Kind kind) const;
    Target mutesTouching(const Target& target) const;

    Session* session_;
    RegisterTable* table_;
    BranchTree* tree_;
    QWidget* window_;
    QAction* create_;
    QAction* expect_;
    QMap<Action::Kind, QAction*> actions_;
    bool usedTreeLast_ = false;
};

} // namespace regwatch::ui
