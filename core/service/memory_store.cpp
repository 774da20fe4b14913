#include "core/service/memory_store.h"

#include "core/service/service.h"

namespace regwatch {

Clock systemClock()
{
    return [start = Time(wallNow().time_since_epoch()), boot = BootClock::now()] {
        return Moment{start + (BootClock::now() - boot), wallNow()};
    };
}

void MemoryStore::open(Service& service, WhenReady ready)
{
    service_ = &service;
    service.apply({Command::Kind::Resume, {}, service.options().policy, true}, now());
    ready({});
}

void MemoryStore::submit(const Command& command, Continuation then)
{
    service_->apply(command, now(), then);
}

void MemoryStore::readEvents(Direction, EventId, Then<std::vector<EventChunk>> then)
{
    then(std::vector<EventChunk>());
}

} // namespace regwatch
