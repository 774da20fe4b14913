#include "app/cli/invocation.h"
#include "app/cli/mcp/tool.h"
#include "core/base/text.h"
#include "core/client/device_protocol.h"
#include "core/protocol/paging.h"
#include "core/protocol/rows.h"

namespace regwatch::mcp {
namespace {

constexpr std::array<std::pair<std::string_view, QByteArray Row::*>, 4> rowContents{
    {{"value", &Row::value}, {"metadata", &Row::metadata}, {"held", &Row::held}, {"request", &Row::request}}};

Error isAbsent(const QByteArray& name)
{
    return Error(cli::Verb::tr("%1 is absent").arg(cli::shownName(name)));
}

/// From the operators' listing, which knows expired registers too and restarts no sliding one.
void findRow(ToolCall& call, const std::function<void(const Row&)>& found, const QByteArray& cursor = {})
{
    const QByteArray name = client::checkedName(call.argument("name"));
    call.source.fetchRows({.since = cursor, .branch = name}, &call,
                          call.then<RowPage>([=, &call](const RowPage& page) {
                              const auto row = std::ranges::find(page.rows, name, &Row::name);
                              if (row != page.rows.end())
                                  found(*row);
                              else if (page.more)
                                  findRow(call, found, page.cursor);
                              else
                                  throw isAbsent(name);
                          }));
}

void writeAbridgedRow(JsonWriter& writer, Row row)
{
    for (const auto& [key, content] : rowContents)
        row.*content = abridged(row.*content);
    writeRow(writer, row);
}

/// The cursor is a place in the text of its contents, and a checksum of that text.
std::string pageOfRow(const Row& row, const QByteArray& cursor)
{
    std::string contents;
    JsonWriter contentWriter(contents);
    contentWriter.beginObject();
    for (const auto& [key, content] : rowContents) {
        if (!(row.*content).isEmpty())
            contentWriter.key(key).raw(view(row.*content));
    }
    contentWriter.endObject();

    std::string page;
    JsonWriter writer(page);
    if (contents.size() <= pageBytes && cursor.isEmpty()) {
        writeRow(writer, row);
        return page;
    }
    const auto cursorAt = [checksum = qHash(QByteArrayView(contents))](size_t place) -> QByteArray {
        return QByteArray::number(qulonglong(place)) + '-' + QByteArray::number(qulonglong(checksum), 16);
    };
    const auto isInCharacter = [&](size_t place) { return continuesCharacter(contents[place]); };
    const size_t start = cursor.split('-').first().toULongLong();
    if (!cursor.isEmpty() && (cursor != cursorAt(start) || start >= contents.size() || isInCharacter(start)))
        throw staleCursor();
    size_t end = std::min(start + pageBytes, contents.size());
    while (isInCharacter(end))
        --end;
    writeAbridgedRow(writer.beginObject().key("register"), row);
    writer.key("part").string(std::string_view(contents).substr(start, end - start)).endObject();
    return withCursor(page, end < contents.size() ? cursorAt(end) : QByteArray());
}

void getRegister(ToolCall& call)
{
    findRow(call, [&call](const Row& row) { call.answer(pageOfRow(row, call.argument("cursor"))); });
}

void listRows(ToolCall& call, const RowQuery& query)
{
    call.source.fetchRows(query, &call, call.then<RowPage>([&call, query](const RowPage& page) {
        if (page.reset && !query.since.isEmpty())
            throw staleCursor();
        if (page.rows.isEmpty() && page.more) // the server looks at only so many for each page
            return listRows(call, {.since = page.cursor, .branch = query.branch, .limit = query.limit});
        std::string text;
        JsonWriter writer(text);
        writer.beginObject().key("registers").beginArray();
        for (const Row& row : page.rows)
            writeAbridgedRow(writer, row);
        writer.endArray().endObject();
        if (text.size() > pageBytes && page.rows.size() > 1)
            return listRows(
                call, {.since = query.since, .branch = query.branch, .limit = int(page.rows.size() / 2)});
        call.answer(withCursor(text, page.more ? page.cursor : QByteArray()));
    }));
}

void listRegisters(ToolCall& call)
{
    listRows(call,
             {.since = call.argument("cursor"), .branch = parsePrefix(call.arguments), .limit = pageEntries});
}

/// As a consumer, since Source has only the operator's request.
void requestChange(ToolCall& call)
{
    const std::string body = client::registersBody(client::encodeRegister(
        call.argument("name"), client::CheckedJson::from(view(call.argument("value")))));
    // A request for a mistyped name should be left nowhere.
    findRow(call, [&call, body](const Row& row) {
        if (row.state != State::Active)
            throw isAbsent(row.name);
        auto* const connection = new client::HttpConnection(call.endpoint, &call);
        connection->send({.method = "PUT", .path = "/consumer", .body = body},
                         [&call](const client::Reply& reply) {
                             if (reply.succeeded())
                                 call.answer(std::string(R"({"requested":true})"));
                             else
                                 call.answer(client::explainFailure(call.endpoint, reply));
                         });
    });
}

} // namespace

std::vector<Tool> registerTools()
{
    return {{"get_register",
             "Get a register's value, metadata, state and times. The value is current only if the state is "
             "active, and consumers see `held` in its place if that is given. Very long contents come in "
             "parts: join each answer's `part` to get their JSON.",
             {nameParameter, cursorParameter},
             getRegister},
            {"list_registers",
             "List registers with their values, metadata and states, expired ones included, in no particular "
             "order. Long values are abridged; get_register has them whole.",
             {prefixParameter, cursorParameter},
             listRegisters},
            {"request_change",
             "Ask the device that provides an active register to change its value. This may switch real "
             "equipment. The device decides, so check with get_register afterwards.",
             {nameParameter, {"value", "", "The wanted value, of any JSON type.", true}},
             requestChange,
             false}};
}

} // namespace regwatch::mcp
