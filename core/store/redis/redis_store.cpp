#include "core/store/redis/redis_store.h"

#include "core/service/service.h"
#include "core/store/redis/redis_session.h"
#include "core/store/redis/sentinel_watch.h"

#include <QUuid>

namespace regwatch {
namespace {

constexpr auto reconnectDelay = 250ms;
/// Enough for the leader to write a checkpoint, or for a dead server's presence to run out.
constexpr int mostAttemptsToOpen = 30;
/// The leader's sweep usually makes the others' needless. If it is dead, expiries are only this much later.
constexpr Duration followerSweepDelay = 10ms;

Error notServing()
{
    return Error(Message::tr("the server is starting or stopping"), Error::Kind::Unavailable);
}

} // namespace

RedisStore::RedisStore(RedisAddress address) : address_(std::move(address)), refusal_(notServing())
{
    member_.name = QUuid::createUuid().toString(QUuid::Id128).toStdString();
    retryTimer_.setSingleShot(true);
    retryTimer_.callOnTimeout(this, &RedisStore::startSession);
}

RedisStore::~RedisStore() = default;

void RedisStore::open(Service& service, WhenReady ready)
{
    service_ = &service;
    opened_ = std::move(ready);
    if (!address_.usesSentinel()) {
        moveTo(address_.endpoints.first());
        return;
    }
    sentinels_ = std::make_unique<SentinelWatch>(address_);
    connect(sentinels_.get(), &SentinelWatch::found, this, &RedisStore::moveTo);
    connect(sentinels_.get(), &SentinelWatch::failed, this, [this](const QString& cause) {
        if (opened_ && !session_) // later on, the last known primary is the best guess
            failToOpen(cause);
    });
}

void RedisStore::close(WhenReady done)
{
    // Whatever was acknowledged is in Redis, so nothing is lost even if that cannot be reached.
    const auto finish = [this, done = std::move(done)](const std::optional<Error>&) {
        stop();
        done({});
    };
    stopping_ = true;
    if (std::exchange(refusal_, notServing()))
        finish({});
    else
        session_->leave(finish);
}

void RedisStore::submit(const Command& command, Continuation then)
{
    if (!writeRefusal())
        session_->log().submit(command, std::move(then));
    else if (then)
        then({writeRefusal()});
}

void RedisStore::whenCurrent(WhenReady ready)
{
    if (refusal_)
        ready(refusal_);
    else
        session_->log().whenCurrent(std::move(ready));
}

bool RedisStore::leads() const
{
    return !writeRefusal() && session_->lease().isHeld();
}

Duration RedisStore::sweepDelay() const
{
    return leads() ? Duration() : followerSweepDelay;
}

void RedisStore::readEvents(Direction direction, EventId id, Then<std::vector<EventChunk>> then)
{
    if (refusal_)
        then(*refusal_);
    else
        session_->readEvents(direction, id, std::move(then));
}

std::optional<EventId> RedisStore::lastSavedEvent() const
{
    return refusal_ ? 0 : session_->lease().lastSavedEvent();
}

QString RedisStore::problem() const
{
    const std::optional<Error> error = writeRefusal() ? writeRefusal() : session_->log().shortage();
    return error ? error->message() : QString();
}

const std::optional<Error>& RedisStore::writeRefusal() const
{
    return refusal_ ? refusal_ : session_->writeRefusal();
}

void RedisStore::startSession()
{
    endedSession_.reset();
    session_ = std::make_unique<RedisSession>(address_, primary_, member_, *service_);
    connect(session_.get(), &RedisSession::serving, this, &RedisStore::beginServing);
    connect(session_.get(), &RedisSession::failed, this, &RedisStore::sessionFailed);
    connect(session_.get(), &RedisSession::writeRefusalChanged, this, [this] {
        if (!refusal_)
            logState();
    });
}

void RedisStore::endSession()
{
    if (!session_)
        return;
    endedSession_ = std::move(session_);
    endedSession_->end(Error(*refusal_));
}

void RedisStore::beginServing()
{
    refusal_.reset();
    if (!member_.warning.isEmpty())
        qCWarning(serverLog, "%s", qUtf8Printable(std::exchange(member_.warning, {})));
    if (opened_)
        std::exchange(opened_, {})({});
    else
        logState();
}

void RedisStore::logState() const
{
    if (writeRefusal())
        qCCritical(serverLog, "Store failed, will keep trying; reads go on: %s", writeRefusal()->what());
    else
        qCInfo(serverLog, "Store recovered: Redis at %s", qUtf8Printable(primary_.toString()));
}

void RedisStore::sessionFailed(const QString& cause)
{
    const Error error(Message::tr("Redis at %1: %2").arg(primary_.toString(), cause),
                      Error::Kind::Unavailable);
    if (opened_ && (!session_->hasJoined() || ++attemptsToOpen_ == mostAttemptsToOpen)) {
        failToOpen(address_.usesSentinel() ? error.message() : cause);
        return;
    }
    if (!opened_ && (!refusal_ || refusal_->message() != error.message()))
        qCCritical(serverLog, "Store failed, will keep trying: %s", error.what());
    refusal_ = error;
    if (sentinels_)
        sentinels_->askAnother();
    if (!stopping_)
        retryTimer_.start(reconnectDelay);
    endSession();
}

void RedisStore::moveTo(const RedisEndpoint& primary)
{
    if (stopping_ || primary == primary_)
        return;
    primary_ = primary;
    if (!opened_) {
        refusal_ = Error(Message::tr("Redis is failing over to %1").arg(primary.toString()),
                         Error::Kind::Unavailable);
        qCWarning(serverLog, "%s", refusal_->what());
    }
    retryTimer_.start(0);
    endSession();
}

void RedisStore::failToOpen(const QString& cause)
{
    stop();
    std::exchange(opened_, {})(Error(Message::tr("cannot open the store %1: %2").arg(description(), cause)));
}

void RedisStore::stop()
{
    stopping_ = true;
    retryTimer_.stop();
    endSession();
}

} // namespace regwatch
