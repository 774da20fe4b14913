#pragma once

#include "ui/models/live_feed.h"
#include "ui/models/row_filter.h"
#include "ui/models/sorted_slots.h"

#include <QAbstractTableModel>
#include <QTimer>

namespace regwatch::ui {

/// The registers of a feed, sorted and filtered. The passing of time is no change to it.
///
/// However many registers come, go or move in a page, views get one layout change, with rows inserted or
/// removed at the end only. Signalling each range, as QSortFilterProxyModel does, is quadratic in a mass
/// expiry.
///
/// In the order of TTL or last update, every write moves a row. So that people can read and click such a
/// table, a written row changes at once, but moves with the others, once a second.
class RegisterModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column : uint8_t { NameColumn, ValueColumn, TtlColumn, StateColumn, UpdatedColumn };
    static constexpr int ColumnCount = UpdatedColumn + 1;
    static constexpr int RegisterRole = Qt::UserRole; ///< a RegisterText, in every column
    enum class Reason : uint8_t { LiveUpdate, SortOrFilter };

    explicit RegisterModel(const LiveFeed* feed, QObject* parent = nullptr);

    const LiveFeed& feed() const { return *feed_; }

    void setFilter(const RowFilter& filter);
    const RowFilter& filter() const { return filter_; }
    void sort(int column, Qt::SortOrder order) override;
    /// Moves the rows that wait for that now.
    void moveWrittenRows();

    /// Null if there is no such row. The pointer lasts until the feed's next page.
    const Register* registerAt(int row) const;
    /// -1 if the register is not shown.
    int rowOf(const QByteArray& name) const;
    /// A copy of what is shown, in order, for an Export.
    QList<Row> snapshot() const;

    /// noSlot if there is no such row.
    Slot slotAt(int row) const;
    /// -1 if the slot is not shown.
    int rowOfSlot(Slot slot) const;
    /// During layoutAboutToBeChanged(): whether a live update takes this register away from its neighbours.
    bool isMoving(Slot slot) const { return shown_.isStaged(slot); }

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

signals:
    /// Follows the insertion, layout change and removal that together bring the rows into a new order.
    void rearranged(regwatch::ui::RegisterModel::Reason reason);

private:
    void takeChanges(const RowChanges& changes);
    void stage(Slot slot);
    void stageWritten();
    void commit();
    void rebuild(Reason reason);
    void show(auto isWanted);
    void rearrange(Reason reason, int newCount, const std::function<void()>& reorder);
    void signalUpdates(const RowChanges& changes);
    void writeKey(Slot slot, std::string& key) const;
    void takeMutes();

    const LiveFeed* feed_;
    RowFilter filter_;
    RowMatcher matcher_;
    SortedSlots byName_;        ///< all registers; settles the ties of every other order
    SortedSlots shown_;         ///< always ascending
    std::vector<Slot> written_; ///< shown, and perhaps not in their place
    QTimer mover_;
    Column sortColumn_ = NameColumn;
    bool descending_ = false;
    int rowCount_ = 0; ///< differs from the size of `shown_` only while rows are inserted or removed
};

} // namespace regwatch::ui
