#include "tests/store/http_probe.h"

#include "tests/store/open_service.h"

#include <QJsonDocument>

namespace regwatch::test {
namespace {

QByteArray member(const QByteArray& name, const QByteArray& value, const QByteArray& ttl)
{
    return '"' + name + R"(":{"value":)" + value + R"(,"ttl":")" + ttl + "\"}";
}

int putMembers(RawClient& client, const QByteArrayList& members)
{
    return client.request("PUT", "/provider", R"({"registers":{)" + members.join(',') + "}}").status;
}

QByteArrayList lastingNamesOf(int round)
{
    QByteArrayList names{"counter"};
    for (int index = 1; index <= 20; ++index)
        names << "gauge." + QByteArray::number((round * 37 + index * 41) % 1000);
    return names;
}

} // namespace

int putOne(const ServerProcess& server, const QByteArray& name, const QByteArray& value,
           const QByteArray& ttl)
{
    RawClient client(server.url());
    return putMembers(client, {member(name, value, ttl)});
}

QString fetch(const ServerProcess& server, const QByteArray& target)
{
    const RawResponse response = RawClient(server.url()).get(target);
    return QString::number(response.status) + ' ' + response.body;
}

QJsonObject fetchJson(const ServerProcess& server, const QByteArray& target)
{
    return QJsonDocument::fromJson(RawClient(server.url()).get(target).body).object();
}

bool isHealthy(const ServerProcess& server)
{
    return fetch(server, "/healthz").startsWith("200");
}

QList<QJsonObject> wholeFeed(const ServerProcess& server, const QByteArray& query)
{
    QList<QJsonObject> events;
    for (QByteArray since;;) {
        const QJsonObject page = fetchJson(server, "/events?limit=10000&" + query + since);
        if (page["events"].toArray().isEmpty() || page["gap"].toBool())
            return events;
        for (const QJsonValue event : page["events"].toArray())
            events << event.toObject();
        since = "&since=" + page["cursor"].toString().toUtf8();
    }
}

bool RoundWriter::write(RawClient& client)
{
    const QByteArray round = QByteArray::number(++sent_);
    QByteArrayList members{member("brief." + round, round, "30ms")};
    for (const QByteArray& name : lastingNamesOf(sent_))
        members << member(name, round, "1h");
    return putMembers(client, members) == 204;
}

int RoundWriter::resumeFrom(const ServerProcess& server)
{
    const QJsonObject reply = fetchJson(server, "/consumer?name=counter");
    return sent_ = reply["registers"]["counter"]["value"].toInt();
}

QString RoundWriter::disagreementWith(const ServerProcess& server) const
{
    QJsonObject expected;
    QStringList briefNames;
    for (int round = 1; round <= sent_; ++round) {
        briefNames << "brief." + QString::number(round);
        for (const QByteArray& name : lastingNamesOf(round))
            expected[QString(name)] = QJsonObject{{"value", round}};
    }
    briefNames.sort();
    if (!eventually([&] { return fetchJson(server, "/stats")["registers"].toInt() == expected.size(); }) ||
        fetchJson(server, "/consumer")["registers"] != expected)
        return QString("the registers are not those of round %1").arg(sent_);
    for (const char* type : {"created", "expired"}) {
        QStringList names;
        for (const QJsonObject& event : wholeFeed(server, QByteArray("prefix=brief&type=") + type))
            names << event["name"].toString();
        names.sort();
        if (names != briefNames)
            return QString("%1 rounds have %2 events of type %3").arg(sent_).arg(names.size()).arg(type);
    }
    return {};
}

} // namespace regwatch::test
