#include "ui/window/widgets/plain_views.h"

#include "ui/format/format.h"
#include "ui/style/theme.h"
#include "ui/views/flat_header.h"
#include "ui/views/row_delegate.h"

#include <QListWidget>
#include <QPainter>

namespace regwatch::ui {

QListWidget* makePlainList(const QString& objectName, const QString& accessibleName)
{
    auto* list = new QListWidget;
    list->setObjectName(objectName);
    list->setAccessibleName(accessibleName);
    list->setItemDelegate(new RowDelegate(FlatHeader::padding, list));
    list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    return list;
}

PlainTable::PlainTable(const QString& accessibleName, const QStringList& titles, QString whenEmpty)
    : whenEmpty_(std::move(whenEmpty))
{
    setAccessibleName(accessibleName);
    setHeader(new FlatHeader(this));
    setHeaderLabels(titles);
    header()->setStretchLastSection(true);
    setItemDelegate(new RowDelegate(FlatHeader::padding, this));
    setFrameShape(QFrame::NoFrame);
    setRootIsDecorated(false);
    setUniformRowHeights(true);
}

void PlainTable::setRows(const QList<QStringList>& rows)
{
    while (topLevelItemCount() > rows.size())
        delete topLevelItem(topLevelItemCount() - 1);
    for (int row = 0; row < rows.size(); ++row) {
        QTreeWidgetItem* item = row < topLevelItemCount() ? topLevelItem(row) : new QTreeWidgetItem(this);
        for (int column = 0; const QString& cell : rows[row]) {
            item->setText(column, cell);
            item->setToolTip(column++, cell.isEmpty() ? cell : format::toolTip(cell));
        }
    }
    doItemsLayout();
    resizeColumnToContents(0);
}

void PlainTable::paintEvent(QPaintEvent* event)
{
    QTreeWidget::paintEvent(event);
    if (topLevelItemCount() == 0) {
        QPainter painter(viewport());
        painter.setPen(Colors::of(palette()).dimmed);
        painter.drawText(viewport()->rect(), Qt::AlignCenter, whenEmpty_);
    }
}

} // namespace regwatch::ui
