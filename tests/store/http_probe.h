#pragma once

#include "tests/support/raw_client.h"
#include "tests/support/server_process.h"

#include <QJsonArray>
#include <QJsonObject>

// What the tests with real servers ask of them.
namespace regwatch::test {

/// The status of a PUT /provider for one register.
int putOne(const ServerProcess& server, const QByteArray& name, const QByteArray& value,
           const QByteArray& ttl = "1h");
/// The status, a space and the body.
QString fetch(const ServerProcess& server, const QByteArray& target);
QJsonObject fetchJson(const ServerProcess& server, const QByteArray& target);
bool isHealthy(const ServerProcess& server);
/// Every event that matches the query, page after page.
QList<QJsonObject> wholeFeed(const ServerProcess& server, const QByteArray& query = {});

/// A device that sends numbered rounds. Each is one batch: it gives the round's number to "counter" and to
/// some of "gauge.0" to "gauge.999", and creates "brief.ROUND", which expires at once.
class RoundWriter {
public:
    /// The next round. False unless it was acknowledged.
    bool write(RawClient& client);
    int sent() const { return sent_; }

    /// Carries on from what the server has, as after a crash, and returns that round.
    int resumeFrom(const ServerProcess& server);
    /// Empty if the registers and, once all have expired, the feed are those of exactly the rounds sent.
    QString disagreementWith(const ServerProcess& server) const;

private:
    int sent_ = 0;
};

} // namespace regwatch::test
