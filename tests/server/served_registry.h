#pragma once

#include "tests/support/raw_client.h"
#include "tests/support/redis_process.h"
#include "tests/support/server_process.h"

#include <QJsonArray>
#include <QJsonObject>

#include <memory>
#include <optional>

namespace regwatch::test {

/// A real, empty server for one test of the routes. $REGWATCH_TEST_STORE chooses its store: "sqlite",
/// "redis", or by default the memory.
class ServedRegistry {
public:
    explicit ServedRegistry(const QStringList& options = {});

    /// Sent with each request that has no headers of its own, as for a token.
    QByteArrayList usualHeaders;

    QString url() const { return process_.url(); }
    /// Null unless that is the store.
    RedisProcess* redis() { return redis_ ? &*redis_ : nullptr; }
    ServerProcess& process() { return process_; }

    /// Each of these uses a connection of its own.
    RawResponse request(const QByteArray& method, const QByteArray& target, const QByteArray& body = {},
                        const QByteArrayList& headers = {}) const;
    QByteArray get(const QByteArray& target) const { return request("GET", target).body; }
    QJsonObject getJson(const QByteArray& target) const;
    /// `members` is the inside of "registers". Returns the status.
    int provide(const QByteArray& members) const;
    int requestChange(const QByteArray& members) const;
    QByteArray operate(const QByteArray& action, const QByteArray& body) const;

    /// Sends a long poll, and returns once the server counts one more.
    std::unique_ptr<RawClient> startPoll(const QByteArray& target, const QByteArrayList& headers = {}) const;
    bool waitForPollers(int count) const;
    /// The feed as "created a, expired a".
    QString events(const QByteArray& query = {}) const;

private:
    QStringList prepareStore();

    std::optional<RedisProcess> redis_;
    ServerProcess process_;
};

/// The members "prefix0" and so on, each with this content.
QByteArray manyMembers(const QByteArray& prefix, int count, const QByteArray& content = R"({"value":1})");
/// {"registers":{members}}
QByteArray registers(const QByteArray& members = {});
QJsonObject jsonOf(const QByteArray& text);
QString errorOf(const RawResponse& response);

} // namespace regwatch::test
