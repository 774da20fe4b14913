#pragma once

#include "core/service/store.h"
#include "core/store/redis/redis_client.h"

namespace regwatch {

class RedisSession;
class SentinelWatch;

/// The store that any number of servers share. Redis puts their commands in order and dates them, and each
/// server applies all of them to a registry of its own. Without a working session it refuses everything, and
/// keeps starting new ones.
class RedisStore : public Store {
public:
    explicit RedisStore(RedisAddress address);
    ~RedisStore() override;

    void open(Service& service, WhenReady ready) override;
    void close(WhenReady done) override;
    Moment now() const override { return member_.clock.at(RedisClock::Local::now()); }
    void submit(const Command& command, Continuation then) override;
    void whenCurrent(WhenReady ready) override;
    bool leads() const override;
    Duration sweepDelay() const override;
    void readEvents(Direction direction, EventId id, Then<std::vector<EventChunk>> then) override;
    std::optional<EventId> lastSavedEvent() const override;
    QString problem() const override;
    bool refusesWrites() const override { return !problem().isEmpty(); }
    QString description() const override { return address_.toString(); }

private:
    const std::optional<Error>& writeRefusal() const;
    void logState() const;
    void startSession();
    void endSession();
    void beginServing();
    void sessionFailed(const QString& cause);
    void moveTo(const RedisEndpoint& primary);
    void failToOpen(const QString& cause);
    void stop();

    RedisAddress address_;
    RedisEndpoint primary_;
    RedisMember member_;
    Service* service_ = nullptr;
    std::unique_ptr<SentinelWatch> sentinels_;
    std::unique_ptr<RedisSession> session_;
    std::unique_ptr<RedisSession> endedSession_; ///< may still be on the call stack
    QTimer retryTimer_;
    std::optional<Error> refusal_; ///< set unless a session serves
    WhenReady opened_;             ///< set until the first one does
    int attemptsToOpen_ = 0;
    bool stopping_ = false;
};

} // namespace regwatch
