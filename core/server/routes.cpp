#include "core/server/routes.h"

#include "core/protocol/fields.h"
#include "core/service/service.h"
#include "core/text/duration.h"

#include <QFile>

namespace regwatch {
namespace {

void getOpenApi(Service&, const http::Request&, const http::Reply& reply)
{
    QFile file(QStringLiteral(":/openapi.json"));
    if (!file.open(QIODevice::ReadOnly))
        throw Error(file.errorString(), Error::Kind::Damaged);
    reply.send(200, http::jsonType, view(file.readAll()));
}

} // namespace

void addRoutes(http::HttpServer& server, Service& service, const StatusReader& status)
{
    const auto add = [&](http::Method method, const QString& path, Role role, auto handler) {
        server.route(method, path, role,
                     [&service, handler](const http::Request& request, const http::Reply& reply) {
                         handler(service, request, reply);
                     });
    };
    using enum http::Method;
    add(Put, "/provider", Role::Device, routes::putProvider);
    add(Get, "/consumer", Role::Viewer, routes::getConsumer);
    add(Get, "/provider", Role::Device, routes::getProvider);
    add(Delete, "/provider", Role::Device, routes::deleteProvider);

    add(Put, "/consumer", Role::Device, routes::putConsumer);
    add(Get, "/events", Role::Viewer, routes::getEvents);
    add(Get, "/incidents", Role::Viewer, routes::getIncidents);
    add(Get, "/missing", Role::Viewer, routes::getMissing);
    add(Get, "/stats", Role::Viewer, std::bind_front(routes::getStats, status));
    add(Get, "/metrics", Role::Viewer, std::bind_front(routes::getMetrics, status));
    add(Get, "/metrics/registers", Role::Viewer, routes::getRegisterMetrics);
    add(Get, "/healthz", Role::Anyone, routes::getHealth);
    add(Get, "/openapi.json", Role::Viewer, getOpenApi);
    add(Get, "/operator/registers", Role::Viewer, routes::getRows);
    add(Get, "/operator/history", Role::Viewer, routes::getHistory);
    add(Get, "/operator/backup", Role::Operator, routes::getBackup);
    for (const ActionSpec& spec : actionSpecs) {
        add(Post, "/operator/" + toString(spec.name), Role::Operator,
            [kind = spec.kind](Service& target, const http::Request& request, const http::Reply& reply) {
                routes::postAction(target, kind, request, reply);
            });
    }
}

Duration routes::waitOf(const Query& query)
{
    return inField("wait", [&] { return parseDuration(query.value("wait").value_or("")); });
}

void routes::submitAndReply(Service& service, const Command& command, const http::Reply& reply, int status)
{
    service.submit(command, [reply, status](const Outcome& outcome) {
        if (outcome.refusal)
            reply.send(*outcome.refusal);
        else
            reply.send(status);
    });
}

void routes::whenCurrent(Service& service, const http::Reply& reply, std::function<void()> answer)
{
    service.whenCurrent(std::move(answer), [reply](const Error& error) { reply.send(error); });
}

void routes::endOnHangUp(const http::Reply& reply, std::weak_ptr<LongPoll> poll)
{
    reply.onHangUp([poll = std::move(poll)] {
        if (const auto open = poll.lock())
            open->end();
    });
}

} // namespace regwatch
