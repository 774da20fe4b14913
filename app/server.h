#pragma once

#include "app/options.h"
#include "core/history/history.h"
#include "core/http/http_server.h"
#include "core/mqtt/watcher.h"
#include "core/service/configurator.h"
#include "core/service/incident_timer.h"

namespace regwatch {

class DemoFleet;

/// Everything that runs on the server's thread, wired together.
class Server {
public:
    /// Serves nothing yet. Throws an Error.
    explicit Server(const Options& options);
    ~Server();
    Q_DISABLE_COPY_MOVE(Server)

    void start(WhenReady ready);
    /// Answers the open polls, sends what is unsent and saves what is unsaved.
    void stop(WhenReady done);
    /// Throws an Error, and then serves as before.
    void changeAccess(const http::AccessOptions& options);

    Service& service() { return service_; }
    History& history() { return history_; }
    const Configurator& configurator() const { return configurator_; }
    Status status() const;
    QString url() const { return http_.url(); }
    /// One line for the log: where it listens and what it stores in.
    QString description() const;

private:
    void testChannel(const Channel& channel, const Then<QString>& then);
    void testBroker(const MqttSettings& settings, const Then<QString>& then);

    Options options_;
    Service service_;
    History history_;
    Configurator configurator_{service_, std::bind_front(&Server::testChannel, this),
                               std::bind_front(&Server::testBroker, this)};
    http::HttpServer http_;
    std::optional<IncidentTimer> incidentTimer_;
    std::optional<Notifier> notifier_;
    std::optional<mqtt::Watcher> mqtt_;
    std::unique_ptr<DemoFleet> demo_;
};

} // namespace regwatch
