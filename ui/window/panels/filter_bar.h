#pragma once

#include "ui/models/row_filter.h"

#include <QTimer>
#include <QWidget>

class QComboBox;
class QLineEdit;

namespace regwatch::ui {

/// The fields that narrow the table by name, value and state.
class FilterBar : public QWidget {
    Q_OBJECT

public:
    FilterBar();

    /// Without a branch, which is the tree's to choose.
    RowFilter filter() const;
    void setFilter(const RowFilter& filter);

signals:
    void changed();
    /// Enter or the down arrow was pressed in a field.
    void finished();

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    QLineEdit* addField(const QString& placeholder, const QString& help, int stretch);
    void publish();

    QTimer typing_;
    QLineEdit* name_;
    QLineEdit* value_;
    QComboBox* state_;
};

} // namespace regwatch::ui
