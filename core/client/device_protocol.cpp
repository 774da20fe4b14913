#include "core/client/device_protocol.h"

#include "core/base/names.h"
#include "core/client/http_connection.h"
#include "core/protocol/fields.h"
#include "core/protocol/query.h"
#include "core/text/duration.h"

namespace regwatch::client {
namespace {

size_t bytesInQuery(const QString& name)
{
    return std::string_view("&name=").size() + size_t(name.toUtf8().toPercentEncoding().size());
}

Reading decodeReading(JsonReader& reader)
{
    Reading reading;
    reader.object([&](std::string_view key) {
        if (key == "value")
            reading.value = CheckedJson::from(reader.raw());
        else if (key == "metadata")
            reading.metadata = CheckedJson::from(reader.raw());
        else
            reader.skip();
    });
    return reading;
}

} // namespace

QByteArray checkedName(const QString& name)
{
    QByteArray bytes = name.toUtf8();
    checkName(view(bytes));
    if (!name.isValidUtf16())
        throw Error(Message::tr("the name \"%1\" is not valid UTF-8").arg(excerpt(view(bytes))));
    return bytes;
}

std::string encodeRegister(const QString& name, const Json& value, const Json& metadata,
                           std::optional<Duration> ttl)
{
    const QByteArray key = checkedName(name);
    const QByteArray metadataText = metadata.isNull() ? QByteArray() : metadata.text();
    std::string member;
    inField(view(key), [&] {
        if (size_t(value.text().size() + metadataText.size()) > limits::registerBytes)
            throw Error(
                Message::tr("the value and metadata are larger than %1 bytes").arg(limits::registerBytes));
        if (!metadata.isNull() && !metadataText.startsWith('{'))
            throw Error(Message::tr("metadata must be an object, like %1").arg(R"({"unit":"V"})"));
        if (ttl && (*ttl <= 0s || *ttl > limits::longestDuration))
            throw Error(Message::tr("%1 cannot be a TTL").arg(formatDuration(*ttl)));

        // Checked again because a QJsonValue may nest deeper than the server allows.
        JsonWriter writer(member);
        writer.key(view(key)).beginObject().key("value").raw(view(compactJson(view(value.text()))));
        if (!metadata.isNull())
            writer.key("metadata").raw(view(compactJson(view(metadataText))));
        if (ttl)
            writer.key("ttl").string(formatDuration(*ttl).toStdString());
        writer.endObject();
    });
    return member;
}

std::string registersBody(const std::string& members)
{
    return "{\"registers\":{" + members + "}}";
}

RegistersReply decodeRegisters(std::string_view body)
{
    RegistersReply reply;
    bool hasRegisters = false;
    JsonReader reader(body);
    reader.object([&](std::string_view key) {
        if (key == "registers") {
            hasRegisters = true;
            reader.object([&](std::string_view name) {
                reply.registers.emplace_back(toString(name), decodeReading(reader));
            });
        } else if (key == "gone") {
            reader.array([&, &gone = reply.gone.emplace()] { gone += toString(reader.string()); });
        } else if (key == "cursor") {
            reply.cursor = reader.string();
        } else {
            reader.skip();
        }
    });
    reader.finish();
    if (!hasRegisters)
        throw Error(Message::tr("the reply has no \"%1\"").arg("registers"));
    return reply;
}

bool NameGroup::isFull() const
{
    return bytes_ >= batchBytes;
}

void NameGroup::insert(const QString& name)
{
    if (!names_.contains(name)) {
        names_.insert(name);
        bytes_ += bytesInQuery(name);
    }
}

bool NameGroup::remove(const QString& name)
{
    const bool found = names_.remove(name);
    if (found)
        bytes_ -= bytesInQuery(name);
    return found;
}

std::string NameGroup::query() const
{
    std::string query;
    for (const QString& name : names_)
        appendParameter(query, "name", view(name.toUtf8()));
    return query;
}

} // namespace regwatch::client
