#pragma once

#include "core/base/names.h"
#include "core/base/text.h"
#include "core/config/change.h"
#include "core/source/source.h"
#include "core/text/event_matcher.h"
#include "core/text/field_path.h"

#include <QPointer>
#include <QTimer>

#include <map>
#include <optional>

namespace regwatch::test {

/// An active row whose whole TTL is left.
inline Row activeRow(const QByteArray& name, const QByteArray& value = "1", Duration ttl = 1h)
{
    return {.name = name, .value = value, .ttl = ttl, .remaining = ttl};
}

/// A Source that holds whatever a test puts into it, with real paging, cursors and long polls. It has no
/// clock and no rules: nothing expires by itself, and actions are only recorded.
class FakeSource : public Source {
public:
    using Source::Source;

    Status status;
    QList<Sample> history;
    QList<Refusal> refusals;
    QList<Incident> incidents;        ///< newest first; see setIncidents()
    QList<Action> actions;            ///< all that perform() was given
    std::optional<Error> actionError; ///< what perform() answers, if set
    int pageLimit = 1000;             ///< rows in a page, if the query asks for more
    int rowFetches = 0;
    qsizetype gapAfter = -1; ///< the page that follows so many events reports a loss
    Configuration configuration;
    QList<Channel> testedChannels;
    config::TestResult testResult;
    QMap<QByteArray, RegisterHistory> pasts;       ///< by name
    QMap<QByteArray, Availability> availabilities; ///< by branch
    QList<HistoryQuery> historyQueries;
    QList<AvailabilityQuery> availabilityQueries;
    std::optional<Error> historyError;
    int historyPageLimit = 1000; ///< samples or branches in a reply

    /// Adds or replaces the row of that name. Its id is chosen here.
    void put(Row row)
    {
        const auto known = ids_.find(row.name);
        row.id = known != ids_.end() ? known->second : freeId();
        ids_[row.name] = row.id;
        rows_[row.id] = row;
        touch(row.id);
    }
    void put(const QByteArray& name, const QByteArray& value = "1", Duration ttl = 1h)
    {
        put(activeRow(name, value, ttl));
    }
    Row row(const QByteArray& name) const { return rows_.at(ids_.at(name)); }

    /// As its TTL would, event included.
    void expire(const QByteArray& name)
    {
        Row expired = row(name);
        expired.state = State::Expired;
        expired.cause = Cause::Ttl;
        expired.missing = true;
        expired.remaining = {};
        put(expired);
        addEvent({.type = EventType::Expired,
                  .cause = Cause::Ttl,
                  .name = name,
                  .value = expired.value,
                  .length = expired.ttl});
    }

    void remove(const QByteArray& name)
    {
        const RowId id = ids_.extract(name).mapped();
        rows_.erase(id);
        freeIds_.push_back(id);
        touch(id);
    }

    /// Gives it the next id, and the present time if it has none.
    void addEvent(Event event)
    {
        event.id = EventId(events_.size()) + 1;
        if (event.time == WallTime())
            event.time = wallNow();
        events_ += event;
        wake();
    }

    void setIncidents(const QList<Incident>& newestFirst)
    {
        incidents = newestFirst;
        status.incidents = std::ranges::count_if(incidents, &Incident::isOpen);
        ++status.incidentsRevision;
    }

    /// Like a server that restarts on its store: the same rows under other ids, and cursors are void.
    void restart()
    {
        const auto old = std::exchange(rows_, {});
        ids_.clear();
        freeIds_.clear();
        changes_.clear();
        versions_.clear();
        oldestCursor_ = ++version_;
        for (auto entry = old.rbegin(); entry != old.rend(); ++entry)
            put(entry->second);
        wake();
    }

    /// Until it is called with nothing, every call fails with this error, open long polls included.
    void setFailure(std::optional<Error> error)
    {
        failure_ = std::move(error);
        wake();
    }

    /// Whether polls for both rows and events are waiting, which means that their caller has everything.
    bool isIdle() const { return !waking_ && calls_.size() >= 2; }

    QString url() const override { return "http://127.0.0.1:8080"; }

