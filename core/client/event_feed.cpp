#include "core/client/device_protocol.h"
#include "core/client/request_loop.h"
#include "core/protocol/events.h"
#include "core/protocol/fields.h"
#include "core/text/timestamp.h"
#include <regwatch/event_feed.h>

namespace regwatch::client {
namespace {

FeedEvent toFeedEvent(const Event& event)
{
    std::string json;
    JsonWriter writer(json);
    writeEvent(writer, event);
    return {.id = QString::number(event.id),
            .type = toString(nameOf(event.type)),
            .time = toDateTime(event.time),
            .name = QString::fromUtf8(event.name),
            .value = CheckedJson::from(view(event.value)),
            .metadata = CheckedJson::from(view(event.metadata)),
            .cause = event.cause == Cause::None ? QString() : toString(nameOf(event.cause)),
            .json = CheckedJson::from(json),
            .blind = event.blind,
            .by = QString::fromUtf8(event.by),
            .note = QString::fromUtf8(event.note)};
}

} // namespace

class EventFeed::Private {
public:
    Private(EventFeed* owner, Connection& connection)
        : owner(owner), monitor(ConnectionMonitor::of(connection)),
          loop(*monitor, [this] { return nextPoll(); })
    {
    }

    std::optional<RequestLoop::Step> nextPoll()
    {
        if (!running)
            return std::nullopt;
        // The first call does not wait, so that "now" becomes a cursor before an outage could move it.
        return RequestLoop::Step{loop.poll("/events", encodeEventQuery(query), live ? monitor->pollWait : 0s),
                                 [this](std::string_view body) { read(body); }};
    }

    void read(std::string_view body)
    {
        const EventPage page = decodeEventPage(body);
        const int current = run; // a slot may stop the feed or start it anew
        if (page.gap)
            emit owner->gap();
        for (const Event& event : page.events) {
            if (run == current)
                emit owner->received(toFeedEvent(event));
        }
        if (run != current)
            return;
        query.since = page.cursor;
        // The server ends a page early only for its size. On a busy one, no page may ever be empty.
        const bool isLastPage = page.events.size() < query.limit && body.size() < batchBytes;
        if (isLastPage && !std::exchange(live, true))
            emit owner->caughtUp();
    }

    EventFeed* const owner;
    const std::shared_ptr<ConnectionMonitor> monitor;
    EventQuery query;
    int run = 0;
    bool running = false;
    bool live = false;
    RequestLoop loop;
};

EventFeed::EventFeed(Connection& connection, QObject* parent)
    : QObject(parent), d_(std::make_unique<Private>(this, connection))
{
}

EventFeed::~EventFeed() = default;

bool EventFeed::start(const FeedOptions& options)
{
    return d_->monitor->attempt([&] {
        EventQuery query{.since = options.since.toUtf8()};
        if (!options.prefix.isEmpty())
            query.branch = checkedName(options.prefix);
        for (const QString& type : options.types)
            query.types += fromName<EventType>(type.trimmed().toStdString());
        if (options.from.isValid())
            query.from = WallTime(1ms * options.from.toMSecsSinceEpoch());
        if (options.to.isValid())
            query.to = WallTime(1ms * options.to.toMSecsSinceEpoch());
        stop();
        d_->query = query;
        d_->running = true;
        d_->live = false;
    });
}

void EventFeed::stop()
{
    ++d_->run;
    d_->running = false;
    d_->loop.restart();
}

QString EventFeed::cursor() const
{
    return QString::fromUtf8(d_->query.since);
}

} // namespace regwatch::client
