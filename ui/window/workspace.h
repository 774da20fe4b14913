#pragma once

#include "ui/window/panels/activity_pane.h"
#include "ui/window/panels/tile_row.h"

class QBoxLayout;
class QSettings;
class QSplitter;
class QStackedLayout;
class QTabBar;

namespace regwatch::ui {

class AvailabilityView;
class BranchTree;
class DetailsPane;
class HistoryView;
class OpenIncidents;
class PaneLayout;
class RegisterPane;

/// The views of the window above the open incidents, their panes, and the ways that lead from one to another.
class Workspace : public QWidget {
    Q_OBJECT

public:
    enum View : uint8_t { Registers, History, Availability };

    explicit Workspace(Session* session);

    TileRow* tiles() const { return tiles_; }
    BranchTree* tree() const { return tree_; }
    RegisterPane* registers() const { return registers_; }
    ActivityPane* activity() const { return activity_; }
    DetailsPane* details() const { return details_; }
    OpenIncidents* incidents() const { return incidents_; }
    HistoryView* history() const { return history_; }
    AvailabilityView* availability() const { return availability_; }
    PaneLayout* panes() const { return panes_; }

    View view() const;
    /// One for each view, which shows it.
    const QList<QAction*>& viewActions() const { return viewActions_; }
    /// The charts in sight, to save as an image; null if there is none.
    QWidget* charts() const;
    /// Beside the tabs of the views.
    void addButton(QAction* action);

    /// Leaves a view that has no table.
    RegisterPane* showTable();
    void showPage(ActivityPane::Page page);
    void enterTree();

    void saveLayout(QSettings& settings) const;
    void restoreLayout(const QSettings& settings);

private:
    void addViews();
    void connectPanes(Session* session);
    void connectIncidents();
    void showView(View view);
    void showPane(QAction* paneSwitch);
    void showChosenPanes();
    void fitPanes();
    void explain(TileRow::Figure figure);

    TileRow* tiles_;
    BranchTree* tree_;
    RegisterPane* registers_;
    ActivityPane* activity_;
    DetailsPane* details_;
    OpenIncidents* incidents_;
    HistoryView* history_;
    AvailabilityView* availability_;
    PaneLayout* panes_;
    QTabBar* tabs_;
    QStackedLayout* views_;
    QBoxLayout* topRow_;
    QWidget* lastButton_; ///< of the top row
    QList<QAction*> viewActions_;
    QSplitter* treeSplit_;
    QSplitter* activitySplit_;
    QSplitter* detailsSplit_;
    QSplitter* historySplit_;
    QAction* tilesSwitch_;
    QAction* treeSwitch_;
    QAction* activitySwitch_;
    QAction* detailsSwitch_;
};

} // namespace regwatch::ui
