#pragma once

#include "ui/models/row_filter.h"

#include <QMenu>

class QSettings;

namespace regwatch::ui {

void writeFilter(QSettings& settings, const QString& group, const RowFilter& filter);
/// What is absent or damaged narrows nothing.
RowFilter readFilter(const QSettings& settings, const QString& group);

/// A menu of the filters that the operator has named, with entries to save and delete them.
class SavedFilters : public QMenu {
    Q_OBJECT

public:
    SavedFilters(std::function<RowFilter()> present, QWidget* parent);

signals:
    void chosen(const regwatch::ui::RowFilter& filter);

private:
    void fill();

    std::function<RowFilter()> present_;
    QMenu* deletions_;
};

} // namespace regwatch::ui
