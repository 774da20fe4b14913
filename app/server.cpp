#include "app/server.h"

#include "app/demo_fleet.h"
#include "core/server/configuration_routes.h"
#include "core/server/routes.h"
#include "core/store/open_store.h"

namespace regwatch {

Server::Server(const Options& options)
    : options_(options), service_(createStore(options.store), options.service), http_(options.access)
{
    addRoutes(http_, service_, [this] { return status(); });
    addConfigurationRoutes(http_, configurator_);
}

Server::~Server() = default;

void Server::start(WhenReady ready)
{
    service_.open([this, ready = std::move(ready)](const std::optional<Error>& error) {
        if (error) {
            ready(error);
            return;
        }
        try {
            http_.listen(); // only now: the event loop runs while a store opens
        } catch (const Error& failure) {
            service_.close([ready, failure](const auto&) { ready(failure); });
            return;
        }
        incidentTimer_.emplace(service_);
        notifier_.emplace(service_, options_.notify);
        mqtt_.emplace(service_, options_.mqtt);
        if (options_.demo)
            demo_ = std::make_unique<DemoFleet>(service_);
        ready({});
    });
}

void Server::stop(WhenReady done)
{
    qCInfo(serverLog, "Graceful shutdown initiated");
    demo_.reset();
    mqtt_.reset();
    notifier_.reset();
    service_.endPolls();
    http_.close([this, done = std::move(done)] {
        incidentTimer_.reset();
        service_.close(done);
    });
}

void Server::changeAccess(const http::AccessOptions& options)
{
    http::Access access(options);
    // A branch's figures are counted from the start.
    const QList<QByteArray> counted = service_.branchViews().branches();
    for (const http::Token& token : access.tokens()) {
        if (token.isConfined() && !counted.contains(token.branch))
            throw Error(Message::tr("a token with a new prefix needs a restart of regwatch"));
    }
    http_.changeAccess(std::move(access));
    qCInfo(serverLog, "%s", qUtf8Printable(description()));
}

Status Server::status() const
{
    Status status = service_.status();
    status.connections = http_.connectionCount();
    if (notifier_)
        status.alerts = notifier_->status();
    return status;
}

void Server::testChannel(const Channel& channel, const Then<QString>& then)
{
    if (notifier_)
        notifier_->test(channel, then);
    else
        then(Error(Message::tr("the server is stopping"), Error::Kind::Unavailable));
}

void Server::testBroker(const MqttSettings& settings, const Then<QString>& then)
{
    if (mqtt_)
        mqtt_->test(settings, then);
    else
        then(Error(Message::tr("the server is stopping"), Error::Kind::Unavailable));
}

QString Server::description() const
{
    return QStringLiteral("Listening on %1%2, store: %3")
        .arg(url(), http_.isExposed() ? " (open to other machines)" : "", service_.store().description());
}

} // namespace regwatch
