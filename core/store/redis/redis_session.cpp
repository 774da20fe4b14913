#include "core/store/redis/redis_session.h"

#include "core/service/service.h"

namespace regwatch {
namespace {

constexpr uint64_t batchesPerRequest = 16;

std::vector<EventChunk> chunksOf(const RedisReply& reply, Store::Direction direction, EventId id)
{
    std::vector<EventChunk> chunks;
    if (reply.size() <= 1)
        return chunks;
    const CheckpointHead head = CheckpointHead::decode(reply[0].text());
    for (size_t index = 1; index < reply.size(); ++index) {
        EventChunk chunk = SavedChunk::decode(reply[index].text(), head);
        if (direction == Store::Direction::Forward || chunk.first < id)
            chunks.push_back(std::move(chunk));
    }
    return chunks;
}

} // namespace

RedisSession::RedisSession(const RedisAddress& address, const RedisEndpoint& endpoint, RedisMember& member,
                           Service& service)
    : service_(service), client_(address, endpoint, member)
{
    connect(&client_, &RedisClient::failed, this, &RedisSession::failed);
    connect(&client_, &RedisClient::opened, this, [this] {
        client_.runTimed(
            RedisScript::Join, {client_.process()}, std::bind_front(&RedisSession::join, this),
            client_.member().position == LogPosition() ? RedisClient::RefusalHandler()
                                                       : [this](const Error&) { joinToRead(); });
    });
    connect(&client_, &RedisClient::writeRefusalChanged, this, [this] {
        if (!client_.writeRefusal() && onlyReads_) // it must not write without having joined
            client_.fail(Message::tr("it takes writes again, so this server connects anew"));
        else
            emit writeRefusalChanged();
    });
}

/// Joining is a write, which a new primary without replicas may refuse. If its log leads on from where this
/// server is, reads can go on all the same.
void RedisSession::joinToRead()
{
    client_.runTimed(RedisScript::Barrier, {}, [this](const RedisReply& reply) {
        const LogPosition end = LogPosition::parse(reply[2].text());
        if (const LogPosition& own = client_.member().position; end.number == own.number && end != own)
            throw Error(Message::tr("its log lacks entries that this server needs"));
        onlyReads_ = true;
        lease_.start();
        log_.follow();
        emit serving();
    });
}

void RedisSession::join(const RedisReply& reply)
{
    RedisMember& member = client_.member();
    joined_ = true;
    if (reply[2].text().empty())
        throw Error(Message::tr("it may have lost data, and waits for the server that has the most"));
    member.epoch = reply[2].text();
    const bool goesOn = reply[3].number() != 0;
    afterDowntime_ = reply[4].number() == 0;
    if (reply[5].number() != 0)
        qCCritical(serverLog,
                   "Entries were deleted from the log in Redis: going back to its last checkpoint");
    lease_.start();
    checkpointPosition_ = LogPosition::parse(reply[6].text());
    const std::string_view head = reply[7].text();
    if (goesOn) {
        log_.follow();
        if (reply[9].number() == 0)
            return resume();
        qCWarning(serverLog, "Redis has lost data: refilling it from this server's memory");
        return lease_.whenRefilled([this] { resume(); });
    }

    if (std::exchange(member.position, {}) != LogPosition())
        qCWarning(serverLog, "The log in Redis has gone on without this server: loading the registry anew");
    if (checkpointPosition_ == LogPosition()) {
        log_.followFrom({}, {});
        resume();
    } else {
        loader_.emplace(CheckpointHead::decode(head), reply[8].text());
        loadMore();
    }
}

void RedisSession::loadMore()
{
    if (loader_->batchesLeft() == 0) {
        log_.followFrom(loader_->takeRegistry(), checkpointPosition_);
        loader_.reset();
        resume();
        return;
    }
    RedisWords words{"HMGET", client_.key("batches")};
    for (uint64_t index = 0; index < std::min(loader_->batchesLeft(), batchesPerRequest); ++index)
        words.push_back(std::to_string(loader_->nextBatch() - index));
    client_.commands().send(words, [this](const RedisReply& batches) {
        for (size_t index = 0; index < batches.size(); ++index)
            loader_->add(batches[index].text());
        loadMore();
    });
}

void RedisSession::resume()
{
    const Command command{Command::Kind::Resume, {}, service_.options().policy, afterDowntime_};
    log_.submit(command, [this](const Outcome& outcome) {
        if (outcome.refusal)
            return client_.fail(outcome.refusal->message());
        lease_.beat();
        emit serving();
    });
}

void RedisSession::readEvents(Store::Direction direction, EventId id, Then<std::vector<EventChunk>> then)
{
    const auto result = std::make_shared<Result<std::vector<EventChunk>>>(std::vector<EventChunk>());
    client_.run(RedisScript::ReadEvents,
                {direction == Store::Direction::Forward ? "forward" : "backward", sortableText(id)},
                [result, direction, id](const RedisReply& reply) {
                    try {
                        *result = chunksOf(reply, direction, id);
                    } catch (const Error& damage) {
                        *result = damage;
                    }
                });
    // The barrier's reply comes after that one. The leader may have saved events that are not here yet.
    log_.whenCurrent([result, then = std::move(then)](const std::optional<Error>& error) {
        if (error)
            then(*error);
        else
            then(*result);
    });
}

void RedisSession::leave(WhenReady done)
{
    lease_.stop();
    client_.run(RedisScript::Leave, {}, {}, [](const Error&) {});
    // An empty command, behind all that is still to be sent.
    log_.submit({}, [done = std::move(done)](const Outcome& outcome) { done(outcome.refusal); });
}

void RedisSession::end(const Error& refusal)
{
    client_.abandon();
    lease_.stop();
    log_.refuseAll(refusal);
}

} // namespace regwatch
