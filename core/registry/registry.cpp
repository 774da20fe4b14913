#include "core/registry/registry.h"

#include "core/base/text.h"

#include <algorithm>

namespace regwatch {

double Registry::Tally::averageTtlSeconds() const
{
    return active == 0 ? 0 : (double(ttlSeconds) + toSeconds(ttlFractions)) / double(active);
}

Outcome Registry::apply(const Command& command, Moment now)
{
    now_ = {std::max(now.time, now_.time), now.wall};
    changedAny_ = false;
    outcome_ = {refusalOf(command)};
    if (outcome_.refusal)
        return std::move(outcome_);

    switch (command.kind) {
    case Command::Kind::Resume:
        resume(command);
        break;
    case Command::Kind::Mute:
    case Command::Kind::Unmute:
    case Command::Kind::Note:
        changeAnnex(command);
        break;
    default:
        applyToEntries(command);
    }
    boundMissingList(command.items.size());
    return std::move(outcome_);
}

void Registry::applyToEntries(const Command& command)
{
    // Finding all slots first shows which items a later one overrides, and lets the cache misses overlap.
    itemSlots_.clear();
    for (const Item& item : command.items) {
        Slot slot = entries_.find(item.name);
        if (slot == noSlot && command.mayAddEntries()) {
            slot = entries_.add(item.name, command.writesContent() ? item.value : std::string_view());
            entries_[slot].shown = lastShownOfVacant(item.name);
        }
        if (slot != noSlot)
            entries_[slot].lastItem = uint32_t(itemSlots_.size());
        itemSlots_.push_back(slot);
    }
    if (command.kind == Command::Kind::Write) {
        outcome_.changed.reserve(command.items.size());
        outcome_.written.reserve(command.items.size());
    }

    for (uint32_t index = 0; index < itemSlots_.size(); ++index) {
        const Slot slot = itemSlots_[index];
        if (slot == noSlot || entries_[slot].lastItem != index || !concerns(command.kind, slot, now_.time))
            continue;
        item_ = &command.items[index];
        beginEdit(slot);
        if (dueBeforeEdit_ <= now_.time)
            applyDue(slot);
        outcome_.count += applyItem(command.kind, slot, *item_) ? 1 : 0;
        endEdit(slot);
    }
}

void Registry::beginEdit(Slot slot)
{
    markChanged();
    dueBeforeEdit_ = dueTime(slot);
    conditionBeforeEdit_ = entries_[slot].condition();
    count(slot, -1);
}

void Registry::endEdit(Slot slot)
{
    Entry& entry = entries_[slot];
    if (!entry.isListed()) {
        releaseIfUnlisted(slot);
        entries_.setValue(entry, {});
        entries_.setMetadata(entry, {});
    }
    count(slot, +1);
    if (entry.condition() != conditionBeforeEdit_ && !mutes_.covers(entry.name(), now_.time))
        ++alertChanges_;
    schedule_.move(slot, dueBeforeEdit_, dueTime(slot));
    if (!entry.isListed() && entries_.extras(slot).isEmpty()) {
        Revision& lastShown = lastShownOfVacant(entry.name());
        lastShown = std::max(lastShown, entry.shown);
        entries_.erase(slot);
    }
    entries_.touch(slot, revisions_.current());
}

/// Adds an entry to the tally and the sets derived from the entries, or takes it out again.
void Registry::count(Slot slot, int sign)
{
    const Entry& entry = entries_[slot];
    const auto include = [sign](auto& set, const auto& member) {
        if (sign > 0)
            set.insert(member);
        else
            set.erase(member);
    };
    if (entry.state == State::Active) {
        tally_.active += sign;
        tally_.ttlSeconds += sign * (entry.ttl / 1s);
        tally_.ttlFractions += sign * (entry.ttl % 1s);
    } else if (entry.state == State::Expired) {
        tally_.inGrace += sign;
    } else if (entry.missing) {
        include(longMissing_, std::pair(entry.deadline, slot));
        longMissingBytes_ += sign * entries_.bytesOf(slot);
    }
    tally_.missing += entry.missing ? sign : 0;
    tally_.flapping += entry.flapping ? sign : 0;
    tally_.unannounced += entry.condition() != entry.announced ? sign : 0;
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

void Registry::markChanged()
{
    if (!std::exchange(changedAny_, true))
        revisions_.advance();
}

void Registry::markShown(Entry& entry)
{
    if (entry.shown != revisions_.current())
        outcome_.changed.push_back(item_);
    lastShown_ = entry.shown = revisions_.current();
}

bool Registry::changedSince(std::span<const std::string> names, Revision revision) const
{
    if (!revisions_.knows(revision))
        return true;
    if (lastShown_ <= revision)
        return false;
    return names.empty() || std::ranges::any_of(names, [&](const std::string& name) {
               const Slot slot = entries_.find(name);
               return (slot == noSlot ? vacantShown_[hashText(name) % vacantShown_.size()]
                                      : entries_[slot].shown) > revision;
           });
}

Revision& Registry::lastShownOfVacant(std::string_view name)
{
    return vacantShown_[hashText(name) % vacantShown_.size()];
}

Event& Registry::record(EventType type, Cause cause, std::string_view name, std::string_view value)
{
    return outcome_.events.emplace_back(
        Event{revisions_.newEvent(), type, cause, now_.wall, toBytes(name), toBytes(value)});
}

Event& Registry::record(EventType type, Cause cause, const Entry& entry)
{
    Event& event = record(type, cause, entry.name(), entry.value());
    event.metadata = entries_.metadata(entry);
    return event;
}

/// The dead must not crowd out the living, so the list also gets only a share of the memory limit.
///
/// After downtime a whole fleet is missing for a while. That must not push out the few that really are, so
/// the count may exceed its limit until all have had time to return. It then shrinks a slice at a time.
void Registry::boundMissingList(size_t itemCount)
{
    constexpr Duration timeToReturn = 20min;
    const auto isTooLong = [&](size_t dropped) {
        return longMissing_.size() > policy_.maxMissing && dropped < itemCount + 2048 &&
               (entries_[longMissing_.begin()->second].updated >= upSince_ ||
                now_.time >= upSince_ + timeToReturn);
    };
    for (size_t dropped = 0; isTooLong(dropped) || longMissingBytes_ > policy_.maxBytes / 4; ++dropped) {
        const Slot slot = longMissing_.begin()->second;
        beginEdit(slot);
        leaveMissingList(slot);
        endEdit(slot);
    }
}

} // namespace regwatch
