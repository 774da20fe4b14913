#include "core/server/large_requests.h"

#include "core/protocol/paging.h"
#include "core/server/device_body.h"
#include "core/service/batch_runner.h"

namespace regwatch {
namespace {

/// A name in the query, in the poll and in the index of waiting polls.
constexpr size_t bytesPerPolledName = 200;

Command readDeviceCommand(Command::Kind kind, JsonReader& reader, const http::Token& token)
{
    Command command = parseDeviceBody(kind, reader);
    command.by = view(token.name);
    for (const Command::Item& item : command.items)
        token.check(item.name);
    return command;
}

} // namespace

http::Charge routes::reserve(const http::Reply& reply, size_t bytes)
{
    if (bytes > Body::smallBytes && !Headroom::hasRoomFor(bytes))
        throw shortOfMemory();
    return reply.charge(bytes);
}

void routes::offload(Service& service, const http::Reply& reply,
                     std::function<void(std::vector<std::string>&)> work,
                     std::function<void(std::vector<std::string>&)> answer)
{
    const auto names = std::make_shared<std::vector<std::string>>();
    service.worker().run([names, work = std::move(work)] { work(*names); },
                         [names, reply, answer = std::move(answer)](const std::optional<Error>& failure) {
                             try {
                                 failure ? reply.send(*failure, *names) : answer(*names);
                             } catch (const Error& error) {
                                 reply.send(error);
                             } catch (const std::bad_alloc&) {
                                 reply.send(shortOfMemory());
                             }
                         });
}

void routes::submitAndReply(Service& service, const Command& command, const http::Reply& reply, int status,
                            http::Charge charge)
{
    service.submit(command, [reply, status, charge = std::move(charge)](const Outcome& outcome) {
        if (outcome.refusal)
            reply.send(*outcome.refusal, namesOf(outcome.refusedItems));
        else
            reply.send(status);
    });
}

void routes::submitAndReply(Service& service, std::vector<std::string> parts, std::vector<std::string> names,
                            const http::Reply& reply, int status, http::Charge charge)
{
    runBatch(service, std::move(parts),
             [reply, status, names = std::move(names), charge = std::move(charge)](const auto& refusal) {
                 refusal ? reply.send(*refusal, names) : reply.send(status);
             });
}

void routes::submitDeviceBody(Service& service, Command::Kind kind, const http::Request& request,
                              const http::Reply& reply, int status)
{
    Body small(request);
    if (const auto text = small.textIfSmall()) {
        try {
            JsonReader reader(*text);
            submitAndReply(service, readDeviceCommand(kind, reader, request.token), reply, status,
                           reply.charge(text->size()));
        } catch (const Error& error) {
            reply.send(error, namesInDeviceBody(*text));
        }
        return;
    }

    // It is held as the body, then as the parts, and then by the store.
    const http::Charge charge = reserve(reply, 2 * small.mostBytes());
    const auto body = std::make_shared<Body>(request);
    body->keep();
    const auto parts = std::make_shared<std::vector<std::string>>();
    offload(
        service, reply,
        [=, token = request.token](std::vector<std::string>& names) {
            const std::string_view text = body->text();
            names = namesInDeviceBody(text);
            JsonReader reader(text);
            *parts = splitIntoParts(readDeviceCommand(kind, reader, token));
        },
        [=, &service](std::vector<std::string>& names) {
            submitAndReply(service, std::move(*parts), std::move(names), reply, status, charge);
        });
}

routes::NamedQuery::NamedQuery(std::string_view encoded, const http::Token& token, http::Charge charge)
    : query(encoded), names(query.names()), branch(token.narrow(parsePrefix(query))),
      charge(std::move(charge))
{
    for (const std::string& name : names)
        token.check(name);
}

size_t routes::NamedQuery::costOf(std::string_view encoded)
{
    size_t names = 1 + std::ranges::count_if(encoded, [](char c) { return c == ',' || c == '&'; });
    for (const std::string_view comma : {"%2C", "%2c"})
        names += QByteArrayView(encoded).count(comma);
    return names * bytesPerPolledName + 3 * encoded.size();
}

} // namespace regwatch
