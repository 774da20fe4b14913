#pragma once

#include "ui/models/row_filter.h"

#include <QTimer>
#include <QWidget>

class QComboBox;
class QLineEdit;

namespace regwatch::ui {

/// The fields that narrow the table by name, value, metadata and state.
class FilterBar : public QWidget {
    Q_OBJECT

public:
    FilterBar();

    /// Without a branch, which is the tree's to choose.
    RowFilter filter() const;
    void setFilter(const RowFilter& filter);
    /// Names the branch that the table is narrowed to, since the tree may be hidden.
    void showBranch(const QByteArray& branch);
    /// Hides the fields for values and metadata while they are empty.
    void setCompact(bool isCompact);

signals:
    void changed();
    /// Enter or the down arrow was pressed in a field.
    void finished();

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    QLineEdit* addField(const QString& placeholder, const QString& name, const QString& help, int stretch);
    void publish();

    QTimer typing_;
    bool isCompact_ = false;
    QLineEdit* name_;
    QLineEdit* value_;
    QLineEdit* metadata_;
    QComboBox* state_;
};

} // namespace regwatch::ui
