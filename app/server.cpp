#include "app/server.h"

#include "app/demo_fleet.h"
#include "core/server/routes.h"
#include "core/service/memory_store.h"

namespace regwatch {

Server::Server(const Options& options)
    : options_(options), service_(std::make_unique<MemoryStore>(), options.service), http_(options.access)
{
    addRoutes(http_, service_);
    http_.listen();
}

Server::~Server() = default;

void Server::start(WhenReady ready)
{
    service_.open([this, ready = std::move(ready)](const std::optional<Error>& error) {
        if (!error && options_.demo)
            demo_ = std::make_unique<DemoFleet>(service_);
        ready(error);
    });
}

void Server::stop(WhenReady done)
{
    qCInfo(serverLog, "Graceful shutdown initiated");
    demo_.reset();
    service_.endPolls();
    http_.close([this, done = std::move(done)] { service_.close(done); });
}

QString Server::description() const
{
    return QStringLiteral("Listening on %1%2, store: %3")
        .arg(url(), http_.isExposed() ? " (open to other machines)" : "", service_.store().description());
}

} // namespace regwatch
