#include "ui/window/panels/register_pane.h"

#include "ui/format/format.h"
#include "ui/views/branch_tree.h"
#include "ui/views/register_table.h"
#include "ui/window/panels/empty_state.h"
#include "ui/window/panels/filter_bar.h"
#include "ui/window/session.h"
#include "ui/window/widgets/label.h"
#include "ui/window/widgets/layouts.h"
#include "ui/window/widgets/throttle.h"

#include <QToolButton>

namespace regwatch::ui {

RegisterPane::RegisterPane(Session* session, BranchTree* tree)
    : tree_(tree), model_(new RegisterModel(session->feed(), this)), filterBar_(new FilterBar),
      table_(new RegisterTable(model_))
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
    setLayout(column({toolbar_, {stack, 1}}, 0));

    connect(filterBar_, &FilterBar::changed, this, &RegisterPane::applyFilter);
    connect(filterBar_, &FilterBar::finished, table_, qOverload<>(&QWidget::setFocus));
    connect(tree, &BranchTree::currentBranchChanged, this, &RegisterPane::applyFilter);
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
    tree_->setCurrentBranch(branch);
    filterBar_->showOnly(state);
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

void RegisterPane::applyFilter()
{
    RowFilter filter = filterBar_->filter();
    filter.branch = tree_->currentBranch();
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
