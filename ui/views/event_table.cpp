#include "ui/views/event_table.h"

#include "ui/models/event_log_model.h"
#include "ui/views/flat_header.h"
#include "ui/views/row_delegate.h"

#include <QScrollBar>

namespace regwatch::ui {

EventTable::EventTable(EventLogModel* model, const QString& accessibleName)
{
    setHorizontalHeader(new FlatHeader(this));
    setModel(model);
    setItemDelegate(new RowDelegate(FlatHeader::padding, this));
    setAccessibleName(accessibleName);
    setFrameShape(QFrame::NoFrame);
    setShowGrid(false);
    setTabKeyNavigation(false);
    setSelectionBehavior(SelectRows);
    setSelectionMode(SingleSelection);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);

    const int unit = fontMetrics().height();
    verticalHeader()->hide();
    verticalHeader()->setMinimumSectionSize(unit);
    verticalHeader()->setDefaultSectionSize(RowDelegate::rowHeight(fontMetrics()));
    horizontalHeader()->setStretchLastSection(true);
    setColumnWidth(EventLogModel::TimeColumn, unit * 10);
    setColumnWidth(EventLogModel::EventColumn, unit * 8);
    setColumnWidth(EventLogModel::NameColumn, unit * 20);

    connect(model, &EventLogModel::rowsAboutToBeRemoved, this,
            [this](const QModelIndex&, int first, int last) {
                if (first == 0)
                    verticalScrollBar()->setValue(std::max(1, verticalScrollBar()->value() - last - 1));
            });
    connect(
        verticalScrollBar(), &QScrollBar::valueChanged, model,
        [model](int top) {
            if (top == 0 && !model->hasNewest())
                model->reload();
        },
        Qt::QueuedConnection);
    connect(this, &QTableView::activated, this, [this](const QModelIndex& index) {
        if (const QVariant name = index.data(EventLogModel::NameRole); name.isValid())
            emit registerChosen(name.toByteArray());
    });
}

QModelIndex EventTable::moveCursor(CursorAction action, Qt::KeyboardModifiers modifiers)
{
    // Qt would go to the ends of the row.
    const bool isToAnEnd = action == MoveHome || action == MoveEnd;
    return QTableView::moveCursor(action, isToAnEnd ? Qt::ControlModifier : modifiers);
}

void EventTable::rowsInserted(const QModelIndex& parent, int first, int last)
{
    QTableView::rowsInserted(parent, first, last);
    if (const int top = verticalScrollBar()->value(); top > 0 && first <= top) {
        updateGeometries(); // the scroll bar's range
        verticalScrollBar()->setValue(top + last - first + 1);
    }
}

} // namespace regwatch::ui
