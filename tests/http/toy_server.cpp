#include "tests/http/toy_server.h"

#include "core/base/text.h"

#include <QCoreApplication>
#include <QTimer>

namespace regwatch::test {

using http::Reply;
using http::Request;

ToyServer::ToyServer(http::Timeouts timeouts, http::Capacity capacity, const http::AccessOptions& options)
    : HttpServer(options, timeouts, capacity)
{
    route(Method::Get, "/echo", Role::Viewer, [this](const Request& request, const Reply& reply) {
        ++handled;
        reply.send(200, "text/plain", request.head.query);
    });
    route(Method::Put, "/echo", Role::Device, [this](const Request& request, const Reply& reply) {
        ++handled;
        reply.send(200, "text/plain", request.body);
    });
    route(Method::Delete, "/echo", Role::Device, [](const Request&, const Reply& reply) { reply.send(204); });
    route(Method::Get, "/header", Role::Viewer, [](const Request& request, const Reply& reply) {
        reply.send(200, "text/plain",
                   request.head.query == "accept" ? request.head.accept : request.head.lastEventId);
    });
    for (const char* path : {"/a.b/<arg>", "/a.b/<arg>/<arg>"}) {
        route(Method::Get, path, Role::Viewer, [](const Request& request, const Reply& reply) {
            reply.send(200, "text/plain", view(request.arguments.join('|')));
        });
    }
    route(Method::Get, "/big", Role::Viewer, [this](const Request& request, const Reply& reply) {
        ++handled;
        reply.send(200, "text/plain", std::string(toBytes(request.head.query).toULong(), 'x'));
    });
    route(Method::Get, "/poll", Role::Device, [this](const Request&, const Reply& reply) {
        polls += reply;
        reply.onHangUp([this, reply] {
            ++hangUps;
            reply.send(200, "text/plain", "hung up");
        });
    });
    route(Method::Get, "/stream", Role::Viewer, [this](const Request& request, const Reply& reply) {
        reply.beginStream("text/plain");
        reply.onHangUp([this] { ++hangUps; });
        writeSlices(reply, toBytes(request.head.query).toInt());
    });
    route(Method::Get, "/throw", Role::Viewer, [](const Request& request, const Reply&) {
        if (request.head.query == "memory")
            throw std::bad_alloc();
        throw Error("no \"room\"", Error::Kind::Full);
    });
    for (const Role role : {Role::Anyone, Role::Viewer, Role::Device, Role::Operator}) {
        route(Method::Get, '/' + toString(nameOf(role)), role,
              [](const Request& request, const Reply& reply) {
                  reply.send(200, "text/plain", toString(nameOf(request.role)).toStdString());
              });
    }
    listen();
}

void ToyServer::writeSlices(const Reply& reply, int left)
{
    if (left == 0)
        return reply.endStream();
    ++slices;
    reply.write(std::string(sliceBytes, 's'), [this, reply, left] { writeSlices(reply, left - 1); });
}

int wakeUpsWhileIdle()
{
    int ticks = 0;
    QTimer timer;
    timer.callOnTimeout([&] { ++ticks; });
    timer.start(20ms);
    int turns = 0;
    for (; ticks < 10; ++turns)
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    return turns - ticks;
}

QString startingProblem(http::AccessOptions options)
{
    if (options.listen.isEmpty())
        options.listen = "localhost:0";
    try {
        http::HttpServer(options).listen();
        return {};
    } catch (const Error& error) {
        return error.message();
    }
}

} // namespace regwatch::test
