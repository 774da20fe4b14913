#include "core/client/channel.h"
#include "core/client/device_wire.h"
#include "core/wire/operator_events.h"
#include "core/wire/timestamp.h"
#include <regwatch/event_feed.h>

namespace regwatch::client {
namespace {

FeedEvent toFeedEvent(const Event& event)
{
    std::string json;
    wire::JsonWriter writer(json);
    wire::writeEvent(writer, event);
    return {.id = QString::number(event.id),
            .type = toString(wire::eventTypeName(event.type)),
            .time = wire::toDateTime(event.time),
            .name = QString::fromUtf8(event.name),
            .value = CheckedJson::from(view(event.value)),
            .metadata = CheckedJson::from(view(event.metadata)),
            .cause = event.cause == Cause::None ? QString() : toString(wire::causeName(event.cause)),
            .json = CheckedJson::from(json)};
}

} // namespace

class EventFeed::Private {
public:
    Private(EventFeed* owner, Connection& connection)
        : owner(owner), board(Switchboard::of(connection)), channel(*board, [this] { return nextPoll(); })
    {
    }

    std::optional<Channel::Step> nextPoll()
    {
        if (!running)
            return std::nullopt;
        // The first call does not wait, so that "now" becomes a cursor before an outage could move it.
        return Channel::Step{
            channel.poll("/events", wire::encodeEventQuery(query), live ? board->pollWait : 0s),
            [this](std::string_view body) { read(body); }};
    }

    void read(std::string_view body)
    {
        const EventPage page = wire::decodeEventPage(body);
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
    const std::shared_ptr<Switchboard> board;
    EventQuery query;
    int run = 0;
    bool running = false;
    bool live = false;
    Channel channel;
};

EventFeed::EventFeed(Connection& connection, QObject* parent)
    : QObject(parent), d_(std::make_unique<Private>(this, connection))
{
}

EventFeed::~EventFeed() = default;

bool EventFeed::start(const FeedOptions& options)
{
    return d_->board->attempt([&] {
        EventQuery query{.since = options.since.toUtf8()};
        if (!options.prefix.isEmpty())
            query.branch = checkedName(options.prefix);
        for (const QString& type : options.types)
            query.types += wire::parseEventType(type.trimmed().toStdString());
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
    d_->channel.restart();
}

QString EventFeed::cursor() const
{
    return QString::fromUtf8(d_->query.since);
}

} // namespace regwatch::client
