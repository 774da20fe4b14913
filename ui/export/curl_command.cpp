#include "ui/export/curl_command.h"

#include "core/base/text.h"
#include "core/json/json_writer.h"
#include "core/protocol/heartbeat.h"
#include "core/protocol/query.h"
#include "core/text/duration.h"

namespace regwatch::ui {
namespace {

QString shellQuoted(QString text)
{
    return '\'' + text.replace('\'', R"('\'')") + '\'';
}

QString curlProgram(bool withToken)
{
    return withToken ? R"(curl -H "Authorization: Bearer $REGWATCH_TOKEN" )" : "curl ";
}

} // namespace

QString CurlCommand::read(const QList<QByteArray>& names) const
{
    std::string query;
    for (const QByteArray& name : names)
        appendParameter(query, "name", view(name));
    return curlProgram(withToken) + shellQuoted(serverUrl + "/consumer?" + toString(query));
}

QString CurlCommand::write(const QList<Row>& rows) const
{
    std::string body;
    JsonWriter json(body);
    json.beginObject().key("registers").beginObject();
    for (const Row& row : rows) {
        json.key(view(row.name))
            .beginObject()
            .key("value")
            .raw(row.value.isEmpty() ? "null" : view(row.value));
        if (!row.metadata.isEmpty())
            json.key("metadata").raw(view(row.metadata));
        if (!row.isOnlyExpected()) // whose `ttl` is the time to be heard in
            json.key("ttl").string(formatDuration(row.ttl).toStdString());
        if (row.sliding)
            json.key("sliding").boolean(true);
        json.endObject();
    }
    json.endObject().endObject();
    return curlProgram(withToken) + "-X PUT " + shellQuoted(serverUrl + "/provider") + " -d " +
           shellQuoted(toString(body));
}

QString CurlCommand::heartbeatUrls(const QList<QByteArray>& names) const
{
    QStringList urls;
    for (const QByteArray& name : names)
        urls += serverUrl + heartbeatPath(name) + (withToken ? "?token=$REGWATCH_TOKEN" : "");
    return urls.join('\n');
}

} // namespace regwatch::ui
