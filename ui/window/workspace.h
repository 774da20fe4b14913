#pragma once

#include "ui/window/panels/activity_pane.h"
#include "ui/window/panels/tile_row.h"

class QSettings;
class QSplitter;

namespace regwatch::ui {

class BranchTree;
class DetailsPane;
class OpenIncidents;
class RegisterPane;

/// The panes of the window, their arrangement, and the ways that lead from one to another.
class Workspace : public QWidget {
    Q_OBJECT

public:
    explicit Workspace(Session* session);

    TileRow* tiles() const { return tiles_; }
    BranchTree* tree() const { return tree_; }
    RegisterPane* registers() const { return registers_; }
    ActivityPane* activity() const { return activity_; }
    DetailsPane* details() const { return details_; }
    OpenIncidents* incidents() const { return incidents_; }

    /// Checkable actions that show and hide the panes around the table.
    const QList<QAction*>& paneSwitches() const { return paneSwitches_; }
    void showPage(ActivityPane::Page page);
    void enterTree();

    void saveLayout(QSettings& settings) const;
    void restoreLayout(const QSettings& settings);
    void resetLayout();

private:
    QSplitter* split(const QString& name, Qt::Orientation orientation, QWidget* first, QWidget* second);
    QAction* addPaneSwitch(const QString& name, const QString& text, const QKeySequence& shortcut,
                           QWidget* pane);
    void connectIncidents();
    void connectHistory();
    void explain(TileRow::Figure figure);

    TileRow* tiles_;
    BranchTree* tree_;
    RegisterPane* registers_;
    ActivityPane* activity_;
    DetailsPane* details_;
    OpenIncidents* incidents_;
    QSplitter* treeSplit_;
    QSplitter* activitySplit_;
    QSplitter* detailsSplit_;
    QList<QAction*> paneSwitches_;
    QAction* treeSwitch_;
    QAction* activitySwitch_;
};

} // namespace regwatch::ui
