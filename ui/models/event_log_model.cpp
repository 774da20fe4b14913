#include "ui/models/event_log_model.h"

#include "core/base/limits.h"
#include "core/base/names.h"
#include "core/base/text.h"
#include "ui/format/format.h"
#include "ui/models/live_feed.h"
#include "ui/style/theme.h"

#include <QGuiApplication>

namespace regwatch::ui {
namespace {

size_t eventBytes(const std::optional<Event>& event)
{
    return event ? size_t(event->name.size() + event->value.size() + event->metadata.size() +
                          event->note.size())
                 : 0;
}

/// A null event is a gap.
QString eventText(const Event* event, int column)
{
    switch (EventLogModel::Column(column)) {
    case EventLogModel::TimeColumn:
        return event ? format::time(event->time) : QString();
    case EventLogModel::EventColumn:
        return event ? format::eventName(event->type) : EventLogModel::tr("Gap");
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

EventLogModel::EventLogModel(QObject* parent, qsizetype capacity)
    : QAbstractTableModel(parent), capacity_(capacity)
{
}

void EventLogModel::follow(const LiveFeed* feed)
{
    connect(feed, &LiveFeed::eventsArrived, this, &EventLogModel::append);
    connect(feed, &LiveFeed::sourceChanged, this, &EventLogModel::clear);
}

void EventLogModel::append(const EventPage& page)
{
    std::vector<const Entry*> passed;
    const auto add = [&](Entry entry) {
        bytes_ += eventBytes(entry);
        entries_.push_back(std::move(entry));
        if (passes(entries_.back()))
            passed.push_back(&entries_.back());
    };
    if (page.gap && (entries_.empty() || entries_.back()))
        add(std::nullopt);
    for (const Event& event : page.events)
        add(event);

    if (!passed.empty()) {
        beginInsertRows({}, 0, int(passed.size()) - 1);
        std::ranges::copy(passed, std::front_inserter(shown_));
        endInsertRows();
    }
    dropOldest();
}

void EventLogModel::dropOldest()
{
    constexpr size_t mostBytes = 32 * limits::MiB; // one event may carry a megabyte
    qsizetype dropped = 0;
    qsizetype stillShown = std::ssize(shown_);
    for (; std::ssize(entries_) - dropped > capacity_ || bytes_ > mostBytes; ++dropped) {
        bytes_ -= eventBytes(entries_[dropped]);
        if (stillShown > 0 && shown_[stillShown - 1] == &entries_[dropped])
            --stillShown;
    }
    if (stillShown < std::ssize(shown_)) {
        beginRemoveRows({}, int(stillShown), int(shown_.size()) - 1);
        shown_.resize(stillShown);
        endRemoveRows();
    }
    entries_.erase(entries_.begin(), entries_.begin() + dropped);
    Q_ASSERT(shown_.size() <= entries_.size() && (!entries_.empty() || bytes_ == 0));
}

void EventLogModel::clear()
{
    beginResetModel();
    shown_.clear();
    entries_.clear();
    bytes_ = 0;
    endResetModel();
}

void EventLogModel::setFilter(const EventFilter& filter)
{
    if (filter == filter_)
        return;
    beginResetModel();
    filter_ = filter;
    namePattern_ = TextPattern(filter.name);
    shown_.clear();
    for (const Entry& entry : entries_) {
        if (passes(entry))
            shown_.push_front(&entry);
    }
    endResetModel();
}

bool EventLogModel::passes(const Entry& entry) const
{
    return !entry ||
           ((filter_.types.isEmpty() || filter_.types.contains(entry->type)) &&
            isInBranch(view(entry->name), view(filter_.branch)) && namePattern_.matches(view(entry->name)));
}

const Event* EventLogModel::eventAt(int row) const
{
    return row < 0 || row >= rowCount() || !*shown_[row] ? nullptr : &shown_[row]->value();
}

QList<Event> EventLogModel::snapshot() const
{
    QList<Event> events;
    for (int row = rowCount() - 1; row >= 0; --row) {
        if (const Event* event = eventAt(row))
            events += *event;
    }
    return events;
}

int EventLogModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : int(shown_.size());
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
    return index.column() == EventColumn ? colors.forEvent(event->type) : colors.dimmed;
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
