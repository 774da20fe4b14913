#pragma once

#include "core/base/event.h"
#include "core/text/text_pattern.h"

#include <QAbstractTableModel>

#include <deque>
#include <optional>

namespace regwatch::ui {

class LiveFeed;

struct EventFilter {
    QString name;           ///< as RowFilter::name
    QList<EventType> types; ///< empty for all
    QByteArray branch;      ///< see isInBranch()

    bool operator==(const EventFilter&) const = default;
};

/// The latest events, newest first. Where the server lost some, a row says so.
class EventLogModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column : uint8_t { TimeColumn, EventColumn, NameColumn, DetailColumn };
    static constexpr int ColumnCount = DetailColumn + 1;
    static constexpr int NameRole = Qt::UserRole; ///< the register's name; invalid for a gap

    explicit EventLogModel(QObject* parent = nullptr, qsizetype capacity = 20'000);

    /// Takes a feed's events from now on, and starts over when its source changes.
    void follow(const LiveFeed* feed);
    /// For a log that is filled by hand, such as one register's.
    void append(const EventPage& page);
    void clear();

    void setFilter(const EventFilter& filter);
    const EventFilter& filter() const { return filter_; }

    /// Null for a row that marks a gap. The pointer lasts until the next change.
    const Event* eventAt(int row) const;
    /// A copy of the events shown, oldest first, for an Export.
    QList<Event> snapshot() const;

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    using Entry = std::optional<Event>; ///< nothing for a gap

    bool passes(const Entry& entry) const;
    void dropOldest();

    qsizetype capacity_;
    EventFilter filter_;
    TextPattern namePattern_;
    std::deque<Entry> entries_;      ///< oldest first
    std::deque<const Entry*> shown_; ///< newest first
    size_t bytes_ = 0;
};

} // namespace regwatch::ui
