#include "core/server/history_routes.h"

#include "core/protocol/history.h"
#include "core/server/large_requests.h"

namespace regwatch {
namespace {

/// A result may take a tenth of a second to encode, which no device should wait for.
template <typename T>
Then<T> encodeOnWorker(Service& service, const http::Reply& reply, std::string (*encode)(const T&))
{
    return [&service, reply, encode](const Result<T>& result) {
        if (!result)
            return reply.send(result.error());
        const auto body = std::make_shared<std::string>();
        routes::offload(
            service, reply, [=](auto&) { *body = encode(*result); },
            [=](auto&) { reply.send(200, http::jsonType, *body); });
    };
}

} // namespace

void addHistoryRoutes(http::HttpServer& server, Service& service, History& history)
{
    const auto add = [&](const QString& path, const http::Handler& handler) {
        server.route(http::Method::Get, path, Role::Viewer, handler, http::Reach::Branch);
    };
    add("/history", [&](const http::Request& request, const http::Reply& reply) {
        const HistoryQuery query = parseHistoryQuery(Query(request.head.query), service.now().wall);
        request.token.check(view(query.name));
        history.read(query, encodeOnWorker(service, reply, encodeRegisterHistory));
    });
    add("/availability", [&](const http::Request& request, const http::Reply& reply) {
        AvailabilityQuery query = parseAvailabilityQuery(Query(request.head.query), service.now().wall);
        query.branch = request.token.narrow(query.branch);
        history.read(query, encodeOnWorker(service, reply, encodeAvailability));
    });
}

} // namespace regwatch
