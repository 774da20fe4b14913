#include "tests/server/served_registry.h"

#include <QJsonDocument>
#include <QTest>

namespace regwatch::test {

ServedRegistry::ServedRegistry(const QStringList& options) : process_(prepareStore() + options) {}

QStringList ServedRegistry::prepareStore()
{
    const QByteArray store = qgetenv("REGWATCH_TEST_STORE");
    if (store == "sqlite")
        return {}; // the default, in the server's own home folder
    return {"--store", store == "redis" ? redis_.emplace().url() : "memory"};
}

RawResponse ServedRegistry::request(const QByteArray& method, const QByteArray& target,
                                    const QByteArray& body, const QByteArrayList& headers) const
{
    return RawClient(url()).request(method, target, body, headers.isEmpty() ? usualHeaders : headers);
}

QJsonObject ServedRegistry::getJson(const QByteArray& target) const
{
    return jsonOf(get(target));
}

int ServedRegistry::provide(const QByteArray& members) const
{
    return request("PUT", "/provider", registers(members)).status;
}

int ServedRegistry::requestChange(const QByteArray& members) const
{
    return request("PUT", "/consumer", registers(members)).status;
}

QByteArray ServedRegistry::operate(const QByteArray& action, const QByteArray& body) const
{
    return request("POST", "/operator/" + action, body).body;
}

std::unique_ptr<RawClient> ServedRegistry::startPoll(const QByteArray& target,
                                                     const QByteArrayList& headers) const
{
    const int before = getJson("/stats")["pollers"].toInt();
    auto client = std::make_unique<RawClient>(url());
    client->sendRequest("GET", target, {}, headers);
    if (!waitForPollers(before + 1))
        QTest::qFail(("this poll does not wait: " + target.left(100)).constData(), __FILE__, __LINE__);
    return client;
}

bool ServedRegistry::waitForPollers(int count) const
{
    return QTest::qWaitFor([&] { return getJson("/stats")["pollers"].toInt() == count; },
                           RawClient::patienceMs);
}

QString ServedRegistry::events(const QByteArray& query) const
{
    QStringList lines;
    for (const QJsonValue event : getJson("/events?" + query)["events"].toArray())
        lines << event["type"].toString() + ' ' + event["name"].toString();
    return lines.join(", ");
}

QByteArray manyMembers(const QByteArray& prefix, int count, const QByteArray& content)
{
    QByteArrayList members;
    for (int index = 0; index < count; ++index)
        members << '"' + prefix + QByteArray::number(index) + "\":" + content;
    return members.join(',');
}

QByteArray registers(const QByteArray& members)
{
    return "{\"registers\":{" + members + "}}";
}

QJsonObject jsonOf(const QByteArray& text)
{
    return QJsonDocument::fromJson(text).object();
}

QString errorOf(const RawResponse& response)
{
    return QString::number(response.status) + ' ' + jsonOf(response.body)["error"].toString();
}

} // namespace regwatch::test
