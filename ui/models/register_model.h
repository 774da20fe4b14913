#pragma once

#include "ui/models/live_feed.h"
#include "ui/models/row_filter.h"

#include <QAbstractTableModel>

#include <memory>

namespace regwatch::ui {

/// The registers of a feed, sorted and filtered. The passing of time is no change to it.
class RegisterModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column { NameColumn, ValueColumn, TtlColumn, StateColumn, UpdatedColumn, ColumnCount };

    explicit RegisterModel(const LiveFeed* feed, QObject* parent = nullptr);
    ~RegisterModel() override;

    const LiveFeed& feed() const { return *feed_; }

    void setFilter(const RowFilter& filter);
    const RowFilter& filter() const { return filter_; }
    void sort(int column, Qt::SortOrder order) override;

    /// Null if there is no such row. The pointer lasts until the feed's next page.
    const Register* registerAt(int row) const;
    /// -1 if the register is not shown.
    int rowOf(const QByteArray& name) const;
    /// A copy of what is shown, in order, for an Export.
    QList<Row> snapshot() const;

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    const LiveFeed* feed_;
    RowFilter filter_;
};

} // namespace regwatch::ui
