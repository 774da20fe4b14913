#include "core/protocol/actions.h"

#include "core/base/limits.h"
#include "core/base/names.h"
#include "core/protocol/fields.h"
#include "core/protocol/incidents.h"
#include "core/text/duration.h"

namespace regwatch {
namespace {

struct ActionReply {
    qint64 count = 0;
};

/// A number is passed on as it is, for the message that asks for its unit.
std::string_view readDurationText(JsonReader& reader)
{
    return reader.peek() == JsonType::Number ? reader.raw() : reader.string();
}

void readActionField(JsonReader& reader, std::string_view key, Action& action)
{
    const auto is = [&](std::string_view name) { return equalsIgnoringCase(key, name); };
    if (is("value")) {
        action.value = toBytes(reader.raw());
    } else if (is("metadata")) {
        action.metadata = toBytes(reader.objectOrNothing());
    } else if (const bool given = reader.peek() != JsonType::Null; given && is("names")) {
        action.names.clear();
        reader.array([&] {
            QByteArray& name = action.names.emplace_back(toBytes(reader.string()));
            if (specOf(action.kind).has(ActionSpec::OnIncident))
                name = QByteArray::number(parseIncidentId(view(name)));
            else if (!name.isEmpty() || action.kind != Action::Kind::Unmute) // "" is the mute on everything
                checkName(view(name));
        });
    } else if (given && is("prefix")) {
        action.branch = toBytes(reader.string());
        if (!action.branch->isEmpty())
            checkName(view(*action.branch));
    } else if (given && is("ttl")) {
        action.ttl = parseTtl(readDurationText(reader));
    } else if (given && is("for")) {
        action.length = parseLength(readDurationText(reader));
    } else if (given && is("note")) {
        action.note = toBytes(reader.string()).trimmed();
        if (size_t(action.note.size()) > limits::noteBytes)
            throw Error(Message::tr("it is longer than %1 bytes").arg(limits::noteBytes));
    } else if (is("names") || is("prefix") || is("ttl") || is("for") || is("note")) {
        reader.skip();
    } else { // ignoring a misspelt "names" or "ttl" would do something other than what was meant
        throw Error(Message::tr("there is no such field; choose from %1")
                        .arg("names, prefix, value, metadata, ttl, for, note"));
    }
}

void checkActionIsComplete(const Action& action)
{
    const ActionSpec& spec = specOf(action.kind);
    if (spec.has(ActionSpec::OnIncident) && (action.names.isEmpty() || action.branch))
        throw Error(Message::tr("say which incidents by their ids, like %1").arg(R"("names":["17"])"));
    if (spec.has(ActionSpec::OnNewNames) && (action.names.isEmpty() || action.branch))
        throw Error(Message::tr("give each name in full, like %1").arg(R"("names":["a.b"])"));
    if (action.names.isEmpty() && !action.branch) {
        throw Error(Message::tr("say which registers, like %1 or %2; an empty prefix means all")
                        .arg(R"("names":["a.b"])", R"("prefix":"a")"));
    }
    if (action.value.isEmpty() && spec.has(ActionSpec::NeedsValue))
        throw Error(Message::tr("\"value\" is required"));
    if (action.length == 0s && spec.has(ActionSpec::NeedsLength))
        throw Error(Message::tr("say for how long, like %1").arg(R"("for":"10m")"));
    if (size_t(action.value.size() + action.metadata.value_or("").size()) > limits::registerBytes)
        throw Error(Message::tr("the value and metadata are larger than %1 bytes").arg(limits::registerBytes),
                    Error::Kind::TooLarge);
}

} // namespace

template <>
struct Schema<ActionReply> {
    static void fields(auto& field, auto& reply) { field("count", reply.count); }
};

Action parseAction(Action::Kind kind, std::string_view body)
{
    Action action{.kind = kind};
    if (!QByteArrayView(body).trimmed().isEmpty()) {
        JsonReader reader(body);
        reader.object(
            [&](std::string_view key) { inField(key, [&] { readActionField(reader, key, action); }); });
        reader.finish();
    }
    checkActionIsComplete(action);
    return action;
}

std::string encodeAction(const Action& action)
{
    std::string json;
    JsonWriter writer(json);
    FieldWriter field(writer.beginObject());
    field.optional("names", action.names);
    if (action.branch)
        field("prefix", *action.branch);
    field.optional("value", AsJson{action.value});
    if (action.metadata)
        writer.key("metadata").raw(action.metadata->isEmpty() ? "{}" : view(*action.metadata));
    if (action.ttl)
        field("ttl", formatDuration(*action.ttl));
    if (action.length != 0s)
        field("for", formatDuration(action.length));
    field.optional("note", action.note);
    writer.endObject();
    return json;
}

std::string encodeActionCount(qint64 count)
{
    return encodeFields(ActionReply{count});
}

qint64 decodeActionCount(std::string_view json)
{
    return decodeFields<ActionReply>(json, "count").count;
}

} // namespace regwatch
