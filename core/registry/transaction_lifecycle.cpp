#include "core/base/text.h"
#include "core/registry/transaction.h"

namespace regwatch {
namespace {

/// A register flaps from its third expiry in a row on.
constexpr int returnsBeforeFlapping = 2;

} // namespace

/// Goes in the order of the due times, so that the result does not depend on how late the sweep is.
void Transaction::applyDue(Slot slot)
{
    Entry& entry = entries_[slot];
    for (Time due = registry_.dueTime(slot); due <= now_.time; due = registry_.dueTime(slot)) {
        const size_t earlierEvents = outcome_.events.size();
        const Extras& extras = entries_.extras(slot);
        if (due == extras.requestLapses) {
            dropRequest(slot);
        } else if (due == extras.holdEnds) {
            release(slot, Cause::Timeout);
        } else if (due == extras.settles) {
            settle(slot);
        } else if (entry.state == State::Active) {
            expire(slot, Cause::Ttl);
        } else {
            record(EventType::Removed, Cause::Timeout, entry);
            entry.state = State::Removed;
        }
        releaseIfUnlisted(slot);
        for (Event& event : std::span(outcome_.events).subspan(earlierEvents))
            event.time -= now_.time - due; // when it happened, not when it was noticed
    }
}

/// Creates the register if it is not active. Equal content is a refresh, and wakes nobody. `silence` is
/// what this write ends.
void Transaction::storeContent(Slot slot, std::string_view value, std::string_view metadata, Duration silence)
{
    Entry& entry = entries_[slot];
    const bool newValue = value != entry.value();
    const bool newMetadata = metadata != view(entries_.metadata(entry));
    const bool newLife = entry.state != State::Active;
    if (newValue)
        entries_.setValue(entry, value);
    if (newMetadata)
        entries_.setMetadata(entry, metadata);
    if (newLife)
        create(slot, silence);
    if (newLife || newValue || newMetadata)
        outcome_.written.push_back(item_);
    if (newLife || newMetadata || (newValue && entries_.extras(slot).held.empty()))
        markShown(entry);
}

/// Learns from a provider's write how regular it is. Only such a write is a return.
void Transaction::noteWrite(Slot slot)
{
    Entry& entry = entries_[slot];
    const Time written = command_.isAdmitted ? command_.since : now_.time;
    const Duration gap = written - entry.updated;
    const bool blind = registry_.blindSpotBetween(entry.name(), entry.updated, written) != nullptr;
    const bool sameProvider = (entry.state == State::Active || entry.missing) && !entry.neverHeard;
    // A device that is too slow for its TTL has intervals beyond it. One with a quicker rhythm has had an
    // outage.
    const bool isOutage =
        entry.missing && entry.updated > entry.created && gap > 2 * entry.intervals.longest();
    if (!sameProvider)
        entry.intervals = {};
    else if (!blind && !isOutage)
        entry.intervals.add(gap);

    noteReturn(slot);
    endExpectation(slot);
    entry.refreshed = sameProvider;
    entry.neverHeard = false;
    entry.updated = written;
}

/// Takes a register off the missing list, and counts that toward flapping.
void Transaction::noteReturn(Slot slot)
{
    Entry& entry = entries_[slot];
    if (!entry.missing)
        return;
    const Time since = entries_.silentSince(slot);
    const Time excusedUntil = registry_.excusedUntil(slot);
    const bool excused = now_.time <= excusedUntil;
    if (entry.hasAvailability())
        outcome_.returns.push_back({slot, entry.created, since, excusedUntil});
    entries_.changeExtras(slot, [&](Extras& extras) {
        extras.missedDeadline = never;
        if (excused || entry.neverHeard || now_.time >= since + registry_.flapWindow(entry))
            return;
        extras.returns = uint8_t(std::min(extras.returns + 1, returnsBeforeFlapping));
        extras.settles = now_.time + registry_.flapWindow(entry);
        extras.longestAway = std::max(extras.longestAway, now_.time - since);
    });
    entry.missing = false;
}

void Transaction::noteDevice(Slot slot, std::string_view device, Time knownAlive)
{
    Entry& entry = entries_[slot];
    entry.refreshed = entry.refreshed || !device.empty(); // a device's register is no throw-away name
    if (const Extras& old = entries_.extras(slot); view(old.device) == device && old.knownAlive == knownAlive)
        return;
    entries_.changeExtras(slot, [&](Extras& extras) {
        extras.device = toBytes(device);
        extras.knownAlive = knownAlive;
    });
}

/// How long the device of a missing register has not been heard; zero for any other.
Duration Transaction::silenceOf(Slot slot, Time until) const
{
    return entries_[slot].missing ? std::max<Duration>(until - entries_.lastHeard(slot), 1ms) : 0s;
}

void Transaction::create(Slot slot, Duration silence)
{
    Entry& entry = entries_[slot];
    entry.state = State::Active;
    entry.cause = Cause::None;
    entry.created = now_.time;
    record(EventType::Created, Cause::None, entry).length = silence;
}

void Transaction::expire(Slot slot, Cause cause)
{
    Entry& entry = entries_[slot];
    const bool isOfDevice = cause == Cause::Ttl || cause == Cause::Offline;
    const bool fallsSilent = isOfDevice && !entry.sliding && !entry.missing && !entry.expected;

    entry.state = State::Expired;
    entry.cause = cause;
    entry.deadline = std::min(entry.deadline, now_.time);
    const BlindSpot* spot =
        isOfDevice ? registry_.blindSpotBetween(entry.name(), entries_.lastHeard(slot), entry.deadline)
                   : nullptr;
    entry.missing = entry.missing || fallsSilent;
    dropRequest(slot);
    markShown(entry);
    Event& event = record(EventType::Expired, cause, entry);
    event.blind = spot != nullptr;
    event.length = isOfDevice ? silenceOf(slot, entry.deadline) : 0s;

    // A lost write shows up to about as long after a blind spot as that lasted.
    if (fallsSilent && spot && spot->branch.empty() && entry.deadline - spot->to <= spot->to - spot->from)
        ++outcome_.lostToBlindSpot;
    if (!entry.missing) { // it ends normally
        settle(slot);
    } else if (const int returns = entries_.extras(slot).returns; fallsSilent && returns > 0) {
        entry.flapping = entry.flapping || (!spot && returns >= returnsBeforeFlapping);
        entries_.changeExtras(
            slot, [&](Extras& extras) { extras.settles = entry.deadline + registry_.flapWindow(entry); });
    }
}

/// Ends a register without a grace period or an alert.
void Transaction::end(Slot slot)
{
    Entry& entry = entries_[slot];
    if (entry.state == State::Active)
        markShown(entry);
    entry.state = State::Removed;
    leaveMissingList(slot);
    dropRequest(slot);
    settle(slot);
}

void Transaction::endExpectation(Slot slot)
{
    if (!entries_[slot].expected)
        return;
    entries_[slot].expected = false;
    entries_.changeExtras(slot, [](Extras& extras) { extras.expectedBy = never; });
}

void Transaction::dropFindings(Slot slot)
{
    for (const Finding& finding : entries_.extras(slot).findings) {
        if (finding.incident != 0)
            outcome_.findingsLost.emplace_back(slot, finding.incident);
    }
    entries_.changeExtras(slot, [](Extras& extras) { extras.findings.clear(); });
}

void Transaction::leaveMissingList(Slot slot)
{
    Entry& entry = entries_[slot];
    endExpectation(slot);
    if (!entry.missing)
        return;
    entry.missing = false;
    entries_.changeExtras(slot, [](Extras& extras) { extras.missedDeadline = never; });
    settle(slot);
}

void Transaction::release(Slot slot, Cause cause)
{
    Entry& entry = entries_[slot];
    if (entry.state == State::Active && entries_.extras(slot).held != entry.value())
        markShown(entry);
    entries_.changeExtras(slot, [](Extras& extras) {
        extras.held.clear();
        extras.holdEnds = never;
    });
    record(EventType::Released, cause, entry);
}

/// A hold that no operator can see must not lie in wait for the name's next life.
void Transaction::releaseIfUnlisted(Slot slot)
{
    if (!entries_[slot].isListed() && !entries_.extras(slot).held.empty())
        release(slot, Cause::None);
}

void Transaction::dropRequest(Slot slot)
{
    entries_.changeExtras(slot, [](Extras& extras) {
        extras.request.clear();
        extras.requestLapses = never;
    });
}

/// An empty reason erases the note.
void Transaction::noteRefusal(Slot slot, const QByteArray& reason)
{
    if (reason.isEmpty() && entries_.extras(slot).refusal.isEmpty())
        return;
    entries_.changeExtras(slot, [&](Extras& extras) {
        extras.refusal = reason;
        extras.refused = reason.isEmpty() ? Time() : now_.time;
    });
}

void Transaction::settle(Slot slot)
{
    entries_[slot].flapping = false;
    entries_.changeExtras(slot, [](Extras& extras) {
        extras.returns = 0;
        extras.longestAway = {};
        extras.settles = never;
    });
}

} // namespace regwatch
