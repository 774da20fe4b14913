#include "core/server/configuration_routes.h"

#include "core/config/draft.h"
#include "core/http/listen_address.h"
#include "core/http/socket.h"
#include "core/server/body.h"
#include "core/server/routes.h"
#include "core/service/configurator.h"

namespace regwatch {
namespace {

QByteArray tomlOf(const http::Request& request)
{
    static_assert(config::mostBytes <= Body::smallBytes);
    Body body(request);
    if (const auto text = body.textIfSmall())
        return toBytes(*text);
    throw config::tooLarge();
}

void getConfiguration(const Configurator& configurator, const http::Request&, const http::Reply& reply)
{
    configurator.show([reply](const Result<QByteArray>& toml) {
        if (toml)
            reply.send(200, config::mediaType, view(*toml));
        else
            reply.send(toml.error());
    });
}

void putConfiguration(const Configurator& configurator, const http::Request& request,
                      const http::Reply& reply)
{
    const QByteArray address = http::shownAddress(request.client.peer());
    const QByteArray& name = request.token.name;
    configurator.apply(tomlOf(request), name.isEmpty() ? address : name + " at " + address,
                       routes::replyWith<config::Applied>(reply, config::encodeApplied));
}

void postBrokerTest(const Configurator& configurator, const http::Request& request, const http::Reply& reply)
{
    configurator.testBroker(tomlOf(request),
                            routes::replyWith<config::TestResult>(reply, config::encodeTestResult));
}

void postChannelTest(const Configurator& configurator, const http::Request& request, const http::Reply& reply)
{
    configurator.test(toString(Query(request.head.query).value("channel").value_or("")), tomlOf(request),
                      routes::replyWith<config::TestResult>(reply, config::encodeTestResult));
}

} // namespace

void addConfigurationRoutes(http::HttpServer& server, const Configurator& configurator)
{
    const auto add = [&](http::Method method, const QString& path, auto* handler) {
        server.route(method, path, Role::Operator, std::bind_front(handler, std::cref(configurator)),
                     http::Reach::WholeServer);
    };
    add(http::Method::Get, "/operator/config", getConfiguration);
    add(http::Method::Put, "/operator/config", putConfiguration);
    add(http::Method::Post, "/operator/config/test", postChannelTest);
    add(http::Method::Post, "/operator/config/test-mqtt", postBrokerTest);
}

} // namespace regwatch
