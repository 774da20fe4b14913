#include "ui/window/workspace.h"

#include "ui/models/incident_model.h"
#include "ui/views/branch_tree.h"
#include "ui/views/incident_view.h"
#include "ui/views/register_table.h"
#include "ui/window/history/availability_view.h"
#include "ui/window/history/history_view.h"
#include "ui/window/panels/closed_incidents.h"
#include "ui/window/panels/details_pane.h"
#include "ui/window/panels/event_pane.h"
#include "ui/window/panels/open_incidents.h"
#include "ui/window/panels/register_pane.h"
#include "ui/window/panels/saved_filters.h"
#include "ui/window/session.h"
#include "ui/window/widgets/layouts.h"

#include <QAction>
#include <QHeaderView>
#include <QSettings>
#include <QSplitter>

namespace regwatch::ui {

Workspace::Workspace(Session* session)
    : tiles_(new TileRow(session->feed())), tree_(new BranchTree(session->feed())),
      registers_(new RegisterPane(session, tree_)), activity_(new ActivityPane(session)),
      details_(new DetailsPane(session, registers_->table())), incidents_(new OpenIncidents(session))
{
    QWidget* treePane = boxed(column({tree_}, 0, {0, 6, 0, 0}));
    useSurface(treePane);
    treeSplit_ = split("treeSplit", Qt::Horizontal, treePane, registers_);
    activitySplit_ = split("activitySplit", Qt::Vertical, treeSplit_, activity_);
    detailsSplit_ = split("detailsSplit", Qt::Horizontal, activitySplit_, details_);
    treeSplit_->setStretchFactor(1, 1); // the side panes keep their width
    detailsSplit_->setStretchFactor(0, 1);
    // Incidents come and go. Above the table, they would shift its rows under the pointer.
    setLayout(column({tiles_, hairline(), {detailsSplit_, 1}, hairline(), incidents_, hairline()}, 0));

    addPaneSwitch("tiles", tr("&Headline Figures"), QKeySequence("F6"), tiles_);
    treeSwitch_ = addPaneSwitch("tree", tr("&Branches"), QKeySequence("F7"), treePane);
    activitySwitch_ = addPaneSwitch("activity", tr("&Charts and Events"), QKeySequence("F8"), activity_);
    addPaneSwitch("details", tr("&Details"), QKeySequence("F9"), details_);

    connect(tiles_, &TileRow::chosen, this, &Workspace::explain);
    connect(tree_, &BranchTree::currentBranchChanged, activity_->events(), &EventPane::setBranch);
    connect(activity_, &ActivityPane::branchChosen, this,
            [this](const QByteArray& branch) { registers_->showOnly(StateFilter::All, branch); });
    connect(activity_->events(), &EventPane::registerChosen, this, [this, session](const QByteArray& name) {
        if (!registers_->reveal(name))
            session->report(tr("That register is gone."));
    });
    connectIncidents();
    connectHistory();
    resetLayout();
}

void Workspace::connectIncidents()
{
    ClosedIncidents* closed = activity_->closedIncidents();
    connect(tree_, &BranchTree::currentBranchChanged, closed, &ClosedIncidents::setBranch);
    connect(incidents_->model(), &IncidentModel::updated, registers_,
            [this] { registers_->followIncident(*incidents_->model()); });
    for (IncidentView* view : {incidents_->view(), closed->view()}) {
        connect(view, &IncidentView::chosen, registers_, &RegisterPane::showIncident);
        connect(registers_, &RegisterPane::incidentLeft, view, &IncidentView::clearSelection);
    }
    connect(incidents_->view(), &IncidentView::chosen, closed->view(), &IncidentView::clearSelection);
    connect(closed->view(), &IncidentView::chosen, incidents_->view(), &IncidentView::clearSelection);
}

void Workspace::connectHistory()
{
    HistoryView* history = activity_->history();
    history->follow(registers_->table());
    connect(activity_->availability(), &AvailabilityView::registerChosen, this,
            [this, history](const QByteArray& name, Duration length) {
                registers_->reveal(name); // one that is gone has a history all the same
                history->showRegister(name, length);
                showPage(ActivityPane::History);
                history->focusCharts();
            });
}

QSplitter* Workspace::split(const QString& name, Qt::Orientation orientation, QWidget* first, QWidget* second)
{
    auto* splitter = new QSplitter(orientation);
    splitter->setObjectName(name);
    splitter->setChildrenCollapsible(false);
    splitter->addWidget(first);
    splitter->addWidget(second);
    return splitter;
}

QAction* Workspace::addPaneSwitch(const QString& name, const QString& text, const QKeySequence& shortcut,
                                  QWidget* pane)
{
    auto* action = new QAction(text, this);
    action->setObjectName(name);
    action->setShortcut(shortcut);
    action->setCheckable(true);
    action->setChecked(true);
    connect(action, &QAction::toggled, pane, &QWidget::setVisible);
    paneSwitches_ += action;
    return action;
}

void Workspace::showPage(ActivityPane::Page page)
{
    activity_->setPage(page);
    activitySwitch_->setChecked(true);
}

void Workspace::enterTree()
{
    treeSwitch_->setChecked(true);
    tree_->setFocus();
}

void Workspace::explain(TileRow::Figure figure)
{
    if (figure == TileRow::Missing)
        return registers_->showOnly(StateFilter::Missing);
    if (figure == TileRow::Active)
        registers_->showOnly(StateFilter::All);
    const bool isLifecycle =
        figure == TileRow::Ratio || figure == TileRow::Created || figure == TileRow::Expired;
    showPage(isLifecycle ? ActivityPane::Lifecycle : ActivityPane::Load);
}

void Workspace::resetLayout()
{
    for (QAction* action : std::as_const(paneSwitches_))
        action->setChecked(true);
    const int unit = fontMetrics().height();
    treeSplit_->setSizes({unit * 14, unit * 30});
    activitySplit_->setSizes({unit * 26, unit * 15});
    detailsSplit_->setSizes({unit * 44, unit * 21});
}

void Workspace::saveLayout(QSettings& settings) const
{
    for (const QAction* action : paneSwitches_)
        settings.setValue("layout/" + action->objectName(), action->isChecked());
    for (const QSplitter* splitter : {treeSplit_, activitySplit_, detailsSplit_})
        settings.setValue("layout/" + splitter->objectName(), splitter->saveState());
    const QHeaderView* header = registers_->table()->horizontalHeader();
    settings.setValue("layout/sortColumn", header->sortIndicatorSection());
    settings.setValue("layout/sortOrder", int(header->sortIndicatorOrder()));
    writeFilter(settings, "lastFilter", registers_->filter());
    settings.setValue("layout/page", int(activity_->page()));
    settings.setValue("layout/span", int(activity_->span()));
}

void Workspace::restoreLayout(const QSettings& settings)
{
    for (QAction* action : std::as_const(paneSwitches_))
        action->setChecked(settings.value("layout/" + action->objectName(), true).toBool());
    for (QSplitter* splitter : {treeSplit_, activitySplit_, detailsSplit_})
        splitter->restoreState(settings.value("layout/" + splitter->objectName()).toByteArray());
    registers_->table()->sortByColumn(
        std::clamp(settings.value("layout/sortColumn").toInt(), 0, RegisterModel::ColumnCount - 1),
        settings.value("layout/sortOrder").toInt() == Qt::DescendingOrder ? Qt::DescendingOrder
                                                                          : Qt::AscendingOrder);
    registers_->restoreFilter(readFilter(settings, "lastFilter"));
    activity_->setPage(ActivityPane::Page(settings.value("layout/page").toInt()));
    activity_->setSpan(Span(settings.value("layout/span").toInt()));
}

} // namespace regwatch::ui
