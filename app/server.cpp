#include "app/server.h"

#include "app/demo_fleet.h"
#include "core/server/configuration_routes.h"
#include "core/server/history_routes.h"
#include "core/server/routes.h"
#include "core/store/open_store.h"

namespace regwatch {
namespace {

HistoryOptions historyOptionsOf(const Options& options, const Store& store)
{
    HistoryOptions history = options.history;
    history.file = prepareHistoryFile(store, options.access.listen.section(':', -1),
                                      history.enabled ? history.file : QString());
    history.maxBytes =
        options.maxHistory.value_or(history.file.isEmpty() ? 256 * limits::MiB : history.maxBytes);
    return history;
}

} // namespace

Server::Server(const Options& options)
    : options_(options), service_(createStore(options.store), options.service),
      history_(service_, historyOptionsOf(options, service_.store())), http_(options.access)
{
    addRoutes(http_, service_, [this] { return status(); });
    addHistoryRoutes(http_, service_, history_);
    addBackupRoute(http_, service_, history_);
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
        std::optional<history::Past> past;
        if (options_.demo) {
            demo_ = std::make_unique<DemoFleet>(service_);
            past = demo_->pastDay();
        }
        incidentTimer_.emplace(service_);
        notifier_.emplace(service_, options_.notify);
        mqtt_.emplace(service_, options_.mqtt);
        history_.start([ready] { ready({}); }, std::move(past));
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
        service_.close(
            [this, done](const std::optional<Error>& error) { history_.flush([=] { done(error); }); });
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
