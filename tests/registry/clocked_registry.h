#pragma once

#include "core/base/text.h"
#include "core/registry/registry.h"

#include <QStringList>

#include <array>

namespace regwatch::test {

/// An event as text that is easy to compare: "expired a 1 ttl".
inline QString describeEvent(EventType type, Cause cause, std::string_view name, std::string_view value)
{
    return QStringList{toString(nameOf(type)), toString(name), toString(value),
                       cause == Cause::None ? "" : toString(nameOf(cause))}
        .join(' ')
        .simplified();
}

/// A registry with a clock that the test moves by hand.
struct ClockedRegistry {
    using Kind = Command::Kind;

    explicit ClockedRegistry(Policy rules = {}) { run({Kind::Resume, {}, rules, true}); }

    Outcome run(const Command& command)
    {
        Outcome outcome = registry.apply(command, {now, WallTime(now.time_since_epoch())});
        for (const Event& event : outcome.events)
            events << describeEvent(event.type, event.cause, view(event.name), view(event.value));
        return outcome;
    }
    Outcome run(Command::Type type, const Command::Item& item) { return run({type, {item}}); }
    Outcome write(std::string_view name, std::string_view value, Duration ttl = 10s,
                  std::string_view metadata = {})
    {
        return run(Kind::Write, {name, value, metadata, ttl});
    }

    std::vector<std::string> dueNames() const
    {
        std::vector<std::string> names;
        registry.schedule().visitDue(now, [&](Slot slot) {
            names.emplace_back(registry.entries()[slot].name());
            return true;
        });
        return names;
    }

    /// Lets time pass, and sweeps at its end.
    void pass(Duration time)
    {
        now += time;
        run(Command::onNames(Kind::Reap, dueNames()));
    }

    /// What a consumer sees, or "absent".
    QString shown(std::string_view name) const
    {
        const EntryTable& entries = registry.entries();
        const Slot slot = entries.find(name);
        return slot != noSlot && entries[slot].isLiveAt(now) ? toString(entries.shownValue(slot, now))
                                                             : "absent";
    }

    /// The pending request that a provider gets, or "none".
    QString take(std::string_view name)
    {
        const Outcome outcome = run(Kind::TakeRequest, {name});
        return outcome.taken.empty() ? "none" : toString(outcome.taken.front().value);
    }

    const Entry& entry(std::string_view name) const
    {
        return registry.entries()[registry.entries().find(name)];
    }
    QString takeEvents() { return std::exchange(events, {}).join(", "); }

    Registry registry;
    Time now{1000h};
    QStringList events;
};

} // namespace regwatch::test
