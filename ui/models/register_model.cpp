#include "ui/models/register_model.h"

#include "core/base/text.h"
#include "core/text/sort_key.h"
#include "ui/format/format.h"
#include "ui/models/register_text.h"

namespace regwatch::ui {
namespace {

/// Sorts the silent first, then those that break a rule or are overdue, the expired, and the live. Within
/// each, the flapping, held and requested come first. Trouble that is muted goes with the expired.
char stateKey(const Register& row, const RowStore& rows)
{
    const bool isAmiss = !row.findings.isEmpty() || row.isOverdue();
    int stateRank = row.missing ? 0 : isAmiss ? 1 : row.state != State::Active ? 2 : 3;
    if (stateRank < 2 && rows.isMuted(row.name))
        stateRank = 2;
    return char(stateRank << 3 | !row.flapping << 2 | row.held.isEmpty() << 1 | row.request.isEmpty());
}

QString cellText(const RegisterText& text, int column, bool explains)
{
    switch (RegisterModel::Column(column)) {
    case RegisterModel::NameColumn:
        return text.name();
    case RegisterModel::ValueColumn:
        return explains ? text.explainValue() : text.value();
    case RegisterModel::TtlColumn:
        return explains ? text.explainCountdown() : text.countdown();
    case RegisterModel::StateColumn:
        return explains ? text.explainState() : text.state();
    case RegisterModel::UpdatedColumn:
        return explains ? text.explainLastUpdate() : text.lastUpdate();
    }
    return {};
}

} // namespace

RegisterModel::RegisterModel(const LiveFeed* feed, QObject* parent)
    : QAbstractTableModel(parent), feed_(feed), matcher_(filter_, &feed->rows()),
      byName_(
          [feed](Slot a, Slot b) { return view(feed->rows().at(a).name) < view(feed->rows().at(b).name); }),
      shown_([this](Slot a, Slot b) { return byName_.position(a) < byName_.position(b); })
{
    connect(&feed->rows(), &RowStore::changed, this, &RegisterModel::takeChanges);
    connect(&feed->rows(), &RowStore::mutesChanged, this, &RegisterModel::takeMutes);
    mover_.setSingleShot(true);
    mover_.setInterval(1s);
    connect(&mover_, &QTimer::timeout, this, &RegisterModel::moveWrittenRows);
    takeChanges(feed->rows().contents());
}

void RegisterModel::show(auto isWanted)
{
    std::vector<Slot> members;
    std::ranges::copy_if(byName_.order(), std::back_inserter(members), isWanted);
    shown_.assign(std::move(members), std::bind_front(&RegisterModel::writeKey, this));
}

void RegisterModel::setFilter(const RowFilter& filter)
{
    if (filter == filter_)
        return;
    filter_ = filter;
    matcher_ = RowMatcher(filter, &feed_->rows());
    rebuild(Reason::SortOrFilter);
    emit headerDataChanged(Qt::Horizontal, UpdatedColumn, UpdatedColumn);
}

void RegisterModel::sort(int column, Qt::SortOrder order)
{
    if (column < 0 || column >= ColumnCount)
        column = NameColumn;
    const bool descending = order == Qt::DescendingOrder;
    if (column == sortColumn_ && descending == descending_)
        return;
    rearrange(Reason::SortOrFilter, rowCount_, [&] {
        descending_ = descending;
        if (std::exchange(sortColumn_, Column(column)) != column)
            show([this](Slot slot) { return shown_.position(slot) >= 0; });
    });
}

Slot RegisterModel::slotAt(int row) const
{
    if (row < 0 || row >= shown_.size())
        return noSlot;
    return shown_.order()[descending_ ? shown_.size() - 1 - row : row];
}

int RegisterModel::rowOfSlot(Slot slot) const
{
    const int position = shown_.position(slot);
    return descending_ && position >= 0 ? shown_.size() - 1 - position : position;
}

const Register* RegisterModel::registerAt(int row) const
{
    const Slot slot = slotAt(row);
    return slot == noSlot ? nullptr : &feed_->rows().at(slot);
}

int RegisterModel::rowOf(const QByteArray& name) const
{
    return rowOfSlot(feed_->rows().slotOf(name));
}

QList<Row> RegisterModel::snapshot() const
{
    const Time now = feed_->now();
    QList<Row> rows;
    rows.reserve(shown_.size());
    for (int row = 0; row < shown_.size(); ++row)
        rows += registerAt(row)->rowAt(now);
    return rows;
}

int RegisterModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : rowCount_;
}

int RegisterModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : ColumnCount;
}

QVariant RegisterModel::data(const QModelIndex& index, int role) const
{
    const Register* entry = registerAt(index.row());
    if (!entry)
        return {};
    const RegisterText text(entry, feed_);
    switch (role) {
    case RegisterRole:
        return QVariant::fromValue(text);
    case Qt::DisplayRole:
    case Qt::AccessibleTextRole:
        return cellText(text, index.column(), false);
    case Qt::AccessibleDescriptionRole:
        return cellText(text, index.column(), true);
    case Qt::ToolTipRole:
        return format::toolTip(cellText(text, index.column(), true));
    default:
        return {};
    }
}

