#include "core/registry/registry.h"

#include "core/base/text.h"
#include "core/registry/transaction.h"

namespace regwatch {

double Registry::Counts::averageTtlSeconds() const
{
    return active == 0 ? 0 : (double(ttlSeconds) + toSeconds(ttlFractions)) / double(active);
}

Outcome Registry::apply(const Command& command, Moment now)
{
    time_ = now.time = std::max(now.time, time_);
    return Transaction(*this, command, now).run();
}

void Registry::index(Slot slot, int sign)
{
    const Entry& entry = entries_[slot];
    const auto include = [sign](auto& set, const auto& member) {
        [[maybe_unused]] const bool changed = sign > 0 ? set.insert(member).second : set.erase(member) == 1;
        Q_ASSERT(changed);
    };
    if (entry.state == State::Active) {
        counts_.active += sign;
        counts_.ttlSeconds += sign * (entry.ttl / 1s);
        counts_.ttlFractions += sign * (entry.ttl % 1s);
    } else if (entry.state == State::Expired) {
        counts_.inGrace += sign;
    } else if (entry.missing) {
        include(longMissing_, std::pair(entry.deadline, slot));
        longMissingBytes_ += sign * entries_.bytesOf(slot);
    }
    counts_.missing += entry.missing ? sign : 0;
    counts_.flapping += entry.flapping ? sign : 0;
    counts_.unannounced += entry.condition() != entry.announced ? sign : 0;
    if (!entries_.extras(slot).request.empty())
        include(pendingRequests_, slot);
}

Time Registry::dueTime(Slot slot) const
{
    const Entry& entry = entries_[slot];
    const Extras& extras = entries_.extras(slot);
    const Time due = std::min({extras.requestLapses, extras.holdEnds, extras.settles});
    if (entry.state == State::Removed)
        return due;
    return std::min(due, entry.state == State::Active ? entry.deadline : entry.deadline + policy_.grace);
}

bool Registry::concerns(const Command& command, Slot slot, Time now) const
{
    if (command.is(Command::Kind::Read) && entries_[slot].sliding && entries_[slot].state == State::Active)
        return true;
    return !(command.is(Command::Kind::Read) || command.is(Command::Kind::Reap)) || dueTime(slot) <= now;
}

bool Registry::changedSince(std::span<const std::string> names, Revision revision) const
{
    if (!revisions_.knows(revision))
        return true;
    if (lastShown_ <= revision)
        return false;
    return names.empty() || std::ranges::any_of(names, [&](const std::string& name) {
               const Slot slot = entries_.find(name);
               return (slot == noSlot ? vacantShown_[vacantBucket(name)] : entries_[slot].shown) > revision;
           });
}

size_t Registry::vacantBucket(std::string_view name) const
{
    return hashText(name) % vacantShown_.size();
}

} // namespace regwatch
