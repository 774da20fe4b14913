#include "ui/window/panels/register_pane.h"

#include "core/text/alert_text.h"
#include "ui/format/format.h"
#include "ui/models/incident_model.h"
#include "ui/views/branch_tree.h"
#include "ui/views/register_table.h"
#include "ui/window/panels/empty_state.h"
#include "ui/window/panels/filter_bar.h"
#include "ui/window/panels/saved_filters.h"
#include "ui/window/session.h"
#include "ui/window/widgets/banner.h"
#include "ui/window/widgets/label.h"
#include "ui/window/widgets/layouts.h"
#include "ui/window/widgets/throttle.h"

#include <QToolButton>

namespace regwatch::ui {

RegisterPane::RegisterPane(Session* session, BranchTree* tree)
    : tree_(tree), model_(new RegisterModel(session->feed(), this)), filterBar_(new FilterBar),
      table_(new RegisterTable(model_)), incidentBanner_(new Banner(tr("Incident on show"))),
      restoredBanner_(new Banner(tr("Filter from last time"))),
      savedFilters_(new SavedFilters([this] { return filter(); }, this))
{
    useSurface(this);
    auto* count = new Label({}, &Colors::dimmed);
    count->setObjectName("rowCount");
    count->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    count->setFixedWidth(count->fontMetrics().height() * 8); // or the fields would shift with the number
    auto* emptyState = new EmptyState(session, model_);
    auto* stack = new QGridLayout;
    stack->addWidget(table_, 0, 0);
    stack->addWidget(emptyState, 0, 0);
    auto* saved = new QToolButton;
    saved->setText(tr("Saved"));
    saved->setAccessibleName(tr("Saved filters"));
    saved->setMenu(savedFilters_);
    saved->setPopupMode(QToolButton::InstantPopup);
    extras_ = boxed(row({saved, count}));
    setLayout(column(
        {incidentBanner_, row({{filterBar_, 1}, extras_}, 6, {8, 8, 8, 4}), restoredBanner_, {stack, 1}}, 0));

    connect(filterBar_, &FilterBar::changed, this, &RegisterPane::applyFilter);
    connect(filterBar_, &FilterBar::finished, this, &RegisterPane::selectMatch);
    connect(savedFilters_, &SavedFilters::chosen, this, &RegisterPane::setFilter);
    connect(restoredBanner_->addButton(tr("Show All Registers")), &QToolButton::clicked, this,
            [this] { setFilter({}); });
    connect(model_, &RegisterModel::rearranged, this, [session](RegisterModel::Reason reason) {
        if (reason == RegisterModel::Reason::LiveUpdate) // the whole table is painted anew
            session->feed()->noteCostlyPage();
    });
    connect(tree, &BranchTree::currentBranchChanged, this, &RegisterPane::leaveIncident);
    connect(session->feed(), &LiveFeed::sourceChanged, this, &RegisterPane::leaveIncident);
    QToolButton* back = incidentBanner_->addButton(tr("Back (Esc)"));
    back->setShortcut(Qt::Key_Escape);
    connect(back, &QToolButton::clicked, this, [this] {
        leaveIncident();
        table_->setFocus();
    });
    connect(emptyState, &EmptyState::clearFilterRequested, this, [this] { showOnly(StateFilter::All); });

    auto* throttle = new Throttle(this, 200ms, [=, this] {
        count->say(countText(), model_->filter() == RowFilter() ? &Colors::dimmed : &Colors::accent);
        emptyState->refresh();
    });
    // Queued, so that the model and the table have both dealt with the change.
    connect(&session->feed()->rows(), &RowStore::changed, throttle, &Throttle::request, Qt::QueuedConnection);
    connect(session, &Session::accessChanged, throttle, &Throttle::request);
    connect(table_, &RegisterTable::selectedRegistersChanged, throttle, &Throttle::request);
    connect(this, &RegisterPane::filterChanged, throttle, &Throttle::requestNow);
}

void RegisterPane::setCompact(bool isCompact)
{
    extras_->setVisible(!isCompact);
    filterBar_->setCompact(isCompact);
}

RowFilter RegisterPane::filter() const
{
    RowFilter filter = incident_ ? filterBeforeIncident_ : filterBar_->filter();
    filter.branch = tree_->currentBranch();
    return filter;
}

void RegisterPane::setFilter(const RowFilter& filter)
{
    leaveIncident();
    tree_->setCurrentBranch(filter.branch);
    filterBar_->setFilter(filter);
    table_->setFocus();
}

void RegisterPane::showOnly(StateFilter state, const QByteArray& branch)
{
    setFilter({.state = state, .branch = branch});
}

void RegisterPane::restoreFilter(const RowFilter& filter)
{
    setFilter(filter);
    if (filter != RowFilter())
        restoredBanner_->announce(&Colors::accent, restoredBanner_->accessibleName(), filter.summary());
}

/// A name that was typed in full goes before those that merely hold it.
void RegisterPane::selectMatch()
{
    table_->selectRegister(cleanedInput(filterBar_->filter().name).toUtf8());
    if (model_->rowCount() > 0)
        table_->enter();
}

bool RegisterPane::reveal(const QByteArray& name)
{
    if (!model_->feed().rows().find(name))
        return false;
    if (model_->rowOf(name) < 0)
        setFilter({});
    table_->setFocus();
    return table_->selectRegister(name);
}

void RegisterPane::showIncident(const Incident& incident)
{
    const std::optional<Incident> previous = std::exchange(incident_, incident);
    if (!previous)
        filterBeforeIncident_ = filterBar_->filter();
    const QString id = QString::number(incident.id);
    if (!incident.isOpen()) {
        incidentBanner_->announce(&Colors::ok, tr("Incident #%1 is closed").arg(id),
                                  tr("%1, as things are now").arg(format::branch(incident.branch)));
    } else {
        incidentBanner_->announce(&Colors::accent, tr("Incident #%1").arg(id), incidentLine(incident));
    }
    if (previous && previous->id == incident.id)
        applyFilter();
    else
        filterBar_->setFilter({});
}

void RegisterPane::followIncident(const IncidentModel& open)
{
    if (!incident_ || !incident_->isOpen())
        return;
    Incident latest = *incident_;
    if (const Incident* listed = open.find(latest.id))
        latest = *listed;
    else if (!open.isPartial())
        latest.closed = wallNow();
    showIncident(latest);
}

void RegisterPane::leaveIncident()
{
    if (!std::exchange(incident_, std::nullopt))
        return applyFilter();
    incidentBanner_->hide();
    filterBar_->setFilter(filterBeforeIncident_);
    emit incidentLeft();
}

void RegisterPane::applyFilter()
{
    RowFilter filter = filterBar_->filter();
    if (incident_ && incident_->isOpen() && incident_->kind != Incident::Kind::Server)
        filter.incident = incident_->id;
    else
        filter.branch = incident_ ? incident_->branch : tree_->currentBranch();
    if (filter != model_->filter())
        restoredBanner_->hide();
    model_->setFilter(filter);
    filterBar_->showBranch(filter.branch);
    emit filterChanged();
}

QString RegisterPane::countText() const
{
    if (const qsizetype selected = table_->selectedCount(); selected > 1)
        return tr("%1 selected").arg(format::count(selected));
    if (model_->filter() == RowFilter())
        return tr("%Ln register(s)", nullptr, model_->rowCount());
    return tr("%1 of %2").arg(format::count(model_->rowCount()), format::count(model_->feed().rows().size()));
}

} // namespace regwatch::ui
