#include "core/server/routes.h"

#include "core/protocol/fields.h"
#include "core/server/recent_polls.h"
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
    for (const http::Token& token : server.access().tokens()) {
        if (token.isConfined())
            service.branchViews().add(token.branch, token.role != Role::Device);
    }
    server.observeRefusals(
        std::bind_front(routes::recordRefusal, std::ref(service), std::cref(server.access())));

    // A route is closed to tokens with a prefix until it is marked Branch, which its handler must live up to.
    using enum http::Reach;
    const auto add = [&](http::Method method, const QString& path, Role role, const auto& handler,
                         http::Reach reach = WholeServer) {
        server.route(method, path, role, std::bind_front(handler, std::ref(service)), reach);
    };
    const auto getConsumer = [recent = std::make_shared<RecentPolls>()](auto&... arguments) {
        routes::getConsumer(*recent, arguments...);
    };
    using enum http::Method;
    add(Put, "/provider", Role::Device, routes::putProvider, Branch);
    add(Get, "/consumer", Role::Viewer, getConsumer, Branch);
    for (const char* path : {"/ping/<arg>", "/ping/<arg>/<arg>"}) {
        for (const http::Method method : {Get, Post, Put})
            server.route(method, path,
                         {.needed = Role::Device,
                          .handler = std::bind_front(routes::ping, std::ref(service)),
                          .reach = Branch,
                          .isHeartbeat = true});
    }
    add(Get, "/provider", Role::Device, routes::getProvider, Branch);
    add(Post, "/provider", Role::Device, routes::putProvider, Branch);
    add(Delete, "/provider", Role::Device, routes::deleteProvider, Branch);

    add(Put, "/consumer", Role::Device, routes::putConsumer, Branch);
    add(Post, "/consumer", Role::Device, routes::putConsumer, Branch);
    add(Get, "/events", Role::Viewer, routes::getEvents, Branch);
    add(Get, "/incidents", Role::Viewer, routes::getIncidents, Branch);
    add(Get, "/missing", Role::Viewer, routes::getMissing, Branch);
    add(Get, "/refusals", Role::Viewer, routes::getRefusals, Branch);
    add(Get, "/stats", Role::Viewer, std::bind_front(routes::getStats, status), Branch);
    add(Get, "/metrics", Role::Viewer, std::bind_front(routes::getMetrics, status), Branch);
    add(Get, "/metrics/registers", Role::Viewer, routes::getRegisterMetrics, Branch);
    add(Get, "/healthz", Role::Anyone, routes::getHealth);
    add(Get, "/openapi.json", Role::Viewer, getOpenApi, Branch);
    add(Get, "/operator/registers", Role::Viewer, routes::getRows, Branch);
    add(Get, "/operator/history", Role::Viewer, routes::getChartSamples, Branch);
    for (const ActionSpec& spec : actionSpecs) {
        const auto post = [kind = spec.kind](Service& target, auto&... arguments) {
            routes::postAction(target, kind, arguments...);
        };
        add(Post, "/operator/" + toString(spec.name), Role::Operator, post, Branch);
    }
}

Duration routes::waitOf(const Query& query)
{
    return inField("wait", [&] { return parseDuration(query.value("wait").value_or("")); });
}

Status routes::statusFor(const http::Request& request, Service& service, const StatusReader& read)
{
    Status status = read();
    if (request.token.isConfined())
        status = service.branchViews().confine(status, request.token.branch);
    status.role = request.role;
    return status;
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
