#include "app/cli/mcp/tool.h"

#include "app/cli/verb.h"
#include "core/protocol/fields.h"

namespace regwatch::mcp {

QByteArray ToolCall::argument(std::string_view name) const
{
    return toBytes(arguments.value(name).value_or(""));
}

void Tool::describe(JsonWriter& writer) const
{
    writer.beginObject().key("name").string(name).key("description").string(description);
    writer.key("inputSchema").beginObject().key("type").string("object").key("properties").beginObject();
    for (const Parameter& parameter : parameters) {
        writer.key(parameter.name).beginObject();
        if (!parameter.type.empty())
            writer.key("type").string(parameter.type);
        writer.key("description").string(parameter.description).endObject();
    }
    writer.endObject().key("required").beginArray();
    for (const Parameter& parameter : parameters) {
        if (parameter.required)
            writer.string(parameter.name);
    }
    writer.endArray().key("additionalProperties").boolean(false).endObject();
    writer.key("annotations").beginObject().key("readOnlyHint").boolean(readOnly);
    writer.key("openWorldHint").boolean(false).endObject().endObject();
}

Query Tool::readArguments(std::string_view json) const
{
    std::string encoded;
    JsonReader reader(json);
    reader.object([&](std::string_view key) {
        const auto parameter = std::ranges::find(parameters, key, &Parameter::name);
        if (parameter == parameters.end())
            throw Error(cli::Verb::tr("%1 has no argument \"%2\"").arg(toString(name), excerpt(key)));
        inField(key, [&] {
            if (parameter->type.empty() || reader.peek() == JsonType::Number)
                appendParameter(encoded, key, reader.raw());
            else if (reader.peek() == JsonType::Null) // as some models write an argument that they leave out
                reader.skip();
            else
                appendParameter(encoded, key, reader.string());
        });
    });
    Query arguments(encoded);
    for (const Parameter& parameter : parameters) {
        if (parameter.required && !arguments.value(parameter.name))
            throw Error(cli::Verb::tr("%1 needs %2").arg(toString(name), toString(parameter.name)));
    }
    return arguments;
}

QByteArray abridged(const QByteArray& json)
{
    if (size_t(json.size()) <= limits::KiB)
        return json;
    return "{\"abridged\":" + quoteJson(excerpt(view(json), 200).toStdString()) +
           ",\"bytes\":" + QByteArray::number(json.size()) + '}';
}

std::string withCursor(std::string object, const QByteArray& cursor)
{
    Q_ASSERT(object.size() > 2 && object.ends_with('}'));
    if (!cursor.isEmpty())
        object.insert(object.size() - 1, view(",\"next_cursor\":" + quoteJson(view(cursor))));
    return object;
}

Error staleCursor()
{
    return Error(cli::Verb::tr("the cursor is not valid, or no longer; begin again without one"));
}

} // namespace regwatch::mcp