    void fetchRows(const RowQuery& query, QObject* context, Then<RowPage> then) override
    {
        ++rowFetches;
        answer<RowPage>(context, std::move(then), [this, query]() -> std::optional<RowPage> {
            RowPage page = rowPage(query);
            if (query.wait > Duration::zero() && !page.reset && page.rows.isEmpty() && page.gone.isEmpty())
                return std::nullopt;
            return page;
        });
    }

    void fetchEvents(const EventQuery& query, QObject* context, Then<EventPage> then) override
    {
        const qsizetype since = query.since == "now" ? events_.size() : query.since.toLongLong();
        answer<EventPage>(context, std::move(then), [this, query, since]() -> std::optional<EventPage> {
            EventPage page = eventPage(query, since);
            if (query.wait > Duration::zero() && page.events.isEmpty())
                return std::nullopt;
            return page;
        });
    }

    void fetchIncidents(const IncidentQuery& query, QObject* context, Then<IncidentPage> then) override
    {
        answer<IncidentPage>(context, std::move(then), [this, query] {
            IncidentPage page;
            for (const Incident& incident : std::as_const(incidents)) {
                if (incident.isOpen() == (query.state == IncidentQuery::State::Open) &&
                    isInBranch(view(incident.branch), view(query.branch)) && incident.opened <= query.to &&
                    (incident.isOpen() || incident.closed >= query.from))
                    page.incidents += incident;
            }
            page.more = page.incidents.size() > query.limit;
            page.incidents = page.incidents.mid(0, query.limit);
            return page;
        });
    }

    void fetchStatus(QObject* context, Then<Status> then) override
    {
        answer<Status>(context, std::move(then), [this] { return status; });
    }

    void fetchChartSamples(Span, QObject* context, Then<QList<Sample>> then) override
    {
        answer<QList<Sample>>(context, std::move(then), [this] { return history; });
    }

    /// It reduces no samples, and clips no outages.
    void fetchRegisterHistory(const HistoryQuery& query, QObject* context,
                              Then<RegisterHistory> then) override
    {
        historyQueries += query;
        answer<RegisterHistory>(
            context, std::move(then), [this, query]() -> std::optional<Result<RegisterHistory>> {
                if (isHistorySlow_ || historyError)
                    return historyError;
                RegisterHistory past = pasts.value(query.name);
                past.period = {query.period.from, std::min(query.period.to, wallNow())};
                for (ValueSample sample : std::exchange(past.samples, {})) {
                    sample.value = toBytes(FieldPath(view(query.field)).find(view(sample.value)));
                    if (sample.time < past.period.from)
                        past.before = sample;
                    else if (sample.time <= past.period.to &&
                             (query.points > 0 || past.samples.size() < historyPageLimit))
                        past.samples += sample;
                    else if (sample.time <= past.period.to && past.next == WallTime())
                        past.next = sample.time;
                }
                return past;
            });
    }

    void fetchAvailability(const AvailabilityQuery& query, QObject* context, Then<Availability> then) override
    {
        availabilityQueries += query;
        answer<Availability>(context, std::move(then), [this, query]() -> Result<Availability> {
            if (historyError)
                return *historyError;
            Availability page = availabilities.value(query.branch);
            const int limit = std::min(query.limit, historyPageLimit);
            page.period = query.period;
            page.more = page.children.size() > query.offset + limit;
            page.children = page.children.mid(query.offset, limit);
            return page;
        });
    }

    /// While it is slow, no register's history is answered.
    void setHistorySlow(bool isSlow)
    {
        isHistorySlow_ = isSlow;
        wake();
    }

    void fetchRefusals(QObject* context, Then<QList<Refusal>> then) override
    {
        answer<QList<Refusal>>(context, std::move(then), [this] { return refusals; });
    }

    void perform(const Action& action, QObject* context, Then<qint64> then) override
    {
        actions += action;
        qint64 count = action.names.size();
        for (const auto& [name, id] : ids_)
            count += action.branch && isInBranch(view(name), view(*action.branch));
        answer<qint64>(context, std::move(then), [this, count]() -> Result<qint64> {
            if (actionError)
                return *actionError;
            return count;
        });
    }

