#pragma once

#include "core/alerts/announcer.h"
#include "core/service/memory_store.h"
#include "core/service/service.h"

#include <map>

namespace regwatch::test {

/// A store that can act as a shared one does: follow another server, refuse commands, or answer late.
class UnsteadyStore : public MemoryStore {
public:
    using MemoryStore::MemoryStore;

    bool leads() const override { return leading; }
    void submit(const Command& command, Continuation then) override;

    enum class Fate { Applied, Refused, AppliedButRefused };
    bool leading = true;
    std::function<Fate(const Command&)> fateOf = [](const Command&) { return Fate::Applied; };
};

/// "prefix0" to "prefix<count - 1>".
QByteArrayList numbered(const QByteArray& prefix, int count, const QByteArray& suffix = {});

/// Simulated devices, a service and its alerts, on a clock that only run() moves. The window is 10 s.
class Fleet {
public:
    explicit Fleet(const Policy& rules = {});

    /// They write every `interval`, evenly out of step, the first of them at once.
    void start(const QByteArrayList& names, Duration ttl, Duration interval);
    void stop(const QByteArrayList& names);
    void write(const QByteArrayList& names, Duration ttl, bool sliding = false);
    void apply(Command::Type kind, const QByteArrayList& names, Duration length = {});

    /// Lets time pass, and returns the alerts composed meanwhile, each as its lines joined by " | ".
    QStringList run(Duration length);
    /// The registry goes through its stored form, and nothing else is kept.
    void restart(Duration downtime);

    const Registry& registry() const { return service_.registry(); }
    /// Null if the registry has nothing of that name.
    const Entry* entry(const QByteArray& name) const;
    UnsteadyStore& store() { return static_cast<UnsteadyStore&>(service_.store()); }
    const alerts::Announcer& announcer() const { return announcer_; }
    const QList<Alert>& alerts() const { return alerts_; }

private:
    struct Device {
        Duration ttl;
        Duration interval;
        Time next;
    };

    Moment now() const { return {time_, WallTime(time_.time_since_epoch())}; }
    void tick();

    Time time_{24h * 20'000};
    Service service_;
    alerts::AlertStorage storage_{service_};
    alerts::Announcer announcer_{service_, storage_, 10s, false};
    std::map<QByteArray, Device> devices_;
    QList<Alert> alerts_;
};

} // namespace regwatch::test
