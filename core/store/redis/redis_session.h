#pragma once

#include "core/store/checkpoint/checkpoint_loader.h"
#include "core/store/redis/redis_lease.h"
#include "core/store/redis/redis_log.h"

namespace regwatch {

/// A server's part in the shared registry, from connecting until the first thing goes wrong. It joins, loads
/// the checkpoint unless it can go on from where it was, and serves once its Resume command is read back.
/// If Redis has lost entries that this server has applied, it first saves the registry that it still has.
class RedisSession : public QObject {
    Q_OBJECT

public:
    RedisSession(const RedisAddress& address, const RedisEndpoint& endpoint, RedisMember& member,
                 Service& service);

    /// Whether Redis has let it in. What fails after that may well work the next time.
    bool hasJoined() const { return joined_; }
    const std::optional<Error>& writeRefusal() const { return client_.writeRefusal(); }
    RedisLog& log() { return log_; }
    const RedisLease& lease() const { return lease_; }

    /// As in Store.
    void readEvents(Store::Direction direction, EventId id, Then<std::vector<EventChunk>> then);
    /// Hands over the lease, so that no other server need wait for it to run out.
    void leave(WhenReady done);
    /// Refuses all that waits. It does nothing after this, and can be deleted on a later turn.
    void end(const Error& refusal);

signals:
    void serving();
    void failed(const QString& cause);
    void writeRefusalChanged();

private:
    void join(const RedisReply& reply);
    void joinToRead();
    void loadMore();
    void resume();

    Service& service_;
    RedisClient client_;
    RedisLog log_{client_, service_};
    RedisLease lease_{client_, log_, service_};
    std::optional<CheckpointLoader> loader_;
    LogPosition checkpointPosition_;
    bool joined_ = false;
    bool onlyReads_ = false;
    bool afterDowntime_ = false;
};

} // namespace regwatch
