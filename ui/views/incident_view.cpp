#include "ui/views/incident_view.h"

#include "ui/models/incident_model.h"
#include "ui/views/flat_header.h"
#include "ui/views/row_delegate.h"

#include <QKeyEvent>

namespace regwatch::ui {

IncidentView::IncidentView(IncidentModel* model, const QString& accessibleName)
    : FlatTable(model, accessibleName), model_(model)
{
    setItemDelegate(new RowDelegate(FlatHeader::padding, this));
    setUniformRowHeight(RowDelegate::rowHeight(fontMetrics()));
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    horizontalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    horizontalHeader()->setStretchLastSection(true);

    connect(this, &QTableView::pressed, this,
            [this](const QModelIndex& index) { emit chosen(model_->incidents().at(index.row())); });
    connect(model, &IncidentModel::updated, this, &IncidentView::fitColumns);
}

QList<Incident> IncidentView::selectedIncidents() const
{
    QList<Incident> selected;
    for (const QModelIndex& index : selectedIndexes()) {
        if (index.column() == 0)
            selected += model_->incidents().at(index.row());
    }
    return selected;
}

void IncidentView::choose(int row)
{
    selectionModel()->setCurrentIndex(model_->index(row, 0),
                                      QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
    emit chosen(model_->incidents().at(row));
}

void IncidentView::keyPressEvent(QKeyEvent* event)
{
    const int before = currentIndex().row();
    QTableView::keyPressEvent(event);
    if (const int row = currentIndex().row(); row >= 0 && (row != before || event->key() == Qt::Key_Space))
        emit chosen(model_->incidents().at(row));
}

void IncidentView::resizeEvent(QResizeEvent* event)
{
    QTableView::resizeEvent(event);
    fitColumns();
}

/// The text gets what it needs, so that the length stays near it in a wide window; the note gets the rest.
void IncidentView::fitColumns()
{
    using enum IncidentModel::Column;
    const int unit = fontMetrics().height();
    horizontalHeader()->setResizeContentsPrecision(50);
    int room = viewport()->width();
    for (const auto& [column, least] : {std::pair(KindColumn, 6),
                                        {IdColumn, 2},
                                        {OpenedColumn, 5},
                                        {LengthColumn, isColumnHidden(OpenedColumn) ? 9 : 6}}) {
        setColumnWidth(column, std::max(least * unit, sizeHintForColumn(column)));
        room -= columnWidth(column);
    }
    const int forNote = std::min(room / 3, std::max(sizeHintForColumn(AcknowledgedColumn), 8 * unit));
    setColumnWidth(TextColumn, std::min(std::max(sizeHintForColumn(TextColumn), 26 * unit), room - forNote));
}

} // namespace regwatch::ui
