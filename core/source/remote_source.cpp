#include "core/source/remote_source.h"

#include "core/base/text.h"
#include "core/client/http_connection.h"
#include "core/protocol/actions.h"
#include "core/protocol/events.h"
#include "core/protocol/history.h"
#include "core/protocol/incidents.h"
#include "core/protocol/query.h"
#include "core/protocol/refusals.h"
#include "core/protocol/rows.h"
#include "core/protocol/stats.h"

#include <QThread>

#include <map>

namespace regwatch {

using client::Call;
using client::HttpConnection;
using client::Reply;

/// What the server gets for a call that is more than a quick read.
constexpr Duration longWork = 25s;

/// Carries calls to the worker thread, and their results back.
class RemoteSource::Dispatcher : public QObject {
public:
    explicit Dispatcher(client::Endpoint endpoint) : endpoint(std::move(endpoint))
    {
        worker_->moveToThread(&thread_);
        connect(&thread_, &QThread::finished, worker_, &QObject::deleteLater);
        thread_.setObjectName("remote source");
        thread_.start();
    }

    ~Dispatcher() override
    {
        thread_.quit();
        thread_.wait();
    }

    template <typename T>
    void call(Call call, T (*decode)(std::string_view), QObject* context, Then<T> then)
    {
        call.timeout = timeout;
        const auto decoded = std::make_shared<std::optional<Result<T>>>();
        const auto finish = [this, decoded, then = std::move(then)](const Reply& reply) {
            if (!*decoded)
                then(client::explainFailure(endpoint, reply));
            else if (const Result<T>& result = **decoded; !result)
                then(client::explainBadReply(endpoint, result.error().message()));
            else
                then(result);
        };
        start(call, context, finish, [decoded, decode](std::string_view body) {
            try {
                decoded->emplace(decode(body));
            } catch (const Error& fault) {
                decoded->emplace(fault);
            }
        });
    }

    const client::Endpoint endpoint;
    Duration timeout = 5s;

private:
    using Finish = std::function<void(const Reply&)>;
    using Decode = std::function<void(std::string_view)>;

    struct OpenCall {
        Finish finish;
        QMetaObject::Connection onContextDestroyed;
    };

    void start(const Call& call, QObject* context, Finish finish, const Decode& decode)
    {
        const quint64 id = ++lastId_;
        open_[id] = {std::move(finish), connect(context, &QObject::destroyed, this, [this, id] {
                         open_.erase(id);
                         QMetaObject::invokeMethod(worker_, [this, id] { release(id); });
                     })};
        QMetaObject::invokeMethod(worker_, [this, id, call, decode] { send(id, call, decode); });
    }

    void deliver(quint64 id, const Reply& reply)
    {
        if (const auto open = open_.extract(id)) {
            disconnect(open.mapped().onContextDestroyed);
            open.mapped().finish(reply);
        }
    }

    // On the worker thread.

    void send(quint64 id, const Call& call, const Decode& decode)
    {
        HttpConnection* const connection =
            idle_.isEmpty() ? new HttpConnection(endpoint, worker_) : idle_.takeLast();
        busy_[id] = connection;
        connection->send(call, [this, id, decode](const Reply& reply) {
            release(id);
            if (reply.succeeded())
                decode(view(reply.body));
            // What ended one connection has most likely ended the idle ones too.
            while (idle_.size() > (reply.status == 0 ? 0 : mostIdleConnections))
                idle_.takeFirst()->deleteLater();
            QMetaObject::invokeMethod(this, [this, id, reply] { deliver(id, reply); });
        });
    }

    void release(quint64 id)
    {
        if (const auto busy = busy_.extract(id)) {
            busy.mapped()->cancel();
            idle_ += busy.mapped();
        }
    }

    static constexpr qsizetype mostIdleConnections = 6;

    QThread thread_;
    quint64 lastId_ = 0;
    std::map<quint64, OpenCall> open_;

