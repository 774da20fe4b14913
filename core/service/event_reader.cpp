#include "core/service/event_reader.h"

#include "core/base/limits.h"
#include "core/service/service.h"
#include "core/text/event_matcher.h"

#include <algorithm>

namespace regwatch {
namespace {

constexpr size_t scannedPerTurn = limits::MiB;
constexpr int mostTurnsAfterEnd = 8;
constexpr size_t eventPageBytes = 2 * limits::MiB;
constexpr size_t storeReadBytes = limits::MiB; // about what a store returns at once

/// Walks the chunks, forward from a cursor or backward from the end, until it has a page.
class EventReader : public LongPoll {
public:
    EventReader(Service& service, EventQuery query, Then<EventPage> then, Reserve reserve)
        : LongPoll(service.waiters(Service::Topic::Events), {}, query.wait), service_(service),
          query_(std::move(query)), matcher_(query_), then_(std::move(then)), reserve_(std::move(reserve))
    {
    }

    void start()
    {
        const EventId last = service_.events().last();
        if (query_.newest) {
            page_.cursor = QByteArray::number(qulonglong(last));
            position_ = query_.before == 0 ? last + 1 : query_.before;
        } else if (equalsIgnoringCase(view(query_.since), "now")) {
            position_ = last;
        } else if (!query_.since.isEmpty()) {
            position_ = query_.since.toULongLong();
            page_.gap = position_ == 0;
        }
        attempt();
    }

private:
    void attempt() override
    {
        whileMemoryLasts([this] { query_.newest ? readBackward() : readForward(); });
    }

    /// Pages are large, and are built in calls from the event loop, where an exception would end the process.
    template <typename Step>
    void whileMemoryLasts(Step step)
    {
        try {
            step();
        } catch (const std::bad_alloc&) {
            page_ = {};
            then_(Error(Message::tr("the server has no memory for this page of events; try again later"),
                        Error::Kind::Unavailable));
        }
    }

    /// To be called before other readers get a turn, since only then do pages add up. If false, it has
    /// answered.
    bool keepPage(size_t moreBytes = 0)
    {
        try {
            reservation_.reset();
            if (reserve_)
                reservation_ =
                    reserve_(pageBytes_ + size_t(page_.events.capacity()) * sizeof(Event) + moreBytes);
            return true;
        } catch (const Error& refusal) {
            then_(refusal);
            return false;
        }
    }

    void readForward()
    {
        const EventLog& log = service_.events();
        if (position_ > log.last()) { // from another feed, or from events that a fail-over lost
            page_.gap = true;
            bookmark_ = {};
            position_ = service_.registry().revisions().skipped(position_) ? log.last() : 0;
        }
        const auto& chunks = log.chunks();
        if (!storeExhausted_ && position_ < (chunks.empty() ? log.last() : chunks.front().previous)) {
            readStore(Store::Direction::Forward);
            return;
        }
        if (!scan(std::ranges::upper_bound(chunks, position_, {}, &EventChunk::last), chunks.end()))
            return;

        page_.gap = page_.gap || (position_ != 0 && position_ != log.last());
        position_ = log.last();
        reservation_.reset();
        if (!page_.events.isEmpty() || page_.gap || isOver())
            answer();
        else
            wait();
    }

    void readBackward()
    {
        const auto& chunks = service_.events().chunks();
        const auto newer = std::ranges::lower_bound(chunks, position_, {}, &EventChunk::first);
        if (!scan(std::make_reverse_iterator(newer), chunks.rend()))
            return;
        if (storeExhausted_)
            answer();
        else
            readStore(Store::Direction::Backward);
    }

    void readStore(Store::Direction direction)
    {
        if (!keepPage(storeReadBytes))
            return;
        service_.store().readEvents(direction, position_, [self = keep(this)](const auto& chunks) {
            if (!chunks) {
                self->then_(chunks.error());
                return;
            }
            self->storeExhausted_ = chunks->empty();
            self->whileMemoryLasts([&] {
                if (self->scan(chunks->begin(), chunks->end()))
                    self->attempt();
            });
        });
    }

    /// True if all the chunks were scanned and there is room for more. Otherwise it has answered, or will go
    /// on.
    template <typename Iterator>
    bool scan(Iterator chunk, const Iterator& end)
    {
        // A client that has closed only its side of the connection still wants an answer, if it is a quick
        // one.
        if (isEnded() && ++turnsSinceEnd_ > mostTurnsAfterEnd) {
            then_(Error(Message::tr("the search was given up, since the client has left"),
                        Error::Kind::Unavailable));
            return false;
        }
        const size_t costPerByte =
            1 + size_t(query_.search.size()) / 8; // a pattern may be tried at each place
        for (size_t scanned = 0; chunk != end; scanned += costPerByte * chunk->data.size(), ++chunk) {
            if (scanned > scannedPerTurn) {
                if (keepPage())
                    QTimer::singleShot(0, &service_, [self = keep(this)] { self->attempt(); });
                return false;
            }
            try {
                if (query_.newest)
                    takeBackward(*chunk);
                else
                    takeForward(*chunk);
            } catch (const Error& damage) {
                then_(damage);
                return false;
            }
            if (isFull()) {
                answer();
                return false;
            }
        }
        return true;
    }

    void takeForward(const EventChunk& chunk)
    {
        if (position_ != 0 && position_ != chunk.previous && position_ < chunk.first)
            page_.gap = true;
        bookmark_ = chunk.visit(bookmark_, [this](const EventView& event) {
            if (event.id > position_) {
                position_ = event.id;
                if (matcher_.matches(event))
                    take(event);
            }
            return !isFull();
        });
        storeExhausted_ = false; // by the next turn, what follows may have moved to the store
    }

    void takeBackward(const EventChunk& chunk)
    {
        std::vector<EventView> found;
        chunk.visit({}, [&](const EventView& event) {
            if (event.id < position_ && matcher_.matches(event))
                found.push_back(event);
            return true;
        });
        for (auto event = found.rbegin(); event != found.rend() && !isFull(); ++event)
            take(*event);
        position_ = chunk.first;
    }

    void take(const EventView& event)
    {
        page_.events.append(event.toEvent());
        pageBytes_ += event.name.size() + event.value.size() + event.metadata.size() + event.note.size();
    }

    bool isFull() const { return page_.events.size() >= query_.limit || pageBytes_ >= eventPageBytes; }

    void answer()
    {
        if (query_.newest)
            std::ranges::reverse(page_.events);
        else
            page_.cursor = QByteArray::number(qulonglong(position_));
        then_(std::move(page_));
    }

    Service& service_;
    EventQuery query_;
    EventMatcher matcher_;
    Then<EventPage> then_;
    Reserve reserve_;
    std::shared_ptr<void> reservation_;
    EventPage page_;
    size_t pageBytes_ = 0;
    EventId position_ = 0; ///< the last event looked at; zero is before the oldest kept
    EventChunk::Bookmark bookmark_;
    bool storeExhausted_ = false;
    int turnsSinceEnd_ = 0;
};

} // namespace

std::weak_ptr<LongPoll> readEvents(Service& service, const EventQuery& query, Then<EventPage> then,
                                   Reserve reserve)
{
    const auto reader = std::make_shared<EventReader>(service, query, then, std::move(reserve));
    service.whenCurrent([reader] { reader->start(); }, std::move(then));
    return reader;
}

} // namespace regwatch