QVariant RegisterModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole)
        return {};
    switch (Column(section)) {
    case NameColumn:
        return tr("Name");
    case ValueColumn:
        return tr("Value");
    case TtlColumn:
        return tr("TTL");
    case StateColumn:
        return tr("State");
    case UpdatedColumn:
        return filter_.state == StateFilter::Missing || filter_.incident != 0 ? tr("Last seen")
                                                                              : tr("Last update");
    }
    return {};
}

void RegisterModel::takeChanges(const RowChanges& changes)
{
    std::string key;
    for (const auto [slot, kind] : changes) {
        const Register& entry = feed_->rows().at(slot);
        if (kind == RowChange::Kind::Added) {
            key.clear();
            appendNaturalKey(key, view(entry.name));
            byName_.put(slot, key);
        } else if (kind == RowChange::Kind::Removed) {
            byName_.remove(slot);
        }

        if (kind == RowChange::Kind::Removed || !matcher_.matches(entry))
            shown_.remove(slot);
        else if ((sortColumn_ == TtlColumn || sortColumn_ == UpdatedColumn) && shown_.position(slot) >= 0)
            written_.push_back(slot);
        else
            stage(slot);
    }
    byName_.commit();
    Q_ASSERT(byName_.size() == feed_->rows().size());
    constexpr size_t mostWaiting = 1000; // moving many more in one go would stall the window
    if (!mover_.isActive() || written_.size() > mostWaiting)
        stageWritten();
    commit();
    signalUpdates(changes);
}

void RegisterModel::moveWrittenRows()
{
    stageWritten();
    commit();
}

void RegisterModel::stage(Slot slot)
{
    std::string key;
    writeKey(slot, key);
    shown_.put(slot, key);
}

void RegisterModel::stageWritten()
{
    if (!written_.empty())
        mover_.start();
    for (const Slot slot : std::exchange(written_, {})) {
        if (shown_.position(slot) >= 0 && !shown_.isStaged(slot))
            stage(slot);
    }
}

void RegisterModel::commit()
{
    if (shown_.hasStaged())
        rearrange(Reason::LiveUpdate, shown_.sizeAfterCommit(), [this] { shown_.commit(); });
}

void RegisterModel::takeMutes()
{
    if (filter_.state == StateFilter::Muted || sortColumn_ == StateColumn)
        rebuild(Reason::LiveUpdate);
    if (rowCount_ > 0)
        emit dataChanged(index(0, ValueColumn), index(rowCount_ - 1, StateColumn));
}

void RegisterModel::rebuild(Reason reason)
{
    // Matching in slot order reads the registers as they lie in memory, which avoids cache misses.
    std::vector<uint8_t> matches(feed_->rows().slotCount());
    for (Slot slot = 0; slot < matches.size(); ++slot)
        matches[slot] = byName_.position(slot) >= 0 && matcher_.matches(feed_->rows().at(slot));
    const int count = int(std::ranges::count(matches, 1));
    rearrange(reason, count, [&] { show([&](Slot slot) { return matches[slot]; }); });
}

void RegisterModel::rearrange(Reason reason, int newCount, const std::function<void()>& reorder)
{
    if (newCount > rowCount_) {
        beginInsertRows({}, rowCount_, newCount - 1);
        rowCount_ = newCount;
        endInsertRows();
    }

    emit layoutAboutToBeChanged({}, VerticalSortHint);
    const QModelIndexList before = persistentIndexList();
    std::vector<Slot> followed;
    followed.reserve(before.size());
    for (const QModelIndex& old : before)
        followed.push_back(slotAt(old.row()));
    reorder();
    Q_ASSERT(shown_.size() == newCount);
    QModelIndexList after;
    for (qsizetype i = 0; i < before.size(); ++i)
        after += index(rowOfSlot(followed[i]), before[i].column());
    changePersistentIndexList(before, after);
    emit layoutChanged({}, VerticalSortHint);

    if (newCount < rowCount_) {
        beginRemoveRows({}, newCount, rowCount_ - 1);
        rowCount_ = newCount;
        endRemoveRows();
    }
    emit rearranged(reason);
}

void RegisterModel::signalUpdates(const RowChanges& changes)
{
    // A few rows are announced one by one, so that a view repaints only those that it shows.
    constexpr size_t few = 100;
    if (changes.size() > few && rowCount_ > 0) {
        emit dataChanged(index(0, NameColumn), index(rowCount_ - 1, UpdatedColumn));
        return;
    }
    for (const RowChange& change : changes) {
        if (const int row = rowOfSlot(change.slot); row >= 0)
            emit dataChanged(index(row, NameColumn), index(row, UpdatedColumn));
    }
}

void RegisterModel::writeKey(Slot slot, std::string& key) const
{
    const Register& entry = feed_->rows().at(slot);
    switch (sortColumn_) {
    case ValueColumn:
        appendValueKey(key, view(entry.shownValue()));
        break;
    case TtlColumn:
        appendDurationKey(key, entry.deadline().time_since_epoch());
        break;
    case StateColumn:
        key += stateKey(entry, feed_->rows());
        break;
    case UpdatedColumn:
        appendDurationKey(key, -entry.updated().time_since_epoch()); // the column shows ages
        break;
    case NameColumn:
        break; // the name is the tie-break of every order
    }
}

} // namespace regwatch::ui
