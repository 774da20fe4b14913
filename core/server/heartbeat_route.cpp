#include "core/json/json_reader.h"
#include "core/json/json_writer.h"
#include "core/protocol/heartbeat.h"
#include "core/server/large_requests.h"
#include "core/server/routes.h"

namespace regwatch {
namespace {

/// A name must not swallow what was meant as the query, since all viewers would then see its token.
void checkForMisplacedQuery(const http::Request& request)
{
    if (request.head.path.find_first_of("&=") != std::string_view::npos ||
        (request.arguments[0].contains('=') && request.arguments[0].toLower().contains("token=")))
        throw Error(Message::tr("parameters follow a question mark, as in /ping/NAME?ttl=1h&value=1"));
}

/// The register's metadata with this unit, and every other member as it was.
std::string metadataWithUnit(const EntryTable& entries, const Heartbeat& heartbeat)
{
    const Slot slot = entries.find(view(heartbeat.name));
    const QByteArray present = slot == noSlot ? QByteArray() : entries.metadata(entries[slot]);
    const QByteArray unit = quoteJson(view(heartbeat.unit));
    std::string metadata;
    JsonWriter writer(metadata);
    writer.beginObject();
    bool hadUnit = false;
    JsonReader reader(present.isEmpty() ? "{}" : view(present));
    reader.object([&](std::string_view key) {
        const std::string_view value = reader.raw();
        hadUnit = hadUnit || key == "unit";
        writer.key(key).raw(key == "unit" ? view(unit) : value);
    });
    if (!hadUnit)
        writer.key("unit").raw(view(unit));
    writer.endObject();
    return metadata;
}

void writeHeartbeat(Service& service, const Heartbeat& heartbeat, std::string_view metadata,
                    const QByteArray& by, const http::Reply& reply, http::Charge charge)
{
    const Command command{.type = Command::Kind::Write,
                          .items = {{.name = view(heartbeat.name),
                                     .value = view(heartbeat.value),
                                     .metadata = metadata,
                                     .ttl = heartbeat.ttl,
                                     .keepMetadata = metadata.empty(),
                                     .failed = heartbeat.failed}},
                          .by = view(by)};
    service.submit(command, [reply, charge = std::move(charge)](const Outcome& outcome) {
        if (outcome.refusal)
            reply.send(*outcome.refusal);
        else
            reply.send(200, "text/plain", "OK");
    });
}

void submitHeartbeat(Service& service, const Heartbeat& heartbeat, const QByteArray& by,
                     const http::Reply& reply)
{
    const http::Charge charge = reply.charge(size_t(heartbeat.value.size()));
    if (heartbeat.unit.isEmpty())
        return writeHeartbeat(service, heartbeat, {}, by, reply, charge);
    routes::whenCurrent(service, reply, [=, &service] {
        writeHeartbeat(service, heartbeat, metadataWithUnit(service.registry().entries(), heartbeat), by,
                       reply, charge);
    });
}

} // namespace

void routes::ping(Service& service, const http::Request& request, const http::Reply& reply)
{
    checkForMisplacedQuery(request);
    request.token.check(view(request.arguments[0]));
    Body small(request);
    if (const auto text = small.textIfSmall()) {
        return submitHeartbeat(service, parseHeartbeat(request.arguments, request.head.query, *text),
                               request.token.name, reply);
    }

    const http::Charge charge = reserve(reply, small.mostBytes());
    const auto body = std::make_shared<Body>(request);
    body->keep();
    const auto heartbeat = std::make_shared<Heartbeat>();
    offload(
        service, reply,
        [=, arguments = request.arguments, query = std::string(request.head.query)](auto&) {
            *heartbeat = parseHeartbeat(arguments, query, body->text());
        },
        [&service, heartbeat, reply, charge, by = request.token.name](auto&) {
            submitHeartbeat(service, *heartbeat, by, reply);
        });
}

} // namespace regwatch