    void fetchConfiguration(QObject* context, Then<QByteArray> then) override
    {
        answer<QByteArray>(context, std::move(then), [this] { return toBytes(config::show(configuration)); });
    }

    void applyConfiguration(const QByteArray& toml, QObject* context, Then<config::Applied> then) override
    {
        answer<config::Applied>(context, std::move(then), [this, toml]() -> Result<config::Applied> {
            try {
                const config::Change change = config::planChange(view(toml), configuration);
                configuration = change.next;
                return change.summary;
            } catch (const Error& error) {
                return error;
            }
        });
    }

    QList<MqttSettings> testedBrokers;
    void testBroker(const QByteArray& toml, QObject* context, Then<config::TestResult> then) override
    {
        testedBrokers += config::brokerToTest(view(toml), configuration);
        answer<config::TestResult>(context, std::move(then), [this] { return testResult; });
    }

    void testChannel(const QString& name, const QByteArray& toml, QObject* context,
                     Then<config::TestResult> then) override
    {
        testedChannels += config::channelToTest(name, view(toml), configuration);
        answer<config::TestResult>(context, std::move(then), [this] { return testResult; });
    }

private:
    /// `attempt` gives nothing while a long poll has to go on waiting.
    template <typename T, typename Attempt>
    void answer(QObject* context, Then<T> then, const Attempt& attempt)
    {
        calls_.push_back([this, context = QPointer(context), then = std::move(then), attempt] {
            if (!context)
                return true;
            const std::optional<Result<T>> result =
                failure_ ? std::optional<Result<T>>(*failure_) : std::optional<Result<T>>(attempt());
            if (result)
                then(*result);
            return result.has_value();
        });
        wake();
    }

    void wake()
    {
        if (std::exchange(waking_, true))
            return;
        QTimer::singleShot(0, this, [this, self = QPointer(this)] {
            waking_ = false;
            for (auto& call : std::exchange(calls_, {})) {
                if (self && !call())
                    calls_.push_back(std::move(call));
            }
        });
    }

    RowId freeId() { return freeIds_.isEmpty() ? RowId(rows_.size()) : freeIds_.takeLast(); }

    void touch(RowId id)
    {
        changes_.erase(versions_[id]);
        changes_[versions_[id] = ++version_] = id;
        wake();
    }

    RowPage rowPage(const RowQuery& query) const
    {
        RowPage page{.reset = query.since.toLongLong() < oldestCursor_};
        qint64 cursor = std::max(query.since.toLongLong(), oldestCursor_);
        auto change = changes_.upper_bound(cursor);
        for (; change != changes_.end() && page.rows.size() < std::min(query.limit, pageLimit); ++change) {
            cursor = change->first;
            const auto found = rows_.find(change->second);
            if (found == rows_.end())
                page.gone += change->second;
            else if (isInBranch(view(found->second.name), view(query.branch)))
                page.rows += found->second;
        }
        page.more = change != changes_.end();
        page.cursor = QByteArray::number(cursor);
        return page;
    }

    EventPage eventPage(const EventQuery& query, qsizetype since) const
    {
        const EventMatcher matcher(query);
        EventPage page{.gap = !query.newest && since == gapAfter};
        for (; since < events_.size() && (query.newest || page.events.size() < query.limit); ++since) {
            const Event& event = events_[since];
            if (matcher.matches(event) && (query.before == 0 || event.id < query.before))
                page.events += event;
        }
        page.events = page.events.last(std::min<qsizetype>(query.limit, page.events.size()));
        page.cursor = QByteArray::number(since);
        return page;
    }

    std::map<QByteArray, RowId> ids_;
    std::map<RowId, Row> rows_;
    QList<RowId> freeIds_;
    std::map<qint64, RowId> changes_; ///< each id's latest, by version
    std::map<RowId, qint64> versions_;
    qint64 version_ = 1;
    qint64 oldestCursor_ = 1;
    QList<Event> events_;
    std::optional<Error> failure_;
    std::vector<std::function<bool()>> calls_;
    bool waking_ = false;
    bool isHistorySlow_ = false;
};

} // namespace regwatch::test
