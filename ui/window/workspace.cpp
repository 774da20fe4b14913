#include "ui/window/workspace.h"

#include "ui/models/incident_model.h"
#include "ui/views/branch_tree.h"
#include "ui/views/incident_view.h"
#include "ui/views/register_table.h"
#include "ui/window/history/availability_view.h"
#include "ui/window/history/history_view.h"
#include "ui/window/pane_layout.h"
#include "ui/window/panels/closed_incidents.h"
#include "ui/window/panels/details_pane.h"
#include "ui/window/panels/event_pane.h"
#include "ui/window/panels/open_incidents.h"
#include "ui/window/panels/register_pane.h"
#include "ui/window/panels/saved_filters.h"
#include "ui/window/session.h"
#include "ui/window/widgets/label.h"
#include "ui/window/widgets/layouts.h"

#include <QAction>
#include <QHeaderView>
#include <QSettings>
#include <QSplitter>
#include <QStackedLayout>
#include <QTabBar>
#include <QToolButton>

namespace regwatch::ui {

Workspace::Workspace(Session* session)
    : tiles_(new TileRow(session->feed())), tree_(new BranchTree(session->feed())),
      registers_(new RegisterPane(session, tree_)), activity_(new ActivityPane(session)),
      details_(new DetailsPane(session, registers_->table())), incidents_(new OpenIncidents(session)),
      history_(new HistoryView(session->feed())), availability_(new AvailabilityView(session->feed())),
      panes_(new PaneLayout(this, [this] { fitPanes(); })), tabs_(new QTabBar), views_(new QStackedLayout),
      topRow_(row({tabs_, {}}, 6, {2, 0, 8, 0})), lastButton_(tabs_)
{
    QWidget* treePane = boxed(column({tree_}, 0, {0, 6, 0, 0}));
    useSurface(treePane);
    treeSplit_ = panes_->split("treeSplit", Qt::Horizontal, treePane, registers_);
    activitySplit_ = panes_->split("activitySplit", Qt::Vertical, treeSplit_, activity_);
    detailsSplit_ = panes_->split("detailsSplit", Qt::Horizontal, activitySplit_, details_);
    historySplit_ = panes_->split("historySplit", Qt::Horizontal, detailsSplit_, history_);
    treeSplit_->setStretchFactor(1, 1); // the side panes keep their width
    detailsSplit_->setStretchFactor(0, 1);
    // Not the sum of the panes: that would keep the window from getting small enough to leave one out.
    detailsSplit_->setMinimumWidth(22 * fontMetrics().height());
    setMinimumWidth(58 * fontMetrics().height());
    views_->addWidget(historySplit_);
    views_->addWidget(availability_);
    // Incidents come and go. Above the table, they would shift its rows under the pointer.
    setLayout(column({topRow_, hairline(), tiles_, {views_, 1}, hairline(), incidents_, hairline()}, 0));

    tilesSwitch_ = panes_->addSwitch("tiles", tr("&Headline Figures"), QKeySequence("F6"));
    treeSwitch_ = panes_->addSwitch("tree", tr("&Branches"), QKeySequence("F7"));
    activitySwitch_ = panes_->addSwitch("activity", tr("&Charts and Events"), QKeySequence("F8"));
    detailsSwitch_ = panes_->addSwitch("details", tr("&Details"), QKeySequence("F9"));
    connect(panes_, &PaneLayout::switched, this, &Workspace::showChosenPanes);

    addViews();
    connectPanes(session);
    connectIncidents();
    showChosenPanes();
}

void Workspace::addViews()
{
    tabs_->setAccessibleName(tr("Views"));
    tabs_->setExpanding(false);
    tabs_->setFont(scaledFont(font(), 1, QFont::DemiBold));
    for (const QString& title : {tr("Registers"), tr("History"), tr("Availability")}) {
        const auto view = View(tabs_->addTab(title));
        auto* action = new QAction(title, this);
        action->setShortcut(QKeySequence(QString("Alt+%1").arg(view + 1)));
        tabs_->setTabToolTip(view, action->shortcut().toString(QKeySequence::NativeText));
        connect(action, &QAction::triggered, this, [this, view] {
            showView(view);
            (view == Availability ? availability_->strips() : registers_->table())->setFocus();
        });
        viewActions_ += action;
    }
    connect(tabs_, &QTabBar::currentChanged, this, [this] {
        if (view() == Availability) // or keys would act on registers that are out of sight
            registers_->table()->clearSelection();
        showChosenPanes();
    });
}

void Workspace::connectPanes(Session* session)
{
    connect(tiles_, &TileRow::chosen, this, &Workspace::explain);
    connect(tree_, &BranchTree::currentBranchChanged, activity_->events(), &EventPane::setBranch);
    connect(activity_, &ActivityPane::branchChosen, this,
            [this](const QByteArray& branch) { registers_->showOnly(StateFilter::All, branch); });
    connect(activity_->events(), &EventPane::registerChosen, this, [this, session](const QByteArray& name) {
        if (!registers_->reveal(name))
            session->report(tr("That register is gone."));
    });
    connect(registers_->savedFilters(), &SavedFilters::chosen, this, &Workspace::showTable);
    history_->follow(registers_->table());
    connect(availability_, &AvailabilityView::registerChosen, this,
            [this](const QByteArray& name, Duration length) {
                registers_->reveal(name); // one that is gone has a history all the same
                history_->showRegister(name, length);
                showView(History);
                history_->focusCharts();
            });
}

void Workspace::connectIncidents()
{
    ClosedIncidents* closed = activity_->closedIncidents();
    connect(tree_, &BranchTree::currentBranchChanged, closed, &ClosedIncidents::setBranch);
    connect(incidents_->model(), &IncidentModel::updated, registers_,
            [this] { registers_->followIncident(*incidents_->model()); });
    for (IncidentView* view : {incidents_->view(), closed->view()}) {
        connect(view, &IncidentView::chosen, this,
                [this](const Incident& incident) { showTable()->showIncident(incident); });
        connect(registers_, &RegisterPane::incidentLeft, view, &IncidentView::clearSelection);
    }
    connect(incidents_->view(), &IncidentView::chosen, closed->view(), &IncidentView::clearSelection);
    connect(closed->view(), &IncidentView::chosen, incidents_->view(), &IncidentView::clearSelection);
}

Workspace::View Workspace::view() const
{
    return View(tabs_->currentIndex());
}

QWidget* Workspace::charts() const
{
    if (view() == Registers)
        return activity_->isVisible() ? activity_->charts() : nullptr;
    return view() == History ? history_->charts() : availability_->strips();
}

void Workspace::addButton(QAction* action)
{
    auto* button = new QToolButton;
    button->setDefaultAction(action);
    button->setAutoRaise(true);
    topRow_->addWidget(button);
    setTabOrder(std::exchange(lastButton_, button), button);
}

void Workspace::showView(View view)
{
    tabs_->setCurrentIndex(view);
}

RegisterPane* Workspace::showTable()
{
    if (view() == Availability)
        showView(Registers);
    return registers_;
}

void Workspace::showPane(QAction* paneSwitch)
{
    showView(Registers);
    if (!paneSwitch->isChecked())
        paneSwitch->trigger();
}

void Workspace::showPage(ActivityPane::Page page)
{
    activity_->setPage(page);
    showPane(activitySwitch_);
}

void Workspace::enterTree()
{
    showPane(treeSwitch_);
    tree_->setFocus();
}

/// The history keeps the table beside it, to choose its registers.
void Workspace::showChosenPanes()
{
    for (const auto& [paneSwitch, pane] : {std::pair<QAction*, QWidget*>(tilesSwitch_, tiles_),
                                           {treeSwitch_, tree_->parentWidget()},
                                           {activitySwitch_, activity_},
                                           {detailsSwitch_, details_}}) {
        paneSwitch->setEnabled(view() == Registers);
        pane->setVisible(view() == Registers && paneSwitch->isChecked());
    }
    registers_->setCompact(view() == History);
    history_->setVisible(view() == History);
    views_->setCurrentIndex(view() == Availability ? 1 : 0);
}

/// On a small screen, the table and the charts come first.
void Workspace::fitPanes()
{
    const int unit = fontMetrics().height();
    const QSize size = window()->size();
    tilesSwitch_->setChecked(size.height() >= 42 * unit);
    treeSwitch_->setChecked(size.width() >= 82 * unit);
    activitySwitch_->setChecked(true);
    detailsSwitch_->setChecked(true);

    const int tree = std::clamp(size.width() / 7, 14 * unit, 19 * unit);
    const int details = std::clamp(size.width() * 22 / 100, 19 * unit, 30 * unit);
    const int picker = std::clamp(size.width() * 32 / 100, 22 * unit, 38 * unit);
    treeSplit_->setSizes({tree, size.width() - tree - details});
    activitySplit_->setSizes({size.height() * 65 / 100, size.height() * 35 / 100});
    detailsSplit_->setSizes({size.width() - details, details});
    historySplit_->setSizes({picker, size.width() - picker});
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

void Workspace::saveLayout(QSettings& settings) const
{
    panes_->save(settings);
    const QHeaderView* header = registers_->table()->horizontalHeader();
    settings.setValue("layout/sortColumn", header->sortIndicatorSection());
    settings.setValue("layout/sortOrder", int(header->sortIndicatorOrder()));
    writeFilter(settings, "lastFilter", registers_->filter());
    settings.setValue("layout/page", int(activity_->page()));
    settings.setValue("layout/span", int(activity_->span()));
}

void Workspace::restoreLayout(const QSettings& settings)
{
    panes_->restore(settings);
    registers_->table()->sortByColumn(
        std::clamp(settings.value("layout/sortColumn").toInt(), 0, RegisterModel::ColumnCount - 1),
        settings.value("layout/sortOrder").toInt() == Qt::DescendingOrder ? Qt::DescendingOrder
                                                                          : Qt::AscendingOrder);
    registers_->restoreFilter(readFilter(settings, "lastFilter"));
    activity_->setPage(ActivityPane::Page(settings.value("layout/page").toInt()));
    activity_->setSpan(Span(settings.value("layout/span").toInt()));
}

} // namespace regwatch::ui