    QObject* const worker_ = new QObject; ///< it and the connections belong to `thread_`
    std::map<quint64, HttpConnection*> busy_;
    QList<HttpConnection*> idle_;
};

RemoteSource::RemoteSource(const QUrl& url, const QString& token, QObject* parent)
    : Source(parent), dispatcher_(std::make_unique<Dispatcher>(client::Endpoint(url, token)))
{
}

RemoteSource::~RemoteSource() = default;

void RemoteSource::setTimeout(Duration timeout)
{
    dispatcher_->timeout = timeout;
}

QString RemoteSource::url() const
{
    return dispatcher_->endpoint.url;
}

void RemoteSource::fetchRows(const RowQuery& query, QObject* context, Then<RowPage> then)
{
    dispatcher_->call({.path = "/operator/registers", .query = encodeRowQuery(query), .wait = query.wait},
                      decodeRowPage, context, std::move(then));
}

void RemoteSource::fetchEvents(const EventQuery& query, QObject* context, Then<EventPage> then)
{
    dispatcher_->call({.path = "/events", .query = encodeEventQuery(query), .wait = query.wait},
                      decodeEventPage, context, std::move(then));
}

void RemoteSource::fetchIncidents(const IncidentQuery& query, QObject* context, Then<IncidentPage> then)
{
    dispatcher_->call({.path = "/incidents", .query = encodeIncidentQuery(query)}, decodeIncidentPage,
                      context, std::move(then));
}

void RemoteSource::fetchStatus(QObject* context, Then<Status> then)
{
    dispatcher_->call({.path = "/stats"}, decodeStatus, context, std::move(then));
}

void RemoteSource::fetchChartSamples(Span span, QObject* context, Then<QList<Sample>> then)
{
    dispatcher_->call({.path = "/operator/history", .query = "span=" + std::string(nameOf(span))},
                      decodeChartSamples, context, std::move(then));
}

// These two may have to wait for other long reads.

void RemoteSource::fetchRegisterHistory(const HistoryQuery& query, QObject* context,
                                        Then<RegisterHistory> then)
{
    dispatcher_->call({.path = "/history", .query = encodeHistoryQuery(query), .wait = longWork},
                      decodeRegisterHistory, context, std::move(then));
}

void RemoteSource::fetchAvailability(const AvailabilityQuery& query, QObject* context,
                                     Then<Availability> then)
{
    dispatcher_->call({.path = "/availability", .query = encodeAvailabilityQuery(query), .wait = longWork},
                      decodeAvailability, context, std::move(then));
}

void RemoteSource::fetchRefusals(QObject* context, Then<QList<Refusal>> then)
{
    dispatcher_->call({.path = "/refusals"}, decodeRefusals, context, std::move(then));
}

void RemoteSource::fetchConfiguration(QObject* context, Then<QByteArray> then)
{
    dispatcher_->call({.path = "/operator/config"}, config::decodeShown, context, std::move(then));
}

void RemoteSource::applyConfiguration(const QByteArray& toml, QObject* context, Then<config::Applied> then)
{
    dispatcher_->call({.method = "PUT",
                       .path = "/operator/config",
                       .body = toml.toStdString(),
                       .contentType = config::mediaType},
                      config::decodeApplied, context, std::move(then));
}

void RemoteSource::testBroker(const QByteArray& toml, QObject* context, Then<config::TestResult> then)
{
    dispatcher_->call({.method = "POST",
                       .path = "/operator/config/test-mqtt",
                       .body = toml.toStdString(),
                       .contentType = config::mediaType,
                       .wait = 1min},
                      config::decodeTestResult, context, std::move(then));
}

void RemoteSource::testChannel(const QString& name, const QByteArray& toml, QObject* context,
                               Then<config::TestResult> then)
{
    Call call{.method = "POST",
              .path = "/operator/config/test",
              .body = toml.toStdString(),
              .contentType = config::mediaType,
              .wait = 1min};
    appendParameter(call.query, "channel", name.toStdString());
    dispatcher_->call(call, config::decodeTestResult, context, std::move(then));
}

void RemoteSource::perform(const Action& action, QObject* context, Then<qint64> then)
{
    performFrom(action, 0, 0, context, std::move(then));
}

void RemoteSource::performFrom(const Action& action, qsizetype first, qint64 count, QObject* context,
                               Then<qint64> then)
{
    qsizetype end = first;
    for (size_t bytes = 0; end < action.names.size() && bytes < client::batchBytes; ++end)
        bytes += size_t(action.names[end].size()) + 3;
    const bool isLast = end == action.names.size();
    Action part = action;
    part.names = action.names.sliced(first, end - first);
    if (!isLast)
        part.branch.reset();

    // A prefix may stand for a million registers, which takes the server longer than any read.
    const Call call{.method = "POST",
                    .path = "/operator/" + std::string(specOf(action.kind).name),
                    .body = encodeAction(part),
                    .wait = longWork};
    dispatcher_->call<qint64>(call, decodeActionCount, context,
                              [=, this, then = std::move(then)](const Result<qint64>& result) {
                                  if (!result)
                                      then(result);
                                  else if (isLast)
                                      then(count + *result);
                                  else
                                      performFrom(action, end, count + *result, context, then);
                              });
}

} // namespace regwatch
