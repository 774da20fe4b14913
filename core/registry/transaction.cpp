#include "core/registry/transaction.h"

#include "core/base/text.h"
#include "core/registry/admission.h"

#include <QVarLengthArray>

#include <ranges>

namespace regwatch {

Transaction::Transaction(Registry& registry, const Command& command, Moment now)
    : registry_(registry), entries_(registry.entries_), command_(command), now_(now)
{
}

Outcome Transaction::run() &&
{
    const Time previousCommand = std::exchange(registry_.time_, now_.time);
    if (command_.afterDowntime && previousCommand != Time())
        registry_.blindSpots_.add({previousCommand, now_.time, Trouble::Stopped});
    else if (isBlind(command_.trouble))
        registry_.blindSpots_.add({std::min(command_.since, now_.time), now_.time, command_.trouble});
    if (command_.is(Command::Kind::Resume))
        resume();
    endMutes();
    outcome_.refusal = refusalOf(registry_, command_);
    if (outcome_.refusal) {
        outcome_.refusedItems = command_.items;
        return std::move(outcome_);
    }

    const size_t bytesBefore = registry_.storedBytes();
    const auto* action = std::get_if<Action::Kind>(&command_.type);
    if (command_.batch != 0) {
        advanceBatch();
    } else if (command_.is(Command::Kind::ReportBlindSpot)) {
        for (const Item& item : command_.items)
            registry_.addBranchBlindSpot({std::min(command_.since, now_.time), now_.time + item.length,
                                          command_.trouble, std::string(item.name)});
    } else if (command_.is(Command::Kind::Configure)) {
        registry_.putDocument(Registry::configurationKey, command_.items.at(0).value);
        registry_.putDocument(Registry::secretConfigurationKey, command_.items.at(1).value);
    } else if (command_.is(Command::Kind::PutDocument) ||
               (action &&
                (specOf(*action).has(ActionSpec::OnBranch) || specOf(*action).has(ActionSpec::OnIncident)))) {
        for (const Item& item : command_.items) {
            item_ = &item;
            outcome_.count +=
                action ? act(*action, noSlot, item) : applyItem(Command::Kind::PutDocument, noSlot, item);
        }
    } else if (!command_.is(Command::Kind::ReportTrouble)) {
        applyToEntries();
        overtakeBatches();
    }
    item_ = nullptr;
    boundMissingList();
    makeRoom(bytesBefore);
    return std::move(outcome_);
}

/// Every change to an entry goes through here, which takes it out of the indexes and puts it back as it then
/// is.
template <typename Change>
void Transaction::edit(Slot slot, Change change)
{
    Entry& entry = entries_[slot];
    Q_ASSERT(editing_ == noSlot && !entry.isVacant() && !entry.isDocument());
    editing_ = slot;
    advanceRevision();
    const Time dueBefore = registry_.dueTime(slot);
    const auto health = [&entry] {
        return std::tuple(bool(entry.missing), bool(entry.flapping), bool(entry.expected));
    };
    const auto healthBefore = health();
    const bool wasWatched = entry.isWatched();
    const bool wasListed = entry.isListed();
    const bool hadAvailability = entry.hasAvailability();
    registry_.index(slot, -1);

    if (change(dueBefore); !entry.isListed()) {
        releaseIfUnlisted(slot);
        entries_.setValue(entry, {});
        entries_.setMetadata(entry, {});
        noteRefusal(slot, {});
        dropFindings(slot);
        noteDevice(slot, {}, {});
        if (wasListed)
            registry_.noteDeparture(slot);
    }

    registry_.index(slot, +1);
    if (entry.isWatched() != wasWatched)
        registry_.countInBranches(entry.name(), wasWatched ? -1 : +1);
    if (health() != healthBefore)
        outcome_.healthChanged.emplace_back(slot, entry.incident);
    if (entry.missing != std::get<0>(healthBefore) || (hadAvailability && !entry.hasAvailability()))
        outcome_.watchChanged.push_back(slot);
    registry_.schedule_.move(slot, dueBefore, registry_.dueTime(slot));
    if (!entry.isListed() && entries_.extras(slot).isEmpty()) {
        registry_.noteVacancy(entry);
        entries_.erase(slot);
    }
    entries_.touch(slot, registry_.revisions_.current());
    editing_ = noSlot;
}

void Transaction::applyToEntries()
{
    // Finding all slots first shows which items a later one overrides, and lets the cache misses overlap.
    QVarLengthArray<Slot, 128> found;
    const bool mayAdd = command_.mayAddEntries();
    for (const Item& item : command_.items) {
        Slot slot = entries_.find(item.name);
        if (slot == noSlot && mayAdd) {
            slot = entries_.add(item.name, command_.writesContent() ? item.value : std::string_view());
            entries_[slot].shown = registry_.vacantShown_[registry_.vacantBucket(item.name)];
        }
        found.append(slot);
    }
    for (Slot& slot : found | std::views::reverse) {
        if (slot != noSlot && entries_[slot].claimed)
            slot = noSlot;
        else if (slot != noSlot)
            entries_[slot].claimed = true;
    }
    if (command_.is(Command::Kind::Write)) {
        outcome_.changed.reserve(command_.items.size());
        outcome_.written.reserve(command_.items.size());
        outcome_.heard.reserve(registry_.configuration_.rules.isEmpty() ? 0 : command_.items.size());
    }
    const auto* action = std::get_if<Action::Kind>(&command_.type);
    for (uint32_t index = 0; index < found.size(); ++index) {
        const Slot slot = found[index];
        if (slot == noSlot)
            continue;
        entries_[slot].claimed = false;
        if (!registry_.concerns(command_, slot, now_.time))
            continue;
        if (command_.isAdmitted && !entries_[slot].neverHeard && entries_[slot].updated > command_.since)
            continue; // its device has written since this batch was committed
        item_ = &command_.items[index];
        edit(slot, [&](Time due) {
            if (due <= now_.time)
                applyDue(slot);
            if (!action)
                outcome_.count += applyItem(std::get<Command::Kind>(command_.type), slot, *item_);
            else if (specOf(*action).appliesToNamed(entries_.standing(slot, now_.time)))
                outcome_.count += act(*action, slot, *item_);
        });
    }
}

/// Missing registers must not crowd out live ones, so the list also gets only a share of the memory limit.
///
/// After a blind spot a whole fleet is missing for a while. That must not push out the few that really are,
/// so the count may exceed its limit until all have had time to return. It then shrinks a slice at a time.
void Transaction::boundMissingList()
{
    constexpr Duration timeToReturn = 20min;
    const auto& list = registry_.longMissing_;
    const Policy& policy = registry_.policy_;
    const Time upSince = list.size() > policy.maxMissing ? registry_.lastBlindSpotEnd() : Time();
    const auto isTooLong = [&](size_t dropped) {
        return list.size() > policy.maxMissing && dropped < command_.items.size() + 2048 &&
               (entries_[std::get<Slot>(*list.begin())].updated >= upSince ||
                now_.time >= upSince + timeToReturn);
    };
    for (size_t dropped = 0; isTooLong(dropped) || registry_.longMissingBytes_ > policy.maxBytes / 4;
         ++dropped) {
        const Slot slot = std::get<Slot>(*list.begin());
        edit(slot, [&](Time) { leaveMissingList(slot); });
    }
}

/// Forgets expired registers until what the command has added fits the memory limit.
void Transaction::makeRoom(size_t bytesBefore)
{
    const auto& inGrace = registry_.inGrace_;
    const auto& longMissing = registry_.longMissing_;
    while (registry_.storedBytes() > std::max<uint64_t>(registry_.policy_.maxBytes, bytesBefore) &&
           !(inGrace.empty() && longMissing.empty())) {
        const bool isInGrace =
            longMissing.empty() || (!inGrace.empty() && *inGrace.begin() < *longMissing.begin());
        const Slot slot = std::get<Slot>(*(isInGrace ? inGrace : longMissing).begin());
        edit(slot, [&](Time) {
            if (isInGrace)
                record(EventType::Removed, Cause::Memory, entries_[slot]);
            entries_[slot].state = State::Removed;
            leaveMissingList(slot);
            settle(slot);
        });
        ++outcome_.gaveWay;
    }
}

/// A command that changes anything makes one revision.
void Transaction::advanceRevision()
{
    if (!std::exchange(hasRevision_, true))
        registry_.revisions_.advance();
}

/// Notes a change that consumers can see.
void Transaction::markShown(Entry& entry)
{
    Q_ASSERT(&entry == &entries_[editing_]);
    const Revision revision = registry_.revisions_.current();
    if (entry.shown != revision)
        outcome_.changed.push_back(item_);
    registry_.lastShown_ = entry.shown = revision;
}

Event& Transaction::record(EventType type, Cause cause, std::string_view name, std::string_view value)
{
    Event& event = outcome_.events.emplace_back(
        Event{registry_.revisions_.newEvent(), type, cause, now_.wall, toBytes(name), toBytes(value)});
    if (item_ && cause != Cause::Ttl && cause != Cause::Timeout) { // those happen whoever comes by
        event.by = toBytes(command_.by);
        event.note = toBytes(command_.note);
    }
    return event;
}

Event& Transaction::record(EventType type, Cause cause, const Entry& entry)
{
    Event& event = record(type, cause, entry.name(), entry.value());
    event.metadata = entries_.metadata(entry);
    return event;
}

} // namespace regwatch
