#include "ui/window/panels/event_pane.h"

#include "core/base/limits.h"
#include "ui/format/format.h"
#include "ui/models/event_log_model.h"
#include "ui/views/event_table.h"
#include "ui/window/widgets/label.h"
#include "ui/window/widgets/layouts.h"
#include "ui/window/widgets/throttle.h"

#include <QComboBox>
#include <QKeyEvent>
#include <QLineEdit>

namespace regwatch::ui {
namespace {

constexpr int operatorsChoice = 1;

} // namespace

EventPane::EventPane(EventLogModel* model)
    : model_(model), table_(new EventTable(model, tr("Event log"))), search_(new QLineEdit),
      type_(new QComboBox)
{
    auto* extent = new Label({}, &Colors::dimmed);
    extent->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    useSurface(this);
    setLayout(column({row({search_, type_, {extent, 1}}, 6, {8, 4, 8, 0}), table_}, 0));
    connect(table_, &EventTable::registerChosen, this, &EventPane::registerChosen);
    auto* throttle = new Throttle(this, 100ms, [this, extent] {
        extent->say(extentText(), model_->problem().isEmpty() ? &Colors::dimmed : &Colors::critical);
    });
    connect(model, &EventLogModel::extentChanged, throttle, &Throttle::request);

    search_->setObjectName("eventFilter");
    search_->setAccessibleName(tr("Search names, operators and notes"));
    search_->setClearButtonEnabled(true);
    search_->setFixedWidth(fontMetrics().height() * 19);
    search_->setMaxLength(limits::nameBytes);
    search_->installEventFilter(this);
    type_->setObjectName("eventType");
    type_->setAccessibleName(tr("Filter events by type"));
    type_->setMaxVisibleItems(20);
    type_->addItem(tr("All events"));
    type_->insertItem(operatorsChoice, tr("By operators"));
    for (int type = 0; !nameOf(EventType(type)).empty(); ++type)
        type_->addItem(format::eventName(EventType(type)), type);

    connect(search_, &QLineEdit::textChanged, this, &EventPane::applyFilter);
    connect(type_, &QComboBox::currentIndexChanged, this, &EventPane::applyFilter);
    setBranch({});
}

void EventPane::setBranch(const QByteArray& branch)
{
    // Without its final dot the branch also has the events of a mute that was typed that way.
    branch_ = branch.size() > 1 && !branch.endsWith("..") ? branch.chopped(1) : branch;
    search_->setPlaceholderText(branch.isEmpty() ? search_->accessibleName()
                                                 : tr("Search the events of %1").arg(format::branch(branch)));
    applyFilter();
}

void EventPane::focusSearch()
{
    search_->setFocus(Qt::ShortcutFocusReason);
}

/// The search field has the keys of the table's filter.
bool EventPane::eventFilter(QObject*, QEvent* event)
{
    const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event)->key() : 0;
    if (key == Qt::Key_Escape) {
        search_->clear();
        type_->setCurrentIndex(0);
    } else if (key == Qt::Key_Return || key == Qt::Key_Enter || key == Qt::Key_Down) {
        table_->setFocus();
        table_->selectRow(0);
    } else {
        return false;
    }
    return true;
}

void EventPane::applyFilter()
{
    EventQuery filter{.branch = branch_,
                      .search = cleanedInput(search_->text()),
                      .byOperator = type_->currentIndex() == operatorsChoice};
    if (const QVariant type = type_->currentData(); type.isValid())
        filter.types = {EventType(type.toInt())};
    model_->setFilter(filter);
}

QString EventPane::extentText() const
{
    if (!model_->problem().isEmpty())
        return tr("Cannot read older events: %1").arg(model_->problem());
    if (model_->isLoading())
        return tr("Searching for older events…");
    if (!model_->hasNewest())
        return tr("Far back in the log. Home returns to the newest events.");
    return model_->hasOldest()
               ? tr("%Ln event(s). The server keeps no older one.", nullptr, model_->rowCount())
               : tr("The newest %Ln event(s). Scroll down for older ones.", nullptr, model_->rowCount());
}

} // namespace regwatch::ui
