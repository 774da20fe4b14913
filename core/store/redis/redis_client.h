#pragma once

#include "core/store/redis/redis_clock.h"
#include "core/store/redis/redis_connection.h"
#include "core/store/redis/redis_scripts.h"

namespace regwatch {

/// The id of an entry in the log: its time, and its number counted from 1. Zero is before the first.
struct LogPosition {
    Time time;
    uint64_t number = 0;

    static LogPosition parse(std::string_view text);
    std::string toText() const;
    bool operator==(const LogPosition&) const = default;
};

/// What a server knows of the shared registry. It outlasts connections.
struct RedisMember {
    std::string name;     ///< random
    std::string epoch;    ///< changes whenever the log may have lost its end
    LogPosition position; ///< of the last entry applied; zero until the registry is loaded
    RedisClock clock;
    QString warning; ///< about how Redis is set up, for the log once the server has started
};

/// A server's two connections to one Redis, which fail together: one for commands, one to wait for the log.
class RedisClient : public QObject {
    Q_OBJECT

public:
    using RefusalHandler = std::function<void(const Error&)>;

    RedisClient(RedisAddress address, const RedisEndpoint& endpoint, RedisMember& member);

    void abandon();
    /// Abandons it and says so, unless it is abandoned already.
    void fail(const QString& cause);
    bool isAbandoned() const { return abandoned_; }

    RedisMember& member() const { return member_; }
    std::string key(std::string_view name) const { return address_.prefix + ':' + std::string(name); }
    /// Tells this run of Redis from any other.
    const std::string& process() const { return process_; }
    RedisConnection& commands() { return commands_; }
    RedisConnection& listener() { return listener_; }

    /// If Redis takes no writes just now, `refused` is called in place of `handler`. Without it the client
    /// fails.
    void run(RedisScript script, RedisWords arguments, RedisHandler handler = {},
             RefusalHandler refused = {});
    /// For a script whose reply starts with the time: sets the member's clock by it.
    void runTimed(RedisScript script, RedisWords arguments, RedisHandler handler,
                  RefusalHandler refused = {});

    /// Why Redis took no writes at the last attempt.
    const std::optional<Error>& writeRefusal() const { return writeRefusal_; }
    void setWriteRefusal(const std::optional<Error>& refusal);

signals:
    /// Redis is fit to hold a registry, and has the scripts.
    void opened();
    void failed(const QString& cause);
    void writeRefusalChanged();

private:
    void prepare();
    void checkSettings();
    void checkPersistence();

    RedisAddress address_;
    RedisEndpoint endpoint_;
    RedisMember& member_;
    RedisConnection commands_;
    RedisConnection listener_;
    std::array<std::string, redisScriptCount> scriptHashes_;
    std::string process_;
    QTimer settingsTimer_;
    std::optional<Error> writeRefusal_;
    int connectionsOpen_ = 0;
    bool abandoned_ = false;
};

} // namespace regwatch
