#include "core/store/redis/redis_client.h"

#include "core/base/bytes.h"
#include "core/base/error.h"
#include "core/base/text.h"

#include <QVersionNumber>

#include <charconv>

namespace regwatch {
namespace {

constexpr auto settingsCheckInterval = 5s;

QString infoField(const RedisReply& info, const QString& name)
{
    return toString(info.text()).section('\n' + name + ':', 1).section('\r', 0, 0);
}

} // namespace

LogPosition LogPosition::parse(std::string_view text)
{
    const size_t dash = text.find('-');
    if (dash == std::string_view::npos)
        ByteReader::fail();
    Duration::rep time = 0;
    uint64_t number = 0;
    std::from_chars(text.begin(), text.begin() + dash, time);
    std::from_chars(text.begin() + dash + 1, text.end(), number);
    return {Time(Duration(time)), number};
}

std::string LogPosition::toText() const
{
    return std::to_string(time.time_since_epoch().count()) + '-' + std::to_string(number);
}

RedisClient::RedisClient(RedisAddress address, const RedisEndpoint& endpoint, RedisMember& member)
    : address_(std::move(address)), endpoint_(endpoint), member_(member)
{
    settingsTimer_.callOnTimeout(this, &RedisClient::checkSettings);
    for (RedisConnection* connection : {&commands_, &listener_}) {
        connect(connection, &RedisConnection::opened, this, [this, connection] {
            if (address_.database != 0)
                connection->send({"SELECT", std::to_string(address_.database)});
            if (++connectionsOpen_ == 2)
                prepare();
        });
        connect(connection, &RedisConnection::failed, this, &RedisClient::fail);
        connection->open(endpoint, address_.user, address_.password);
    }
}

void RedisClient::abandon()
{
    abandoned_ = true;
    settingsTimer_.stop();
    commands_.abandon();
    listener_.abandon();
}

void RedisClient::fail(const QString& cause)
{
    if (abandoned_)
        return;
    abandon();
    emit failed(cause);
}

void RedisClient::run(RedisScript script, RedisWords arguments, RedisHandler handler, RefusalHandler refused)
{
    RedisWords words{"EVALSHA", scriptHashes_.at(size_t(script)), std::to_string(redisKeyNames.size())};
    words.reserve(words.size() + redisKeyNames.size() + 3 + arguments.size());
    for (const char* name : redisKeyNames)
        words.push_back(key(name));
    words.insert(words.end(), {member_.name, member_.epoch, member_.position.toText()});
    std::ranges::move(arguments, std::back_inserter(words));
    commands_.send(words, std::move(handler), [this, refused = std::move(refused)](std::string_view error) {
        const std::optional<QString> cause = writeRefusalIn(error);
        if (!cause || !refused)
            return false;
        const Error refusal(Message::tr("Redis at %1: %2").arg(endpoint_.toString(), *cause),
                            Error::Kind::Unavailable);
        setWriteRefusal(refusal);
        refused(refusal);
        return true;
    });
}

void RedisClient::setWriteRefusal(const std::optional<Error>& refusal)
{
    if (std::exchange(writeRefusal_, refusal).has_value() != refusal.has_value())
        emit writeRefusalChanged();
}

void RedisClient::runTimed(RedisScript script, RedisWords arguments, RedisHandler handler,
                           RefusalHandler refused)
{
    run(
        script, std::move(arguments),
        [this, asked = RedisClock::Local::now(), handler = std::move(handler)](const RedisReply& reply) {
            member_.clock.sample({Time(Duration(reply[0].number())), WallTime(Duration(reply[1].number()))},
                                 asked, RedisClock::Local::now());
            handler(reply);
        },
        std::move(refused));
}

void RedisClient::prepare()
{
    commands_.send({"INFO", "server"}, [this](const RedisReply& info) {
        process_ = infoField(info, "run_id").toStdString();
        if (QVersionNumber::fromString(infoField(info, "redis_version")) < QVersionNumber(6, 2))
            throw Error(Message::tr("regwatch needs Redis 6.2 or later, or Valkey"));
    });
    checkSettings();
    if (member_.epoch.empty()) // only at the start
        checkPersistence();
    settingsTimer_.start(settingsCheckInterval);
    for (size_t script = 0; script < redisScriptCount; ++script) {
        commands_.send({"SCRIPT", "LOAD", sourceOf(RedisScript(script))},
                       [this, script](const RedisReply& hash) {
                           scriptHashes_.at(script) = hash.text();
                           if (script + 1 == redisScriptCount)
                               emit opened();
                       });
    }
}

void RedisClient::checkPersistence()
{
    commands_.send({"INFO", "persistence"}, [this](const RedisReply& info) {
        if (infoField(info, "aof_enabled") != "0")
            return;
        const auto warn = [this](const char* how) {
            member_.warning = QString::asprintf(
                "Redis at %s %s the whole registry when it restarts; set \"appendonly yes\" there",
                qUtf8Printable(endpoint_.toString()), how);
            return true;
        };
        commands_.send(
            {"CONFIG", "GET", "save"},
            [warn](const RedisReply& setting) {
                if (setting.size() < 2 || setting[1].text().empty())
                    warn("saves nothing, and forgets");
            },
            [warn](std::string_view) {
                return warn("keeps no log, and unless it takes snapshots it forgets");
            });
    });
}

/// No key here has a TTL, so the volatile-… policies leave them alone. INFO works where CONFIG is forbidden.
void RedisClient::checkSettings()
{
    commands_.send({"INFO", "memory"}, [](const RedisReply& info) {
        if (const QString policy = infoField(info, "maxmemory_policy"); policy.startsWith("allkeys")) {
            throw Error(
                Message::tr("its maxmemory-policy, %1, could evict the registry; set it to noeviction")
                    .arg(policy));
        }
    });
}

} // namespace regwatch
