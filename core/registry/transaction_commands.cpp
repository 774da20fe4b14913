#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/registry/transaction.h"

namespace regwatch {

/// How long a request waits for a register that is not there.
constexpr Duration absentRequestLife = 10s;

/// `slot` is noSlot for a command that is not about registers.
bool Transaction::applyItem(Command::Kind kind, Slot slot, const Item& item)
{
    const bool active = slot != noSlot && entries_[slot].state == State::Active;
    switch (kind) {
    case Command::Kind::Resume:
    case Command::Kind::Reap:
        break;
    case Command::Kind::Write:
        write(slot, item);
        break;
    case Command::Kind::Read:
        if (active && entries_[slot].sliding)
            entries_[slot].deadline = now_.time + entries_[slot].ttl;
        return active;
    case Command::Kind::Withdraw:
        if (active) {
            record(EventType::Withdrawn, Cause::None, entries_[slot]);
            end(slot);
        }
        leaveMissingList(slot); // if it is too late to prevent the expiry, at least nobody need look for it
        return active;
    case Command::Kind::ReturnRequest:
        if (!active || !entries_.extras(slot).request.empty())
            return false;
        [[fallthrough]];
    case Command::Kind::RequestChange:
        request(slot, item);
        break;
    case Command::Kind::TakeRequest:
        if (entries_.extras(slot).request.empty())
            return false;
        outcome_.taken.push_back({std::string(item.name), entries_.extras(slot).request});
        dropRequest(slot);
        break;
    case Command::Kind::Announce:
        // An operator may have cleared the entry since the alert was written; nothing is left to follow up.
        entries_[slot].announced = active || entries_[slot].missing ? item.condition : Condition::Fine;
        break;
    case Command::Kind::Note:
        if (item.value.empty())
            changeAlertState().notes.erase(std::string(item.name));
        else
            changeAlertState().notes[std::string(item.name)] = item.value;
        break;
    }
    return true;
}

/// The action is known to apply. `slot` is noSlot for one that is on a branch.
bool Transaction::act(Action::Kind kind, Slot slot, const Item& item)
{
    switch (kind) {
    case Action::Kind::Set:
        set(slot, item);
        break;
    case Action::Kind::Request:
        record(EventType::Requested, Cause::None, item.name, item.value);
        request(slot, item);
        break;
    case Action::Kind::Hold:
        hold(slot, item);
        break;
    case Action::Kind::Release:
        release(slot, Cause::Operator);
        break;
    case Action::Kind::Expire:
        expire(slot, Cause::Operator);
        break;
    case Action::Kind::Remove: {
        const bool listed = entries_[slot].isListed();
        if (listed)
            record(EventType::Removed, Cause::Operator, entries_[slot]);
        end(slot);
        return listed;
    }
    case Action::Kind::Dismiss:
        record(EventType::Dismissed, Cause::None, entries_[slot]);
        leaveMissingList(slot);
        break;
    case Action::Kind::Mute:
        changeAlertState().mutes.add(item.name, now_.time + item.length);
        record(EventType::Muted, Cause::None, item.name).length = item.length;
        break;
    case Action::Kind::Unmute:
        if (!changeAlertState().mutes.remove(item.name))
            return false;
        record(EventType::Unmuted, Cause::Operator, item.name);
        break;
    }
    return true;
}

void Transaction::write(Slot slot, const Item& item)
{
    Entry& entry = entries_[slot];
    const bool sameProvider = entry.state == State::Active || entry.missing;
    if (!sameProvider)
        entry.intervals = {};
    else if (!entry.setByOperator && entry.updated >= registry_.upSince_)
        entry.intervals.add(now_.time - entry.updated);
    entry.setByOperator = false;
    entry.sliding = item.sliding;
    entry.ttl = item.ttl;
    storeContent(slot, item.value, item.metadata);
    entry.deadline = now_.time + entry.ttl;
}

void Transaction::set(Slot slot, const Item& item)
{
    Entry& entry = entries_[slot];
    const bool restart = item.ttl > 0s || entry.state != State::Active;
    if (!entry.isListed()) { // nothing of an earlier life carries over
        entries_.setMetadata(entry, {});
        entry.ttl = limits::defaultTtl;
        entry.sliding = false;
    }
    if (item.ttl > 0s)
        entry.ttl = item.ttl;
    entry.setByOperator = true;
    storeContent(slot, item.value, item.keepMetadata ? view(entries_.metadata(entry)) : item.metadata);
    if (restart)
        entry.deadline = now_.time + entry.ttl;
    record(EventType::Set, Cause::None, entry);
}

void Transaction::request(Slot slot, const Item& item)
{
    const bool active = entries_[slot].state == State::Active;
    entries_.changeExtras(slot, [&](Extras& extras) {
        extras.request = item.value;
        extras.requestLapses = active ? never : now_.time + absentRequestLife;
    });
    outcome_.requested.push_back(&item);
}

void Transaction::hold(Slot slot, const Item& item)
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
}

void Transaction::resume()
{
    registry_.revisions_.resume(now_.time);
    hasRevision_ = true;
    if (command_.afterDowntime)
        registry_.upSince_ = now_.time;
    if (std::exchange(registry_.policy_, command_.policy).grace == command_.policy.grace)
        return;
    registry_.schedule_ = {};
    for (Slot slot = 0; slot < entries_.end(); ++slot)
        registry_.schedule_.move(slot, never, registry_.dueTime(slot));
}

AlertState& Transaction::changeAlertState()
{
    AlertState& state = registry_.alertState_;
    if (!hasRevision_)
        state.mutes.dropEnded(now_.time);
    advanceRevision();
    state.touched = registry_.revisions_.current();
    state.changes += command_.is(Command::Kind::Note) ? 0 : 1;
    return state;
}

} // namespace regwatch
