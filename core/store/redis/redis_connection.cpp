#include "core/store/redis/redis_connection.h"

#include "core/base/error.h"
#include "core/base/time.h"

#include <QHostInfo>
#include <QSocketNotifier>

#include <csignal>

#include <hiredis/async.h>
#include <sys/ioctl.h>

namespace regwatch {
namespace {

// Silence is counted in ticks, so that a pause of this process is not blamed on Redis.
constexpr auto watchdogTick = 250ms;
constexpr int mostSilentTicks = 6;
constexpr int readsPerTurn = 64; // of 16 KiB, which is all that hiredis takes at a time

RedisConnection& connectionOf(void* data)
{
    return *static_cast<RedisConnection*>(data);
}

bool hasInput(int descriptor)
{
    int bytes = 0;
    return ioctl(descriptor, FIONREAD, &bytes) == 0 && bytes > 0;
}

} // namespace

std::optional<QString> writeRefusalIn(std::string_view error)
{
    // Inside a script, Redis 6 puts words of its own in front.
    if (error.find("NOREPLICAS") != std::string_view::npos)
        return Message::tr(
            "it takes no writes, since it has fewer replicas than min-replicas-to-write (NOREPLICAS)");
    if (error.find("MISCONF") != std::string_view::npos)
        return Message::tr("it takes no writes, since it cannot save to its disk (MISCONF); see its log");
    return std::nullopt;
}

std::string_view RedisReply::text() const
{
    return {reply_.str, reply_.len};
}

uint64_t RedisReply::number() const
{
    return uint64_t(reply_.integer);
}

size_t RedisReply::size() const
{
    return reply_.elements;
}

RedisReply RedisReply::operator[](size_t index) const
{
    if (index >= reply_.elements)
        throw Error(Message::tr("its reply has an unexpected form"));
    return RedisReply(*reply_.element[index]);
}

RedisConnection::RedisConnection()
{
    std::signal(SIGPIPE, SIG_IGN); // hiredis uses write()
    watchdog_.callOnTimeout(this, &RedisConnection::checkForSilence);
}

RedisConnection::~RedisConnection()
{
    ended_ = true;
    if (context_)
        redisAsyncFree(context_);
}

void RedisConnection::open(const RedisEndpoint& endpoint, const std::string& user,
                           const std::string& password)
{
    port_ = endpoint.port;
    if (!password.empty())
        login_ = user.empty() ? RedisWords{"AUTH", password} : RedisWords{"AUTH", user, password};
    const auto found = [this](const QHostInfo& host) { // hiredis would block the thread to look it up
        addresses_ = host.addresses();
        if (addresses_.isEmpty())
            fail(host.errorString());
        else
            connectToNextAddress();
    };
    if (const QHostAddress address(endpoint.host); address.isNull()) {
        QHostInfo::lookupHost(endpoint.host, this, found);
    } else {
        addresses_ = {address};
        QTimer::singleShot(0, this, &RedisConnection::connectToNextAddress);
    }
}

void RedisConnection::abandon()
{
    ended_ = true;
    watchdog_.stop();
    if (context_ && readable_) {
        readable_->setEnabled(false);
        writable_->setEnabled(false);
    }
}

void RedisConnection::send(const RedisWords& words, RedisHandler handler, RedisErrorHandler onError)
{
    if (ended_ || !context_)
        return;
    std::vector<const char*> texts;
    std::vector<size_t> sizes;
    for (const std::string& word : words) {
        texts.push_back(word.data());
        sizes.push_back(word.size());
    }
    handlers_.emplace_back(std::move(handler), std::move(onError));
    const auto replied = [](redisAsyncContext* context, void* reply, void*) {
        if (reply)
            connectionOf(context->data).receive(*static_cast<redisReply*>(reply));
    };
    // Going on without this command would hand each later reply to the wrong handler.
    if (redisAsyncCommandArgv(context_, replied, nullptr, int(words.size()), texts.data(), sizes.data()) !=
        REDIS_OK) {
        abandon();
        QTimer::singleShot(0, this, [this] { emit failed(shortOfMemory().message()); });
    }
}

void RedisConnection::flush()
{
    if (!ended_ && context_ && writable_->isEnabled())
        redisAsyncHandleWrite(context_);
}

void RedisConnection::connectToNextAddress()
{
    if (ended_)
        return;
    if (context_)
        redisAsyncFree(context_);
    redisAsyncContext* context = redisAsyncConnect(qPrintable(addresses_.takeFirst().toString()), port_);
    if (context->err != 0) {
        connectEnded(context->errstr);
        redisAsyncFree(context);
        return;
    }
    context_ = context;
    attachToEventLoop();
    redisAsyncSetConnectCallback(context, [](const redisAsyncContext* source, int status) {
        connectionOf(source->data).connectEnded(status == REDIS_OK ? nullptr : source->errstr);
    });
    redisAsyncSetDisconnectCallback(context, [](const redisAsyncContext* source, int) {
        // hiredis's own words for it would read as if Redis were full.
        connectionOf(source->data)
            .fail(source->err == REDIS_ERR_OOM ? shortOfMemory().message()
                                               : QString::fromLocal8Bit(source->errstr));
    });
    silentTicks_ = 0;
    watchdog_.start(watchdogTick);
}

/// Not hiredis's own Qt adapter: that makes a new notifier for each write, and cannot tell of progress.
void RedisConnection::attachToEventLoop()
{
    readable_ = new QSocketNotifier(context_->c.fd, QSocketNotifier::Read, this);
    writable_ = new QSocketNotifier(context_->c.fd, QSocketNotifier::Write, this);
    connect(readable_, &QSocketNotifier::activated, this, &RedisConnection::read);
    connect(writable_, &QSocketNotifier::activated, this, [this] {
        silentTicks_ = 0;
        flush();
    });
    context_->data = context_->ev.data = this;
    context_->ev.addWrite = [](void* self) { connectionOf(self).writable_->setEnabled(true); };
    context_->ev.delWrite = [](void* self) { connectionOf(self).writable_->setEnabled(false); };
    context_->ev.cleanup = [](void* self) {
        connectionOf(self).readable_->setEnabled(false);
        connectionOf(self).writable_->setEnabled(false);
        connectionOf(self).context_ = nullptr;
    };
}

void RedisConnection::connectEnded(const char* error)
{
    watchdog_.stop();
    if (!error) {
        connected_ = true;
        watchdog_.start();
        if (!login_.empty())
            send(login_);
        emit opened();
    } else if (addresses_.isEmpty()) {
        fail(QString::fromLocal8Bit(error));
    } else {
        QTimer::singleShot(0, this, &RedisConnection::connectToNextAddress);
    }
}

void RedisConnection::read()
{
    silentTicks_ = 0;
    int reads = 0;
    do {
        redisAsyncHandleRead(context_);
        // An unfinished reply, as opposed to none: only then is it worth a system call to ask for more.
    } while (!ended_ && context_ && context_->c.reader->ridx > 0 && ++reads < readsPerTurn &&
             hasInput(context_->c.fd));
    flush();
}

void RedisConnection::receive(const redisReply& reply)
{
    if (ended_)
        return;
    const auto [handler, onError] = std::move(handlers_.front());
    handlers_.pop_front();
    if (reply.type == REDIS_REPLY_ERROR) {
        // Redis quotes the arguments of a command that it does not know, and those may be a password.
        const std::string_view message = RedisReply(reply).text();
        if (message.starts_with("CROSSSLOT"))
            fail(Message::tr("it is a cluster; with one shard, add ?prefix={regwatch} to the address"));
        else if (!onError || !onError(message))
            fail(writeRefusalIn(message).value_or(
                excerpt(message.substr(0, message.find(", with args")), 300)));
        return;
    }
    try {
        if (handler)
            handler(RedisReply(reply));
    } catch (const Error& error) {
        fail(error.message());
    }
}

void RedisConnection::checkForSilence()
{
    if ((connected_ && handlers_.empty()) || ++silentTicks_ < mostSilentTicks)
        return;
    if (connected_ || addresses_.isEmpty())
        fail(Message::tr("it does not answer"));
    else
        connectToNextAddress();
}

void RedisConnection::fail(const QString& cause)
{
    if (ended_)
        return;
    abandon();
    emit failed(cause);
}

} // namespace regwatch
