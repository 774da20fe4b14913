#include "ui/window/settings/plain_list.h"

#include "ui/views/row_delegate.h"

#include <QListWidget>

namespace regwatch::ui {

QListWidget* makePlainList(const QString& objectName, const QString& accessibleName)
{
    auto* list = new QListWidget;
    list->setObjectName(objectName);
    list->setAccessibleName(accessibleName);
    list->setItemDelegate(new RowDelegate(8, list));
    list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    return list;
}

} // namespace regwatch::ui
