#include "core/store/redis/sentinel_watch.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/base/time.h"

namespace regwatch {
namespace {

constexpr auto sentinelInterval = 100ms;

} // namespace

SentinelWatch::SentinelWatch(RedisAddress address) : address_(std::move(address))
{
    timer_.setSingleShot(true);
    timer_.callOnTimeout(this,
                         [this] { std::exchange(needsConnection_, false) ? connectToSentinel() : ask(); });
    timer_.start(0ms);
}

void SentinelWatch::askAnother()
{
    if (needsConnection_)
        return;
    connection_->abandon();
    current_ = (current_ + 1) % address_.endpoints.size();
    needsConnection_ = true;
    timer_.start(sentinelInterval);
}

void SentinelWatch::connectToSentinel()
{
    connection_ = std::make_unique<RedisConnection>();
    connect(connection_.get(), &RedisConnection::opened, this, &SentinelWatch::ask);
    connect(connection_.get(), &RedisConnection::failed, this, &SentinelWatch::giveUpOnSentinel);
    connection_->open(address_.endpoints.at(current_), {}, address_.sentinelPassword);
}

void SentinelWatch::ask()
{
    connection_->send(
        {"SENTINEL", "GET-MASTER-ADDR-BY-NAME", address_.primaryName}, [this](const RedisReply& reply) {
            if (reply.size() == 0)
                throw Error(
                    Message::tr("it knows no primary called \"%1\"").arg(excerpt(address_.primaryName)));
            failuresInARow_ = 0;
            timer_.start(sentinelInterval);
            emit found({toString(reply[0].text()), toString(reply[1].text()).toUShort()});
        });
}

void SentinelWatch::giveUpOnSentinel(const QString& cause)
{
    const QString sentinel = address_.endpoints.at(current_).toString();
    askAnother();
    if (++failuresInARow_ % address_.endpoints.size() == 0)
        emit failed(Message::tr("Sentinel at %1: %2").arg(sentinel, cause));
}

} // namespace regwatch
