#include "core/store/redis/redis_lease.h"

#include "core/store/redis/redis_log.h"

namespace regwatch {
namespace {

constexpr auto heartbeatInterval = 250ms;
/// Less than the two seconds for which Redis grants it, so that two servers never both think they lead.
constexpr auto leaseTrusted = 1500ms;
constexpr Duration redisCheckpointDelay = 1s;

std::string microsecondsOf(WallTime time)
{
    return std::to_string(time.time_since_epoch().count());
}

/// The checkpoint that follows this head has every record, and keeps the saved events.
CheckpointHead withoutRecords(CheckpointHead head)
{
    head.firstBatch = head.endBatch;
    head.revision = head.batchBytes = head.slotBound = 0;
    head.compaction = {};
    return head;
}

} // namespace

RedisLease::RedisLease(RedisClient& client, RedisLog& log, Service& service)
    : client_(client), log_(log), service_(service)
{
    timer_.callOnTimeout([this] { beat(); });
}

void RedisLease::start()
{
    timer_.start(heartbeatInterval);
}

void RedisLease::stop()
{
    timer_.stop();
    term_ = 0;
    checkpointer_.reset();
}

void RedisLease::beat()
{
    if (std::exchange(beating_, true))
        return;
    client_.runTimed(
        RedisScript::Heartbeat, {},
        [this, asked = RedisClock::Local::now()](const RedisReply& reply) {
            beating_ = false;
            if (!timer_.isActive())
                return;
            log_.expect(LogPosition::parse(reply[2].text()));
            const std::string_view head = reply[4].text();
            const CheckpointHead saved = head.empty() ? CheckpointHead() : CheckpointHead::decode(head);
            const bool isRefilling = reply[5].number() != 0;
            lastSavedEvent_ = saved.lastEvent;
            heldUntil_ = asked + leaseTrusted;
            if (reply[3].number() != term_)
                beginTerm(reply[3].number(), isRefilling ? withoutRecords(saved) : saved);
            client_.setWriteRefusal({});
            if (whenRefilled_ && !isRefilling && !client_.isAbandoned())
                std::exchange(whenRefilled_, {})();
        },
        [this](const Error&) { beating_ = false; });
}

void RedisLease::beginTerm(uint64_t term, const CheckpointHead& saved)
{
    term_ = term;
    checkpointer_.reset();
    if (term == 0)
        return;
    // It must first have applied all that the last leader saved or announced.
    log_.whenCurrent([this, term, saved](const std::optional<Error>& error) {
        if (!error && term == term_)
            checkpointer_.emplace(service_, saved, redisCheckpointDelay,
                                  std::bind_front(&RedisLease::save, this));
    });
}

void RedisLease::save(CheckpointSlice slice, WhenReady done)
{
    using std::to_string;
    RedisWords words{to_string(term_), sortableText(slice.eventsAfter), to_string(slice.firstBatch),
                     to_string(slice.batches.size())};
    std::ranges::move(slice.batches, std::back_inserter(words));
    words.push_back(to_string(slice.events.size()));
    for (const SavedChunk& chunk : slice.events) {
        words.push_back(sortableText(chunk.last) + ' ' + microsecondsOf(chunk.newest) + ' ' +
                        to_string(chunk.end.count) + ' ' + to_string(chunk.end.bytes) + ' ' + chunk.sealed);
    }
    if (const auto& head = slice.head) {
        words.insert(words.end(), {head->encode(), sortableText(head->lastEvent), to_string(head->firstBatch),
                                   microsecondsOf(head->retiredBefore), to_string(head->eventsRetired.count),
                                   to_string(head->eventsRetired.bytes)});
    }
    client_.run(
        RedisScript::Save, std::move(words),
        [this, term = term_, done = std::move(done)](const RedisReply& taken) {
            if (taken.number() != 0)
                done({});
            else if (term == term_)
                beginTerm(0, {});
        },
        [this, term = term_](const Error&) {
            if (term == term_) // it begins anew with the first heartbeat that Redis takes
                beginTerm(0, {});
        });
}

} // namespace regwatch
