#include "ui/views/event_table.h"

#include "ui/models/event_log_model.h"
#include "ui/views/flat_header.h"
#include "ui/views/row_delegate.h"

#include <QScrollBar>

namespace regwatch::ui {

EventTable::EventTable(EventLogModel* model, const QString& accessibleName) : FlatTable(model, accessibleName)
{
    setItemDelegate(new RowDelegate(FlatHeader::padding, this));
    setUniformRowHeight(RowDelegate::rowHeight(fontMetrics()));
    setSelectionMode(SingleSelection);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);

    const int unit = fontMetrics().height();
    horizontalHeader()->setStretchLastSection(true);
    horizontalHeader()->setResizeContentsPrecision(0); // the rows in sight
    setColumnWidth(EventLogModel::TimeColumn, unit * 6);
    setColumnWidth(EventLogModel::EventColumn, unit * 7);
    setColumnWidth(EventLogModel::NameColumn, unit * 14);
    fitTimer_.setSingleShot(true);
    fitTimer_.setInterval(100ms);
    connect(&fitTimer_, &QTimer::timeout, this, &EventTable::fitToContents);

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

void EventTable::setCompact()
{
    setItemDelegate(new RowDelegate(0, this));
    setWordWrap(true);
    horizontalHeader()->hide();
    hideColumn(EventLogModel::NameColumn);
    for (const int column : {EventLogModel::TimeColumn, EventLogModel::EventColumn})
        horizontalHeader()->setSectionResizeMode(column, QHeaderView::ResizeToContents);
}

/// Whatever brings other rows in sight paints them, and a hidden list does not.
void EventTable::paintEvent(QPaintEvent* event)
{
    QTableView::paintEvent(event);
    if (!fitTimer_.isActive())
        fitTimer_.start();
}

void EventTable::fitToContents()
{
    if (wordWrap()) {
        for (int row = rowAt(0); row >= 0 && row < model()->rowCount() && rowViewportPosition(row) < height();
             ++row)
            setRowHeight(row, sizeHintForRow(row));
        return;
    }
    // Columns only grow, so that they stand still while events pass.
    for (int column = 0; column < EventLogModel::DetailColumn; ++column)
        setColumnWidth(column,
                       std::max(columnWidth(column), std::min(sizeHintForColumn(column), width() * 2 / 5)));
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
