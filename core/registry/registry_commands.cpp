#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/registry/registry.h"

namespace regwatch {
namespace {

/// How long a request waits for a register that is not there.
constexpr Duration absentRequestLife = 10s;

} // namespace

bool Registry::concerns(Command::Kind kind, Slot slot, Time now) const
{
    switch (kind) {
    case Command::Kind::Reap:
        return dueTime(slot) <= now;
    case Command::Kind::Read:
        return dueTime(slot) <= now || (entries_[slot].sliding && entries_[slot].state == State::Active);
    default:
        return true;
    }
}

bool Registry::applyItem(Command::Kind kind, Slot slot, const Item& item)
{
    Entry& entry = entries_[slot];
    const bool active = entry.state == State::Active;
    switch (kind) {
    case Command::Kind::Write:
        return write(slot, item);
    case Command::Kind::Read:
        if (active && entry.sliding)
            entry.deadline = now_.time + entry.ttl;
        return active;
    case Command::Kind::Withdraw:
        return withdraw(slot);
    case Command::Kind::Request:
        return request(slot, item);
    case Command::Kind::TakeRequest:
        return takeRequest(slot);
    case Command::Kind::ReturnRequest:
        return active && entries_.extras(slot).request.empty() && request(slot, item);
    case Command::Kind::Set:
        return set(slot, item);
    case Command::Kind::OperatorRequest:
        record(EventType::Requested, Cause::None, item.name, item.value);
        return request(slot, item);
    case Command::Kind::Hold:
        return active && hold(slot, item);
    case Command::Kind::Release:
        if (entries_.extras(slot).held.empty())
            return false;
        release(slot, Cause::Operator);
        return true;
    case Command::Kind::Expire:
        if (active)
            expire(slot, Cause::Operator);
        return active;
    case Command::Kind::Remove:
        return remove(slot);
    case Command::Kind::Dismiss:
        if (!entry.missing)
            return false;
        record(EventType::Dismissed, Cause::None, entry);
        leaveMissingList(slot);
        return true;
    case Command::Kind::Announce:
        // An operator may have cleared the entry since the alert was written; nothing is left to follow up.
        entry.announced = active || entry.missing ? item.condition : Condition::Fine;
        return true;
    default:
        return true;
    }
}

bool Registry::write(Slot slot, const Item& item)
{
    Entry& entry = entries_[slot];
    const bool sameProvider = entry.state == State::Active || entry.missing;
    if (!sameProvider)
        entry.intervals = {};
    else if (!entry.setByOperator && entry.updated >= upSince_)
        entry.intervals.add(now_.time - entry.updated);
    entry.setByOperator = false;
    entry.sliding = item.sliding;
    entry.ttl = item.length;
    storeContent(slot, item.value, item.metadata);
    entry.deadline = now_.time + entry.ttl;
    return true;
}

bool Registry::set(Slot slot, const Item& item)
{
    Entry& entry = entries_[slot];
    const bool restart = item.length > 0s || entry.state != State::Active;
    if (!entry.isListed()) { // nothing of an earlier life carries over
        entries_.setMetadata(entry, {});
        entry.ttl = limits::defaultTtl;
        entry.sliding = false;
    }
    if (item.length > 0s)
        entry.ttl = item.length;
    entry.setByOperator = true;
    storeContent(slot, item.value, item.keepMetadata ? view(entries_.metadata(entry)) : item.metadata);
    if (restart)
        entry.deadline = now_.time + entry.ttl;
    record(EventType::Set, Cause::None, entry);
    return true;
}

bool Registry::request(Slot slot, const Item& item)
{
    const bool active = entries_[slot].state == State::Active;
    entries_.changeExtras(slot, [&](Extras& extras) {
        extras.request = item.value;
        extras.requestLapses = active ? never : now_.time + absentRequestLife;
    });
    outcome_.requested.push_back(&item);
    return true;
}

bool Registry::takeRequest(Slot slot)
{
    const std::string& pending = entries_.extras(slot).request;
    if (pending.empty())
        return false;
    outcome_.taken.push_back({std::string(entries_[slot].name()), pending});
    dropRequest(slot);
    return true;
}

bool Registry::hold(Slot slot, const Item& item)
{
    const std::string before(entries_.shownValue(slot, now_.time));
    const std::string_view pinned = item.value.empty() ? before : item.value;
    entries_.changeExtras(slot, [&](Extras& extras) {
        extras.held = pinned;
        extras.holdEnds = now_.time + item.length;
    });
    if (pinned != before)
        markShown(entries_[slot]);
    record(EventType::Held, Cause::None, item.name, pinned).length = item.length;
    return true;
}

bool Registry::withdraw(Slot slot)
{
    Entry& entry = entries_[slot];
    if (entry.state != State::Active) {
        leaveMissingList(slot); // too late to prevent the expiry, but nobody need look for it
        return false;
    }
    record(EventType::Withdrawn, Cause::None, entry);
    end(slot);
    return true;
}

bool Registry::remove(Slot slot)
{
    const bool listed = entries_[slot].isListed();
    if (listed)
        record(EventType::Removed, Cause::Operator, entries_[slot]);
    end(slot);
    return listed;
}

void Registry::resume(const Command& command)
{
    revisions_.resume(now_.time);
    changedAny_ = true;
    if (command.afterDowntime)
        upSince_ = now_.time;
    const bool sameGrace = policy_.grace == command.policy.grace;
    policy_ = command.policy;
    if (sameGrace)
        return;
    schedule_ = {};
    for (Slot slot = 0; slot < entries_.end(); ++slot)
        schedule_.move(slot, never, dueTime(slot));
}

void Registry::changeAnnex(const Command& command)
{
    markChanged();
    annexTouched_ = revisions_.current();
    mutes_.dropEnded(now_.time);
    alertChanges_ += command.kind == Command::Kind::Note ? 0 : 1;
    for (const Item& item : command.items) {
        const std::string key(item.name);
        if (command.kind == Command::Kind::Mute) {
            mutes_.add(key, now_.time + item.length);
            record(EventType::Muted, Cause::None, key).length = item.length;
        } else if (command.kind == Command::Kind::Unmute) {
            if (!mutes_.ends().contains(key))
                continue;
            mutes_.remove(key);
            record(EventType::Unmuted, Cause::Operator, key);
        } else if (item.value.empty()) {
            notes_.erase(key);
        } else {
            notes_[key] = item.value;
        }
        ++outcome_.count;
    }
}

} // namespace regwatch
