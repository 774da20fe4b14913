#pragma once

#include "core/text/event_matcher.h"

#include <QAbstractTableModel>

#include <deque>
#include <memory>
#include <optional>

namespace regwatch::ui {

class LiveFeed;

/// The events that match a filter, newest first. New ones come from the feed, and older ones from the server
/// as a view scrolls to them. Where the feed lost some, a row says so.
///
/// It holds an unbroken stretch of at most `capacity` events. Far enough back the newest therefore go, and
/// it takes no new ones until reload().
class EventLogModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column : uint8_t { TimeColumn, EventColumn, NameColumn, DetailColumn };
    static constexpr int ColumnCount = DetailColumn + 1;
    static constexpr int NameRole = Qt::UserRole; ///< the register's name; invalid for a gap

    explicit EventLogModel(QObject* parent = nullptr, int capacity = 20'000)
        : QAbstractTableModel(parent), capacity_(capacity)
    {
    }

    /// Takes a feed's events from now on, and starts over when its source changes.
    void follow(const LiveFeed* feed);

    /// Its limit is the size of a page. With nothing, no event matches.
    void setFilter(const std::optional<EventQuery>& filter);
    const std::optional<EventQuery>& filter() const { return filter_; }
    /// Starts again from the newest event.
    void reload();

    bool hasNewest() const { return hasNewest_; }
    bool hasOldest() const { return hasOldest_; }
    bool isLoading() const { return request_ != nullptr; }
    /// Why older events could not be read. It tries again by itself.
    const QString& problem() const { return problem_; }

    /// Null for a row that marks a gap. The pointer lasts until the next change.
    const Event* eventAt(int row) const;

    bool canFetchMore(const QModelIndex& parent) const override;
    void fetchMore(const QModelIndex& parent) override;
    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

signals:
    /// The number of rows, or the answer of hasNewest(), hasOldest(), isLoading() or problem().
    void extentChanged();

private:
    using Entry = std::optional<Event>; ///< nothing for a gap

    void takeNewer(const EventPage& page);
    void takeOlder(const EventPage& page);
    void insert(int row, const std::vector<Entry>& newestFirst);
    void remove(int row, int count);
    /// Zero if there is no event.
    EventId newestId() const;
    EventId oldestId() const;

    int capacity_;
    const LiveFeed* feed_ = nullptr;
    std::optional<EventQuery> filter_ = EventQuery();
    std::deque<Entry> entries_;
    std::unique_ptr<QObject> request_; ///< while one is in flight; deleting it cancels the server's search
    EventId readBackTo_ = 0;           ///< the oldest event fetched, be it listed or not; zero if unknown
    QString problem_;
    bool hasNewest_ = true;
    bool hasOldest_ = false;
};

} // namespace regwatch::ui
