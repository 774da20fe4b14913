#include "app/cli/mcp/message.h"

#include "core/json/json_reader.h"
#include "core/json/json_writer.h"

namespace regwatch::mcp {

std::string memberOf(std::string_view json, std::string_view key)
{
    std::string found;
    if (!json.starts_with('{'))
        return found;
    JsonReader reader(json);
    reader.object([&](std::string_view name) {
        if (name == key)
            found = reader.raw();
        else
            reader.skip();
    });
    return found;
}

std::string textMemberOf(std::string_view json, std::string_view key)
{
    const std::string member = memberOf(json, key);
    return member.starts_with('"') ? std::string(JsonReader(member).string()) : std::string();
}

std::string resultFor(const Request& request, const std::string& members)
{
    return R"({"jsonrpc":"2.0","id":)" + request.id + R"(,"result":{)" + members + "}}";
}

std::string faultFor(const Request& request, Fault fault, const QString& message, std::string_view data)
{
    std::string text;
    JsonWriter writer(text);
    writer.beginObject().key("jsonrpc").string("2.0");
    if (!request.id.empty())
        writer.key("id").raw(request.id);
    writer.key("error")
        .beginObject()
        .key("code")
        .integer(int(fault))
        .key("message")
        .string(message.toStdString());
    if (!data.empty())
        writer.key("data").raw(data);
    writer.endObject().endObject();
    return text;
}

} // namespace regwatch::mcp
