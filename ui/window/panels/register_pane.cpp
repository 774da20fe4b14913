#include "ui/window/panels/register_pane.h"

#include "core/text/alert_text.h"
#include "ui/format/format.h"
#include "ui/models/incident_model.h"
#include "ui/views/branch_tree.h"
#include "ui/views/register_table.h"
#include "ui/window/panels/empty_state.h"
#include "ui/window/panels/filter_bar.h"
#include "ui/window/session.h"
#include "ui/window/widgets/banner.h"
#include "ui/window/widgets/label.h"
#include "ui/window/widgets/layouts.h"
#include "ui/window/widgets/throttle.h"

#include <QToolButton>

namespace regwatch::ui {

RegisterPane::RegisterPane(Session* session, BranchTree* tree)
    : tree_(tree), model_(new RegisterModel(session->feed(), this)), filterBar_(new FilterBar),
      table_(new RegisterTable(model_)), incidentBanner_(new Banner(tr("Incident on show")))
{
    useSurface(this);
    auto* count = new Label({}, &Colors::dimmed);
    count->setObjectName("rowCount");
    count->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    count->setFixedWidth(count->fontMetrics().height() * 10); // or the fields would shift with the number
    auto* emptyState = new EmptyState(session, model_);
    auto* stack = new QGridLayout;
    stack->addWidget(table_, 0, 0);
    stack->addWidget(emptyState, 0, 0);
    toolbar_ = row({{filterBar_, 1}, count}, 6, {8, 8, 8, 4});
    setLayout(column({incidentBanner_, toolbar_, {stack, 1}}, 0));

    connect(filterBar_, &FilterBar::changed, this, &RegisterPane::applyFilter);
    connect(filterBar_, &FilterBar::finished, table_, qOverload<>(&QWidget::setFocus));
    connect(tree, &BranchTree::currentBranchChanged, this, &RegisterPane::leaveIncident);
    connect(session->feed(), &LiveFeed::sourceChanged, this, &RegisterPane::leaveIncident);
    QToolButton* back = incidentBanner_->addButton(tr("Back (Esc)"));
    back->setShortcut(Qt::Key_Escape);
    connect(back, &QToolButton::clicked, this, [this] {
        leaveIncident();
        table_->setFocus();
    });
    connect(emptyState, &EmptyState::clearFilterRequested, this, [this] { showOnly(StateFilter::All); });

    auto* throttle = new Throttle(this, 50ms, [=, this] {
        count->setText(countText());
        emptyState->refresh();
    });
    // Queued, so that the model and the table have both dealt with the change.
    connect(&session->feed()->rows(), &RowStore::changed, throttle, &Throttle::request, Qt::QueuedConnection);
    connect(session, &Session::accessChanged, throttle, &Throttle::request);
    connect(table_, &RegisterTable::selectedRegistersChanged, throttle, &Throttle::request);
    connect(this, &RegisterPane::filterChanged, throttle, &Throttle::requestNow);
}

void RegisterPane::addButton(QAction* action)
{
    auto* button = new QToolButton;
    button->setDefaultAction(action);
    toolbar_->addWidget(button);
}

void RegisterPane::showOnly(StateFilter state, const QByteArray& branch)
{
    leaveIncident();
    tree_->setCurrentBranch(branch);
    filterBar_->setFilter({.state = state});
    table_->setFocus();
}

bool RegisterPane::reveal(const QByteArray& name)
{
    const Register* wanted = model_->feed().rows().find(name);
    if (!wanted)
        return false;
    if (model_->rowOf(name) < 0)
        showOnly(wanted->state == State::Removed ? StateFilter::Missing : StateFilter::All);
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
    model_->setFilter(filter);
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
