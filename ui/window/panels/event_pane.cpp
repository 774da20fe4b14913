#include "ui/window/panels/event_pane.h"

#include "ui/format/format.h"
#include "ui/models/event_log_model.h"
#include "ui/views/event_table.h"
#include "ui/window/widgets/layouts.h"

#include <QComboBox>
#include <QLineEdit>

namespace regwatch::ui {

EventPane::EventPane(EventLogModel* model) : model_(model), name_(new QLineEdit), type_(new QComboBox)
{
    auto* table = new EventTable(model, tr("Event log"));
    setLayout(column({table}));
    connect(table, &EventTable::registerChosen, this, &EventPane::registerChosen);

    name_->setObjectName("eventFilter");
    name_->setAccessibleName(tr("Filter events by name"));
    name_->setClearButtonEnabled(true);
    name_->setTextMargins(4, 0, 0, 0);
    name_->setFixedWidth(fontMetrics().height() * 18);
    type_->setObjectName("eventType");
    type_->setAccessibleName(tr("Filter events by type"));
    type_->setMaxVisibleItems(20);
    type_->addItem(tr("All events"));
    for (int type = 0; !nameOf(EventType(type)).empty(); ++type)
        type_->addItem(format::eventName(EventType(type)), type);
    controls_ = boxed(row({{}, name_, type_}));

    connect(name_, &QLineEdit::textChanged, this, &EventPane::applyFilter);
    connect(type_, &QComboBox::currentIndexChanged, this, &EventPane::applyFilter);
    setBranch({});
}

void EventPane::setBranch(const QByteArray& branch)
{
    branch_ = branch;
    name_->setPlaceholderText(branch.isEmpty() ? name_->accessibleName()
                                               : tr("Filter events in %1").arg(format::branch(branch)));
    applyFilter();
}

void EventPane::applyFilter()
{
    EventFilter filter{.name = name_->text(), .branch = branch_};
    if (const QVariant type = type_->currentData(); type.isValid())
        filter.types = {EventType(type.toInt())};
    model_->setFilter(filter);
}

} // namespace regwatch::ui
