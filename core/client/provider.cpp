#include "core/client/outbox.h"
#include "core/client/request_poller.h"
#include <regwatch/provider.h>

#include <QEventLoop>

#include <list>

namespace regwatch::client {

class Provider::Private {
public:
    struct Provided {
        RegisterOptions options;
        RequestPoller* poller = nullptr;
    };

    Private(Provider* owner, Connection& connection)
        : owner(owner), monitor(ConnectionMonitor::of(connection)),
          writer(*monitor, [this] { return nextWrite(); }),
          restartWatch(*monitor, [this] { return nextRestartWatch(); })
    {
        connect(monitor.get(), &ConnectionMonitor::outageEnded, &writer, [this] {
            outbox.resendAll();
            writer.wake();
        });
    }

    void put(const QString& name, const Json& value, const RegisterOptions& options)
    {
        outbox.put(name, encodeRegister(name, value, options.metadata, options.ttl), options.ttl);
        writer.wake();
    }

    void takeRequests(const QString& name, Provided& provided, bool wanted)
    {
        if (wanted && !provided.poller) {
            const auto withRoom = std::ranges::find_if_not(pollers, &RequestPoller::isFull);
            provided.poller =
                withRoom != pollers.end()
                    ? &*withRoom
                    : &pollers.emplace_back(*monitor, std::bind_front(&Provider::changeRequested, owner));
            provided.poller->add(name);
        } else if (!wanted && provided.poller) {
            std::exchange(provided.poller, nullptr)->remove(name);
        }
    }

    std::optional<RequestLoop::Step> nextWrite()
    {
        const Outbox::Instant now = std::chrono::floor<Duration>(std::chrono::steady_clock::now());
        const std::optional<Outbox::Batch> batch = outbox.take(now);
        if (!batch) {
            if (const auto next = outbox.nextRefresh())
                writer.wake(*next - now);
            return std::nullopt;
        }
        Call call = batch->kind == Outbox::Batch::Kind::Withdrawals
                        ? Call{.method = "DELETE", .path = "/provider", .query = batch->text}
                        : Call{.method = "PUT", .path = "/provider", .body = registersBody(batch->text)};
        // Half a TTL is left when a refresh goes out: give up on it, and try again, within that.
        call.timeout = std::min(monitor->timeout, std::max<Duration>(shortestTtl / 3, 2s));
        writer.setLongestBackOff(std::clamp<Duration>(shortestTtl / 4, 100ms, 5s));
        return RequestLoop::Step{std::move(call),
                                 [this, batch](std::string_view) {
                                     const bool wasSettled = outbox.isSettled();
                                     outbox.accepted(*batch);
                                     if (!wasSettled && outbox.isSettled())
                                         emit owner->sent();
                                 },
                                 [this, batch](const Error& error) {
                                     outbox.failed(*batch, error.kind() != Error::Kind::Unavailable);
                                 }};
    }

    /// A read-only register with a long TTL sends nothing for minutes, so it would stay lost that long after
    /// a restart of the server. This poll, for a rare event, fails at the restart, which resends everything.
    std::optional<RequestLoop::Step> nextRestartWatch()
    {
        if (!needsRestartWatch || registers.isEmpty())
            return std::nullopt;
        return RequestLoop::Step{restartWatch.poll("/events", "since=now&type=unmuted", 30s),
                                 [](std::string_view) {}};
    }

    Provider* const owner;
    const std::shared_ptr<ConnectionMonitor> monitor;
    QHash<QString, Provided> registers;
    Outbox outbox;
    Duration shortestTtl = limits::longestDuration;
    bool needsRestartWatch = false;
    RequestLoop writer;
    RequestLoop restartWatch;
    std::list<RequestPoller> pollers;
};

Provider::Provider(Connection& connection, QObject* parent)
    : QObject(parent), d_(std::make_unique<Private>(this, connection))
{
}

Provider::~Provider() = default;

bool Provider::provide(const QString& name, const Json& value, const RegisterOptions& options)
{
    return d_->monitor->attempt([&] {
        d_->put(name, value, options);
        d_->shortestTtl = std::min(d_->shortestTtl, options.ttl);
        Private::Provided& provided = d_->registers[name];
        provided.options = options;
        d_->takeRequests(name, provided, !options.readOnly);
        if (options.readOnly && options.ttl > 30s) {
            d_->needsRestartWatch = true;
            d_->restartWatch.wake();
        }
    });
}

bool Provider::update(const QString& name, const Json& value)
{
    return d_->monitor->attempt([&] {
        const auto found = d_->registers.constFind(name);
        if (found == d_->registers.cend())
            throw Error(Message::tr("%1 is not provided").arg(excerpt(view(name.toUtf8()))));
        d_->put(name, value, found->options);
    });
}

void Provider::pause(const QString& name)
{
    d_->outbox.pause(name);
}

void Provider::withdraw(const QString& name)
{
    Private::Provided provided = d_->registers.take(name);
    d_->takeRequests(name, provided, false);
    d_->outbox.withdraw(name);
    d_->writer.wake();
}

void Provider::withdrawAll()
{
    const QStringList names = d_->registers.keys();
    for (const QString& name : names)
        withdraw(name);
}

bool Provider::isSent() const
{
    return d_->outbox.isSettled();
}

bool Provider::waitForSent(std::chrono::milliseconds timeout)
{
    if (!isSent()) {
        QEventLoop loop;
        connect(this, &Provider::sent, &loop, &QEventLoop::quit);
        QTimer::singleShot(timeout, &loop, &QEventLoop::quit);
        loop.exec(QEventLoop::ExcludeUserInputEvents);
    }
    return isSent();
}

} // namespace regwatch::client
