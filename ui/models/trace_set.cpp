#include "ui/models/trace_set.h"

#include "ui/models/live_feed.h"

namespace regwatch::ui {

TraceSet::TraceSet(const LiveFeed* feed, QObject* parent) : QObject(parent), feed_(feed)
{
    connect(feed, &LiveFeed::sourceChanged, this, [this] {
        setKeys({});
        request_.reset();
        serverAhead_ = {};
    });
}

QList<Trace::Key> TraceSet::keys() const
{
    QList<Trace::Key> keys;
    for (const Trace& trace : traces_)
        keys += trace.key();
    return keys;
}

void TraceSet::setKeys(const QList<Trace::Key>& keys)
{
    const QList<Trace> old = std::exchange(traces_, {});
    for (const Trace::Key& key : keys) {
        const auto known = std::ranges::find(old, key, &Trace::key);
        traces_ += known == old.end() ? Trace(key) : *known;
    }
    waiting_.clear();
    pastFields_.removeIf(
        [&](const auto& known) { return std::ranges::count(keys, known.key(), &Trace::Key::name) == 0; });
}

QList<QByteArray> TraceSet::fieldsOf(const QByteArray& name) const
{
    const Register* entry = feed_->rows().find(name);
    const QList<QByteArray> fields = entry ? plottableFields(entry->shownValue()) : QList<QByteArray>();
    return fields.isEmpty() ? pastFields_.value(name) : fields;
}

WallTime TraceSet::now() const
{
    return feed_->toWallTime(feed_->now()) + serverAhead_;
}

void TraceSet::fetch(const Period& period, int points)
{
    const bool isOpenEnded = feed_->isClockRunning() && period.to >= now() - 100ms;
    waiting_.clear();
    for (const Trace& trace : std::as_const(traces_))
        waiting_ += {trace.key().name,
                     trace.key().field,
                     {period.from, isOpenEnded ? WallTime::max() : period.to},
                     points};
    fetchNext();
}

void TraceSet::fetchNext()
{
    if (request_ || waiting_.isEmpty() || !feed_->source())
        return;
    const HistoryQuery query = waiting_.takeFirst();
    request_ = std::make_unique<QObject>();
    feed_->source()->fetchRegisterHistory(query, request_.get(),
                                          [this, query](const Result<RegisterHistory>& history) {
                                              request_.release()->deleteLater();
                                              take(query, history);
                                              fetchNext();
                                              emit loaded();
                                          });
}

void TraceSet::take(const HistoryQuery& query, const Result<RegisterHistory>& history)
{
    const auto trace = std::ranges::find(traces_, Trace::Key{query.name, query.field}, &Trace::key);
    if (trace == traces_.end())
        return;
    if (!history)
        return trace->setProblem(tr("No history: %1").arg(history.error().message()));

    const bool reachesNow = query.period.to == WallTime::max();
    if (reachesNow) {
        const Duration ahead = history->period.to - wallNow();
        serverAhead_ = std::chrono::abs(ahead) > 5s ? ahead : 0s; // less may be the reply's way here
    }
    const Register* entry = feed_->rows().find(query.name);
    const Row row = entry ? entry->rowAt(feed_->now()) : Row();
    trace->setHistory(*history, entry ? &row : nullptr, reachesNow ? history->period.to : now());

    if (!trace->hasNumbers() && !history->fields.isEmpty() && !pastFields_.contains(query.name)) {
        pastFields_[query.name] = history->fields;
        if (const Trace::Key first = firstKeyOf(query.name); !keys().contains(first)) {
            *trace = Trace(first);
            waiting_ += {first.name, first.field, query.period, query.points};
        }
    }
}

} // namespace regwatch::ui
