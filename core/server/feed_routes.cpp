#include "core/protocol/events.h"
#include "core/server/routes.h"
#include "core/service/event_reader.h"
#include "core/service/service.h"

namespace regwatch {
namespace {

/// Often enough for proxies, which mostly give up on a silent reply after a minute.
constexpr Duration keepAliveInterval = 15s;
constexpr auto outageRetryDelay = 500ms;

/// A client that has gone has no budget, which ends the work on its page.
Reserve clientsBudget(const http::Reply& reply)
{
    return [reply](size_t bytes) {
        if (!reply.isOpen())
            throw shortOfMemory();
        return reply.charge(bytes);
    };
}

/// The feed as Server-Sent Events: one page after another, each read when the client has taken the last.
class EventStream : public std::enable_shared_from_this<EventStream> {
public:
    EventStream(Service& service, EventQuery query, http::Reply reply)
        : service_(service), query_(std::move(query)), reply_(std::move(reply))
    {
        query_.wait = {};
    }

    void start()
    {
        reply_.onHangUp([weak = weak_from_this()] {
            if (const auto self = weak.lock())
                self->hangUp();
        });
        readPage();
    }

private:
    void readPage()
    {
        const auto take = [self = shared_from_this()](const Result<EventPage>& page) {
            if (page)
                self->send(*page);
            else if (page.error().kind() == Error::Kind::Unavailable)
                self->waitForStore();
            else if (self->begun_)
                self->reply_.abort();
            else
                self->reply_.send(page.error());
        };
        if (hungUp_) // between two pages, when there was no poll to end
            query_.wait = {};
        poll_ = readEvents(service_, query_, take, clientsBudget(reply_));
    }

    void send(const EventPage& page)
    {
        query_.since = page.cursor;
        query_.wait = keepAliveInterval;
        query_.newest = false;

        std::string text;
        if (page.gap)
            text += "data: {\"type\":\"gap\",\"gap\":true}\n\n";
        for (const Event& event : page.events) {
            text += "id: " + std::to_string(event.id) + "\ndata: ";
            JsonWriter writer(text);
            writeEvent(writer, event);
            text += "\n\n";
        }
        if (page.events.isEmpty()) // an id without data moves the client's Last-Event-ID and is no event
            text += ": keep-alive\nid: " + page.cursor.toStdString() + "\n\n";

        write(text, [self = shared_from_this()] { self->readPage(); });
    }

    /// Any status but 200 would end an EventSource for good, so the stream sits out an outage or a full
    /// budget.
    void waitForStore()
    {
        write(": waiting for the store\n\n", [self = shared_from_this()] {
            QTimer::singleShot(outageRetryDelay, &self->service_, [self] { self->readPage(); });
        });
    }

    void write(std::string_view text, std::function<void()> whenReady)
    {
        if (!std::exchange(begun_, true))
            reply_.beginStream("text/event-stream");
        reply_.write(text, std::move(whenReady));
        if (hungUp_ || service_.waiters(Service::Topic::Events).isClosed())
            reply_.endStream();
    }

    void hangUp()
    {
        hungUp_ = true;
        if (const auto poll = poll_.lock())
            poll->end();
    }

    Service& service_;
    EventQuery query_;
    http::Reply reply_;
    std::weak_ptr<LongPoll> poll_;
    bool begun_ = false;
    bool hungUp_ = false;
};

} // namespace

void routes::getEvents(Service& service, const http::Request& request, const http::Reply& reply)
{
    EventQuery query = parseEventQuery(Query(request.head.query));
    query.branch = request.token.narrow(query.branch);
    if (!query.name.isEmpty())
        request.token.check(view(query.name));
    if (!toBytes(request.head.accept).toLower().contains("text/event-stream")) {
        endOnHangUp(reply, readEvents(service, query, replyWith<EventPage>(reply, encodeEventPage),
                                      clientsBudget(reply)));
        return;
    }
    // A browser reconnects with the URL it began with, so the header is the newer of the two.
    if (const QByteArray lastId = toBytes(request.head.lastEventId); !lastId.isEmpty()) {
        query.since = lastId;
        query.newest = false;
    }
    std::make_shared<EventStream>(service, std::move(query), reply)->start();
}

} // namespace regwatch
