#include "tests/incidents/fleet.h"

#include "core/registry/codec.h"
#include "core/text/alert_text.h"

namespace regwatch::test {

void UnsteadyStore::submit(const Command& command, Continuation then)
{
    if (!refuses(command) && !(full && command.mayAddEntries()))
        MemoryStore::submit(command, then);
    else if (then)
        then({Error("the store is away", Error::Kind::Unavailable)});
}

QByteArrayList numbered(const QByteArray& prefix, int count, const QByteArray& suffix)
{
    QByteArrayList names;
    for (int index = 0; index < count; ++index)
        names.append(prefix + QByteArray::number(index) + suffix);
    return names;
}

Registry reloaded(const Registry& registry)
{
    Registry copy = RegistryCodec::restore(RegistryCodec::header(registry));
    for (Slot slot = 0; slot < registry.entries().end(); ++slot) {
        if (std::string record; !registry.entries()[slot].isVacant()) {
            RegistryCodec::appendRecord(registry, slot, record);
            RegistryCodec::restoreRecord(copy, slot, record);
        }
    }
    return copy;
}

Fleet::Fleet(const Policy& policy)
    : service_(std::make_unique<UnsteadyStore>([this] { return now(); }), {policy})
{
    QLoggingCategory::setFilterRules("regwatch=false");
    service_.open([](const std::optional<Error>&) {});
    timer_.emplace(service_);
    QObject::connect(&service_, &Service::alerted, [this] {
        const auto& messages = service_.incidents().outbox().recent();
        if (!messages.empty() && messages.back().number > uint64_t(alerts_.size()))
            alerts_.append(messages.back().alert);
    });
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
    service_.submit(command);
}

void Fleet::send(const QByteArray& name, const QByteArray& value, Duration ttl, bool failed)
{
    service_.submit(
        {Command::Kind::Write, {{.name = view(name), .value = view(value), .ttl = ttl, .failed = failed}}});
}

void Fleet::configure(Configuration configuration)
{
    configuration.version = registry().configuration().version + 1;
    const std::string stored = toStored(configuration);
    service_.submit({Command::Kind::Configure, {{.value = stored}, {.value = stored}}});
}

QByteArrayList Fleet::namesBreaking(const QByteArray& rule)
{
    QByteArrayList names;
    for (const Incident& incident : incidents())
        names += incident.rule == rule ? incident.names : QByteArrayList();
    return names;
}

qint64 Fleet::apply(Command::Type type, const QByteArrayList& names, Duration length, std::string_view note)
{
    Command command{.type = type, .by = "ada", .note = note};
    for (const QByteArray& name : names)
        command.items.push_back({.name = view(name), .value = "1", .ttl = length, .length = length});
    qint64 count = 0;
    service_.submit(command, [&count](const Outcome& outcome) { count = outcome.count; });
    return count;
}

void Fleet::tick()
{
    for (auto& [name, device] : devices_) {
        if (device.next <= time_)
            write({name}, device.ttl);
        device.skipTo(time_);
    }
    if (registry().nextDue() <= time_) {
        QByteArrayList due;
        registry().schedule().visitDue(time_, [&](Slot slot) {
            due.append(toBytes(registry().entries()[slot].name()));
            return true;
        });
        apply(Command::Kind::Reap, due);
    }
    while (timer_->step()) {
    }
}

QStringList Fleet::run(Duration length)
{
    const qsizetype before = alerts_.size();
    tick();
    for (const Time end = time_ + length; time_ < end; tick())
        time_ = std::min(time_ + step, end);
    QStringList texts;
    for (const Alert& alert : alerts_.mid(before))
        texts.append(alertLines(alert, {QLocale::c()}).join(" | "));
    return texts;
}

void Fleet::stall(Duration length)
{
    time_ += length;
    for (auto& [name, device] : devices_)
        device.skipTo(time_);
}

void Fleet::restart(Duration downtime)
{
    Registry saved = reloaded(registry());
    store().refuses = [](const Command&) { return true; }; // a crash has no last words
    timer_.reset();
    store().refuses = [](const Command&) { return false; };
    stall(downtime);
    service_.replace(std::move(saved));
    service_.apply({Command::Kind::Resume, {}, service_.options().policy, true}, now());
    timer_.emplace(service_);
}

const Entry* Fleet::entry(const QByteArray& name) const
{
    const Slot slot = registry().entries().find(view(name));
    return slot == noSlot ? nullptr : &registry().entries()[slot];
}

} // namespace regwatch::test
