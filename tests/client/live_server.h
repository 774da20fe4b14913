#pragma once

#include "tests/support/raw_client.h"
#include "tests/support/server_process.h"
#include "tests/support/waiting.h"

#include <QJsonDocument>
#include <QJsonObject>

namespace regwatch::test {

/// A real server, and ways to look at it and change it that do not depend on the client library.
class LiveServer : public ServerProcess {
public:
    using ServerProcess::ServerProcess;

    RawResponse call(const QByteArray& method, const QByteArray& target, const QByteArray& body = {}) const
    {
        return RawClient(url()).request(method, target, body);
    }

    void put(const QByteArray& name, const QByteArray& value, const QByteArray& ttl = "1h",
             const QByteArray& metadata = "null") const
    {
        const QByteArray members = "\"value\":" + value + ",\"ttl\":\"" + ttl + "\",\"metadata\":" + metadata;
        QCOMPARE(call("PUT", "/provider", "{\"registers\":{\"" + name + "\":{" + members + "}}}").status,
                 204);
    }

    void request(const QByteArray& name, const QByteArray& value) const
    {
        QCOMPARE(
            call("PUT", "/consumer", "{\"registers\":{\"" + name + "\":{\"value\":" + value + "}}}").status,
            202);
    }

    /// Undefined if the register is absent.
    QJsonValue value(const QByteArray& name) const
    {
        return json("/consumer?name=" + name.toPercentEncoding())["registers"][QString(name)]["value"];
    }

    bool has(const QByteArray& name) const { return !value(name).isUndefined(); }
    int figure(const QString& name) const { return json("/stats")[name].toInt(-1); }
    QJsonDocument json(const QByteArray& target) const
    {
        return QJsonDocument::fromJson(call("GET", target).body);
    }
};

} // namespace regwatch::test
