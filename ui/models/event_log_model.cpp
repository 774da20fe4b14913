#include "ui/models/event_log_model.h"

#include "core/base/limits.h"
#include "core/base/text.h"
#include "ui/format/format.h"
#include "ui/models/live_feed.h"
#include "ui/style/theme.h"

#include <QGuiApplication>

#include <ranges>

namespace regwatch::ui {
namespace {

/// One event may carry a megabyte, of which a row shows only the start.
Event shortened(Event event)
{
    constexpr qsizetype mostBytes = 1024;
    if (event.value.size() > mostBytes)
        event.value = event.value.first(mostBytes);
    if (event.metadata.size() > mostBytes)
        event.metadata.clear();
    return event;
}

/// The end of a grace period changes nothing for an operator.
bool isNews(const Event& event)
{
    return event.type != EventType::Removed || event.cause != Cause::Timeout;
}

/// A null event is a gap.
QString eventText(const Event* event, int column)
{
    switch (EventLogModel::Column(column)) {
    case EventLogModel::TimeColumn:
        return event ? format::time(event->time) : QString();
    case EventLogModel::EventColumn:
        return event ? format::eventName(*event) : EventLogModel::tr("Gap");
    case EventLogModel::NameColumn:
        if (!event)
            return {};
        return event->name.isEmpty() ? format::branch({}) : excerpt(view(event->name), limits::nameBytes);
    case EventLogModel::DetailColumn:
        return event ? format::eventDetail(*event)
                     : EventLogModel::tr("Some events before this point were lost.");
    }
    return {};
}

} // namespace

void EventLogModel::follow(const LiveFeed* feed)
{
    feed_ = feed;
    connect(feed, &LiveFeed::eventsArrived, this, &EventLogModel::takeNewer);
    connect(feed, &LiveFeed::sourceChanged, this, &EventLogModel::reload);
    connect(&feed->rows(), &RowStore::mutesChanged, this, [this] {
        if (rowCount() > 0)
            emit dataChanged(index(0, EventColumn), index(rowCount() - 1, EventColumn), {Qt::ForegroundRole});
    });
    connect(feed, &LiveFeed::statusChanged, this, [this] {
        if (!std::exchange(problem_, {}).isEmpty())
            fetchMore({});
    });
}

void EventLogModel::setFilter(const std::optional<EventQuery>& filter)
{
    if (std::exchange(filter_, filter) != filter)
        reload();
}

void EventLogModel::reload()
{
    beginResetModel();
    entries_.clear();
    request_.reset();
    readBackTo_ = 0;
    problem_.clear();
    hasNewest_ = true;
    hasOldest_ = false;
    endResetModel();
    emit extentChanged();
}

bool EventLogModel::canFetchMore(const QModelIndex& parent) const
{
    return !parent.isValid() && filter_ && feed_->source() && !hasOldest_ && !request_ && problem_.isEmpty();
}

void EventLogModel::fetchMore(const QModelIndex& parent)
{
    if (!canFetchMore(parent))
        return;
    EventQuery query = *filter_;
    query.newest = true;
    query.before = readBackTo_ != 0 ? readBackTo_ : oldestId();
    request_ = std::make_unique<QObject>();
    feed_->source()->fetchEvents(query, request_.get(), [this, query](const Result<EventPage>& page) {
        request_.release()->deleteLater();
        if (!page)
            problem_ = page.error().message();
        else if (!EventMatcher(query).isAnsweredBy(*page))
            problem_ = tr("the server is too old for that");
        else
            takeOlder(*page);
        emit extentChanged();
    });
    emit extentChanged();
}

void EventLogModel::takeNewer(const EventPage& page)
{
    if (!filter_ || !hasNewest_)
        return;
    const EventId known = newestId();
    if (page.gap && page.cursor.toULongLong() < known) // the server now has another feed
        return reload();

    const EventMatcher matcher(*filter_);
    std::vector<Entry> entries;
    for (const Event& event : page.events | std::views::reverse) {
        if (event.id > known && isNews(event) && matcher.matches(event))
            entries.emplace_back(shortened(event));
    }
    if (page.gap && eventAt(0))
        entries.emplace_back();
    insert(0, entries);
    if (rowCount() > capacity_) {
        remove(capacity_, rowCount() - capacity_);
        request_.reset(); // its page would no longer join the oldest row
        readBackTo_ = 0;
        hasOldest_ = false;
    }
    emit extentChanged();
}

void EventLogModel::takeOlder(const EventPage& page)
{
    // While the first page was on its way, the feed may have brought some of its events.
    const EventId known = oldestId();
    std::vector<Entry> entries;
    for (const Event& event : page.events | std::views::reverse) {
        if ((known == 0 || event.id < known) && isNews(event))
            entries.emplace_back(shortened(event));
    }
    hasOldest_ = page.events.isEmpty();
    if (!hasOldest_)
        readBackTo_ = known == 0 ? page.events.first().id : std::min(known, page.events.first().id);
    insert(rowCount(), entries);
    if (rowCount() > capacity_) {
        hasNewest_ = false;
        remove(0, rowCount() - capacity_);
    }
    // Only an empty page shows that there is no more, so a short list asks at once.
    if (entries.empty() || rowCount() < std::min(filter_->limit, capacity_))
        fetchMore({});
}

void EventLogModel::insert(int row, const std::vector<Entry>& newestFirst)
{
    if (newestFirst.empty())
        return;
    beginInsertRows({}, row, row + int(newestFirst.size()) - 1);
    entries_.insert(entries_.begin() + row, newestFirst.begin(), newestFirst.end());
    endInsertRows();
}

void EventLogModel::remove(int row, int count)
{
    beginRemoveRows({}, row, row + count - 1);
    entries_.erase(entries_.begin() + row, entries_.begin() + row + count);
    endRemoveRows();
}

EventId EventLogModel::newestId() const
{
    const auto found = std::ranges::find_if(entries_, &Entry::has_value);
    return found == entries_.end() ? 0 : (*found)->id;
}

EventId EventLogModel::oldestId() const
{
    const auto found = std::ranges::find_if(entries_.rbegin(), entries_.rend(), &Entry::has_value);
    return found == entries_.rend() ? 0 : (*found)->id;
}

const Event* EventLogModel::eventAt(int row) const
{
    return row < 0 || row >= rowCount() || !entries_[row] ? nullptr : &*entries_[row];
}

int EventLogModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : int(entries_.size());
}

int EventLogModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : ColumnCount;
}

QVariant EventLogModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid())
        return {};
    const Event* event = eventAt(index.row());
    if (role == NameRole && event)
        return event->name;
    if (role == Qt::DisplayRole)
        return eventText(event, index.column());
    if (role == Qt::ToolTipRole)
        return format::toolTip(eventText(event, index.column()));
    if (role != Qt::ForegroundRole || index.column() == NameColumn)
        return {};

    const Colors colors = Colors::of(QGuiApplication::palette());
    if (!event)
        return colors.late;
    const bool isHarmlessEnd =
        event->type == EventType::Expired && (event->length == 0s || feed_->isMuted(event->name));
    return index.column() == EventColumn && !isHarmlessEnd ? colors.forEvent(event->type) : colors.dimmed;
}

QVariant EventLogModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole)
        return {};
    return QMap<int, QVariant>{{TimeColumn, tr("Time")},
                               {EventColumn, tr("Event")},
                               {NameColumn, tr("Name")},
                               {DetailColumn, tr("Details")}}
        .value(section);
}

} // namespace regwatch::ui
