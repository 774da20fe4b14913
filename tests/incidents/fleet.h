#pragma once

#include "core/service/incident_timer.h"
#include "core/service/memory_store.h"
#include "core/service/service.h"

#include <QStringList>

#include <map>

namespace regwatch::test {

/// A store whose leadership and health the test decides.
class UnsteadyStore : public MemoryStore {
public:
    using MemoryStore::MemoryStore;

    bool leads() const override { return leading; }
    bool refusesWrites() const override { return full; }
    QString problem() const override { return full ? QStringLiteral("it is full") : failure; }
    void submit(const Command& command, Continuation then) override;

    bool leading = true;
    bool full = false; ///< it then takes only commands that add no data, as Redis does
    QString failure;
    std::function<bool(const Command&)> refuses = [](const Command&) { return false; };
};

/// "prefix0" to "prefix<count - 1>".
QByteArrayList numbered(const QByteArray& prefix, int count, const QByteArray& suffix = {});

/// A copy that went through the stored form.
Registry reloaded(const Registry& registry);

/// Simulated devices, a service and its incidents, on a clock that only the test moves.
class Fleet {
public:
    static constexpr Duration step = 500ms;

    explicit Fleet(const Policy& policy = {});

    /// They write every `interval`, evenly out of step, the first of them at once.
    void start(const QByteArrayList& names, Duration ttl, Duration interval);
    void stop(const QByteArrayList& names);
    void write(const QByteArrayList& names, Duration ttl, bool sliding = false);
    void send(const QByteArray& name, const QByteArray& value, Duration ttl = 24h, bool failed = false);
    /// Gives it the next version.
    void configure(Configuration configuration);
    qint64 apply(Command::Type type, const QByteArrayList& names, Duration length = {},
                 std::string_view note = {});

    /// Lets time pass, and returns the alerts composed meanwhile, each as its lines joined by " | ".
    QStringList run(Duration length);
    /// Time passes in which the server does nothing, and the devices' writes are lost.
    void stall(Duration length);
    /// As after a crash: the registry goes through its stored form, and nothing else is kept.
    void restart(Duration downtime);

    Moment now() const { return {time_, WallTime(time_.time_since_epoch())}; }
    Service& service() { return service_; }
    const Registry& registry() const { return service_.registry(); }
    /// Null if the registry has nothing of that name.
    const Entry* entry(const QByteArray& name) const;
    UnsteadyStore& store() { return static_cast<UnsteadyStore&>(service_.store()); }
    const QList<Alert>& alerts() const { return alerts_; }
    /// Those that are in an open incident of the rule.
    QByteArrayList namesBreaking(const QByteArray& rule);
    /// Newest first.
    QList<Incident> incidents(const IncidentQuery& query = {})
    {
        return service_.incidents().table().list(query).incidents;
    }

private:
    struct Device {
        Duration ttl;
        Duration interval;
        Time next;

        void skipTo(Time time)
        {
            next += next > time ? Duration() : ((time - next) / interval + 1) * interval;
        }
    };

    void tick();

    Time time_{24h * 20'000};
    Service service_;
    std::optional<IncidentTimer> timer_;
    std::map<QByteArray, Device> devices_;
    QList<Alert> alerts_;
};

} // namespace regwatch::test
