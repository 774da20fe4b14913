#pragma once

#include "core/store/checkpoint/checkpointer.h"
#include "core/store/redis/redis_client.h"

namespace regwatch {

class RedisLog;

/// A server's heartbeat, by which it holds the lease or waits for it. While it has the lease it writes the
/// checkpoints. Redis takes them only from the present term's leader, so one that was paused does no harm.
class RedisLease {
public:
    RedisLease(RedisClient& client, RedisLog& log, Service& service);

    void start();
    void stop();
    /// Asks for the lease now rather than at the next beat.
    void beat();
    /// Runs `then` once a heartbeat finds that Redis is refilled.
    void whenRefilled(std::function<void()> then) { whenRefilled_ = std::move(then); }

    bool isHeld() const { return checkpointer_ && RedisClock::Local::now() < heldUntil_; }
    EventId lastSavedEvent() const { return lastSavedEvent_; }

private:
    void beginTerm(uint64_t term, const CheckpointHead& saved);
    void save(CheckpointSlice slice, WhenReady done);

    RedisClient& client_;
    RedisLog& log_;
    Service& service_;
    QTimer timer_;
    bool beating_ = false;
    uint64_t term_ = 0; ///< zero while another server leads
    RedisClock::Local::time_point heldUntil_;
    EventId lastSavedEvent_ = 0;
    std::optional<Checkpointer> checkpointer_;
    std::function<void()> whenRefilled_;
};

} // namespace regwatch
