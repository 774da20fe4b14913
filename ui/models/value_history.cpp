#include "ui/models/value_history.h"

#include "core/base/text.h"
#include "core/json/json_reader.h"

#include <algorithm>

namespace regwatch::ui {
namespace {

bool isPlottable(const QByteArray& json)
{
    constexpr qsizetype largest = 16 * limits::KiB;
    using enum JsonType;
    const JsonType type = typeOf(view(json));
    return (type == Number || type == Boolean || type == Object) && json.size() <= largest;
}

/// Calls `visit(path, number)` for the next value, or for each number and boolean in it.
template <typename Visit>
void visitNumbers(JsonReader& reader, std::string& path, Visit& visit)
{
    switch (reader.peek()) {
    case JsonType::Boolean:
        visit(path, reader.boolean() ? 1.0 : 0.0);
        break;
    case JsonType::Number: {
        bool inRange = false;
        if (const double number = toBytes(reader.raw()).toDouble(&inRange); inRange)
            visit(path, number);
        break;
    }
    case JsonType::Object:
        reader.object([&, length = path.size()](std::string_view key) {
            path.append(length > 0 ? "." : "").append(key);
            visitNumbers(reader, path, visit);
            path.resize(length);
        });
        break;
    case JsonType::Null:
    case JsonType::String:
    case JsonType::Array:
        reader.skip();
    }
}

template <typename Visit>
void visitNumbers(const QByteArray& json, Visit visit)
{
    try {
        JsonReader reader(view(json));
        std::string path;
        visitNumbers(reader, path, visit);
    } catch (const Error&) {
        return; // a key that is no valid text: what came before it can still be plotted
    }
}

/// Keeps both ends, and the lowest and highest point of each run of `stride` points.
QList<QPointF> thinned(const QList<QPointF>& points, qsizetype stride)
{
    if (stride <= 2 || points.size() <= 4)
        return points;
    QList<QPointF> kept{points.front()};
    const auto last = points.end() - 1;
    for (auto run = points.begin() + 1; run != last;) {
        const auto end = run + std::min<qsizetype>(stride, last - run);
        const auto [lowest, highest] = std::ranges::minmax_element(run, end, {}, &QPointF::y);
        kept += *std::min(lowest, highest);
        if (lowest != highest)
            kept += *std::max(lowest, highest);
        run = end;
    }
    return kept += points.back();
}

} // namespace

ValueHistory::ValueHistory(const LiveFeed* feed, QObject* parent, size_t budget)
    : QObject(parent), feed_(feed), budget_(budget)
{
    connect(&feed->rows(), &RowStore::changed, this, [this](const RowChanges& changes) {
        newest_.resize(feed_->rows().slotCount());
        for (const RowChange& change : changes)
            record(change);
        for (; used_ > budget_; log_.pop_front(), ++firstSerial_)
            used_ -= cost(log_.front());
        Q_ASSERT(log_.empty() == (used_ == 0));
    });
    connect(feed, &LiveFeed::pausedChanged, this, &ValueHistory::trackGaps);
    connect(feed, &LiveFeed::stateChanged, this, &ValueHistory::trackGaps);
}

size_t ValueHistory::cost(const Entry& entry)
{
    constexpr size_t allocationOverhead = 40;
    return sizeof(Entry) + allocationOverhead + size_t(entry.value.size());
}

const ValueHistory::Entry* ValueHistory::find(Serial serial) const
{
    Q_ASSERT(serial < firstSerial_ + log_.size());
    if (serial >= firstSerial_)
        return &log_[serial - firstSerial_];
    const auto kept = plotted_.find(serial);
    return kept == plotted_.end() ? nullptr : &kept->second;
}

void ValueHistory::trackGaps()
{
    const bool wasInGap = gapEnd_ == never;
    if (wasInGap && feed_->isClockRunning()) {
        gapEnd_ = feed_->now();
    } else if (!wasInGap && !feed_->isClockRunning()) {
        gapStart_ = feed_->now();
        gapEnd_ = never;
    }
}

void ValueHistory::record(const RowChange& change)
{
    Serial& newest = newest_[change.slot];
    if (change.kind != RowChange::Kind::Updated)
        newest = 0;
    if (change.kind == RowChange::Kind::Removed)
        return;

    const Register& entry = feed_->rows().at(change.slot);
    const QByteArray& value = entry.shownValue();
    const bool active = entry.state == State::Active;
    Entry* last = const_cast<Entry*>(find(newest));
    if (!isPlottable(value) || (!active && last && last->ended && last->value == value)) {
        if (last)
            last->ended = true;
        return;
    }

    // A hold changes the value without a write, so it dates from its page. Pages arrive with varying delays,
    // which must not put an entry before the previous one.
    Time from = entry.held.isEmpty() || !active ? entry.updated() : entry.received;
    if (last)
        from = std::max(from, last->until);
    const Time until = active ? from : std::max(from, entry.deadline());

    // The line breaks where values may be unknown: the register expired and came back between two pages, or
    // was written while the feed was paused or offline.
    constexpr Duration pageDelay = 100ms;
    const bool afterGap = !last || last->ended || entry.created() > last->until + pageDelay ||
                          (last->until < from - pageDelay && from > gapStart_ && from < gapEnd_);
    if (!afterGap && last->value == value) {
        last->until = until;
        last->ended = !active;
        return;
    }
    log_.push_back({value, from, until, newest, afterGap, !active});
    used_ += cost(log_.back());
    newest = firstSerial_ + log_.size() - 1;
}

QStringList ValueHistory::fields(const QByteArray& name) const
{
    constexpr qsizetype mostFields = 200;
    QStringList paths;
    const Register* entry = feed_->rows().find(name);
    if (!entry || !isPlottable(entry->shownValue()))
        return paths;
    visitNumbers(entry->shownValue(), [&](std::string_view path, double) {
        if (paths.size() < mostFields && !paths.contains(toString(path)))
            paths += toString(path);
    });
    return paths;
}

std::vector<ValueHistory::Entry> ValueHistory::recentEntries(Slot slot) const
{
    // Each of these is parsed for each plot, and more would stall the window.
    constexpr size_t mostBytes = 256 * limits::KiB;
    std::vector<Entry> entries;
    std::map<Serial, Entry> plotted;
    Serial serial = slot < newest_.size() ? newest_[slot] : 0;
    for (size_t bytes = 0; find(serial) && bytes < mostBytes; serial = entries.back().previous) {
        entries.push_back(*find(serial));
        plotted.emplace_hint(plotted.begin(), serial, entries.back());
        bytes += cost(entries.back());
    }
    plotted_ = std::move(plotted);

    const Register& entry = feed_->rows().at(slot);
    if (entries.empty() && isPlottable(entry.shownValue())) {
        const bool ended = entry.state != State::Active;
        entries.push_back({entry.shownValue(), entry.updated(), ended ? entry.deadline() : entry.updated(), 0,
                           true, ended});
    }
    if (!entries.empty() && !entries.front().ended)
        entries.front().until = std::max(entries.front().until, feed_->now());
    std::ranges::reverse(entries);
    return entries;
}

Curve ValueHistory::series(const QByteArray& name, const QString& field, int maxPoints) const
{
    const Slot slot = feed_->rows().slotOf(name);
    if (slot == noSlot)
        return {};
    const std::string wanted = field.toStdString();
    const WallTime origin = feed_->toWallTime(Time());
    const auto x = [&](Time time) { return chartTime(origin + time.time_since_epoch()); };

    Curve segments;
    qsizetype points = 0;
    bool broken = true;
    for (const Entry& entry : recentEntries(slot)) {
        std::optional<double> y;
        visitNumbers(entry.value, [&](std::string_view path, double number) {
            if (path == wanted)
                y = number;
        });
        const bool startsSegment = std::exchange(broken, !y) || entry.afterGap;
        if (!y)
            continue;
        if (startsSegment)
            segments.emplace_back();
        segments.back().emplace_back(x(entry.from), *y);
        if (entry.until > entry.from)
            segments.back().emplace_back(x(entry.until), *y);
        points += entry.until > entry.from ? 2 : 1;
    }

    const qsizetype stride = points > maxPoints ? 2 * points / std::max(maxPoints, 2) + 1 : 1;
    for (QList<QPointF>& segment : segments)
        segment = thinned(segment, stride);
    return segments;
}

} // namespace regwatch::ui
