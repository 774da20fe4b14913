#include "tests/alerts/fleet.h"

#include "core/registry/codec.h"
#include "core/text/alert_text.h"

namespace regwatch::test {

void UnsteadyStore::submit(const Command& command, Continuation then)
{
    const Fate fate = fateOf(command);
    if (fate != Fate::Refused)
        MemoryStore::submit(command, fate == Fate::Applied ? then : Continuation());
    if (fate != Fate::Applied && then)
        then({Error("the store is away", Error::Kind::Unavailable)});
}

QByteArrayList numbered(const QByteArray& prefix, int count, const QByteArray& suffix)
{
    QByteArrayList names;
    for (int index = 0; index < count; ++index)
        names.append(prefix + QByteArray::number(index) + suffix);
    return names;
}

Fleet::Fleet(const Policy& rules)
    : service_(std::make_unique<UnsteadyStore>([this] { return now(); }), {rules})
{
    QLoggingCategory::setFilterRules("regwatch=false");
    service_.open([](const std::optional<Error>&) {});
}

void Fleet::start(const QByteArrayList& names, Duration ttl, Duration interval)
{
    for (qsizetype index = 0; index < names.size(); ++index)
        devices_[names[index]] = {ttl, interval, time_ + interval * index / names.size()};
}

void Fleet::stop(const QByteArrayList& names)
{
    for (const QByteArray& name : names)
        devices_.erase(name);
}

void Fleet::write(const QByteArrayList& names, Duration ttl, bool sliding)
{
    Command command{Command::Kind::Write};
    for (const QByteArray& name : names)
        command.items.push_back({view(name), "21.5", {}, ttl, sliding});
    service_.apply(command, now());
}

void Fleet::apply(Command::Type kind, const QByteArrayList& names, Duration length)
{
    Command command{kind};
    for (const QByteArray& name : names)
        command.items.push_back({.name = view(name), .value = "1", .ttl = length, .length = length});
    service_.apply(command, now());
}

void Fleet::tick()
{
    for (auto& [name, device] : devices_) {
        if (device.next > time_)
            continue;
        write({name}, device.ttl);
        device.next += ((time_ - device.next) / device.interval + 1) * device.interval;
    }
    QByteArrayList due;
    registry().schedule().visitDue(time_, [&](Slot slot) {
        due.append(toBytes(registry().entries()[slot].name()));
        return true;
    });
    apply(Command::Kind::Reap, due);
    while (announcer_.step()) {
    }
    for (const Alert& alert : storage_.queue().recent()) {
        if (!alerts_.contains(alert))
            alerts_.append(alert);
    }
}

QStringList Fleet::run(Duration length)
{
    const qsizetype before = alerts_.size();
    tick();
    for (const Time end = time_ + length; time_ < end; tick())
        time_ = std::min(time_ + 500ms, end);
    QStringList texts;
    for (const Alert& alert : alerts_.mid(before))
        texts.append(alertLines(alert, {QLocale::c()}).join(" | "));
    return texts;
}

void Fleet::restart(Duration downtime)
{
    Registry restored =
        RegistryCodec::restore(RegistryCodec::header(registry()), RegistryCodec::alertState(registry()));
    std::string bytes;
    for (Slot slot = 0; slot < registry().entries().end(); ++slot) {
        if (registry().entries()[slot].isVacant())
            continue;
        RegistryCodec::appendRecord(registry(), slot, bytes);
        RegistryCodec::restoreRecord(restored, slot, std::exchange(bytes, {}));
    }
    time_ += downtime;
    service_.replace(std::move(restored));
    service_.apply({Command::Kind::Resume, {}, service_.options().policy, true}, now());
    announcer_.reset();
}

const Entry* Fleet::entry(const QByteArray& name) const
{
    const Slot slot = registry().entries().find(view(name));
    return slot == noSlot ? nullptr : &registry().entries()[slot];
}

} // namespace regwatch::test
