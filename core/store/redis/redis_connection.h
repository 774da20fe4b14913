#pragma once

#include "core/store/redis/redis_address.h"

#include <QHostAddress>
#include <QTimer>

#include <deque>
#include <functional>
#include <optional>
#include <string_view>
#include <vector>

class QSocketNotifier;
struct redisAsyncContext;
struct redisReply;

namespace regwatch {

/// A view of a reply, which lasts for the callback. Asking for a part that is not there throws an Error.
class RedisReply {
public:
    explicit RedisReply(const redisReply& reply) : reply_(reply) {}

    /// Empty for nil.
    std::string_view text() const;
    uint64_t number() const;
    /// Zero for nil.
    size_t size() const;
    RedisReply operator[](size_t index) const;

private:
    const redisReply& reply_;
};

using RedisWords = std::vector<std::string>;
using RedisHandler = std::function<void(const RedisReply&)>;
/// Gets an error reply that nobody handles, and says whether the connection can go on.
using RedisErrorHandler = std::function<bool(std::string_view)>;

/// In plain words, if that reply is from a Redis that for now takes no writes but still answers reads.
std::optional<QString> writeRefusalIn(std::string_view error);

/// One connection to a Redis or a Sentinel, on the event loop. Whatever goes wrong ends it for good: a broken
/// socket, silence, an error reply, or an Error that a handler throws. No handler is called after that.
class RedisConnection : public QObject {
    Q_OBJECT

public:
    RedisConnection();
    ~RedisConnection() override;

    /// Connects and, if there is a password, logs in. Send nothing before opened().
    void open(const RedisEndpoint& endpoint, const std::string& user, const std::string& password);
    /// Ends it without a signal. Unlike the destructor, a handler may call this.
    void abandon();

    void send(const RedisWords& words, RedisHandler handler = {}, RedisErrorHandler onError = {});
    /// Writes now what would otherwise wait for the next turn of the event loop. Not for handlers.
    void flush();

signals:
    void opened();
    void failed(const QString& cause);

private:
    void connectToNextAddress();
    void attachToEventLoop();
    void connectEnded(const char* error);
    void read();
    void receive(const redisReply& reply);
    void checkForSilence();
    void fail(const QString& cause);

    QList<QHostAddress> addresses_; ///< not tried yet
    quint16 port_ = 0;
    RedisWords login_;
    redisAsyncContext* context_ = nullptr;
    QSocketNotifier* readable_ = nullptr;
    QSocketNotifier* writable_ = nullptr;
    std::deque<std::pair<RedisHandler, RedisErrorHandler>> handlers_;
    QTimer watchdog_;
    int silentTicks_ = 0;
    bool connected_ = false;
    bool ended_ = false;
};

} // namespace regwatch
