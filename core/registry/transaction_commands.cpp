#include "core/base/bytes.h"
#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/registry/transaction.h"

namespace regwatch {

namespace {

/// How long a request waits for a register that is not there.
constexpr Duration absentRequestLife = 10s;

} // namespace

/// `slot` is noSlot for a command that is not about registers.
bool Transaction::applyItem(Command::Kind kind, Slot slot, const Item& item)
{
    const bool active = slot != noSlot && entries_[slot].state == State::Active;
    switch (kind) {
    case Command::Kind::Resume:
    case Command::Kind::Reap:
    case Command::Kind::ReportTrouble:
    case Command::Kind::Review:
    case Command::Kind::Notify:
    case Command::Kind::StagePart:
    case Command::Kind::CommitBatch:
    case Command::Kind::ContinueBatch:
    case Command::Kind::DropBatch:
    case Command::Kind::Configure:
    case Command::Kind::ReportBlindSpot:
    case Command::Kind::Count:
        break;
    case Command::Kind::NoteRefusal:
        if (refusal_.isEmpty())
            refusal_ = toBytes(command_.note);
        noteRefusal(slot, refusal_);
        break;
    case Command::Kind::Write:
        write(slot, item);
        break;
    case Command::Kind::Renew:
        return renew(slot, item);
    case Command::Kind::ReportGone:
        if (active) {
            noteDevice(slot, item.device, std::min(command_.since, now_.time));
            expire(slot, Cause::Offline);
        }
        return active;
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
    case Command::Kind::PutDocument:
        registry_.putDocument(item.name, item.value);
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
        putMute(item.name, now_.time + item.length);
        record(EventType::Muted, Cause::None, item.name).length = item.length;
        break;
    case Action::Kind::Unmute:
        if (!registry_.mutes_.ends().contains(item.name))
            return false;
        putMute(item.name, {});
        record(EventType::Unmuted, Cause::Operator, item.name);
        break;
    case Action::Kind::Expect:
        return expect(slot, item);
    case Action::Kind::Acknowledge: // see IncidentTracker
        return false;
    }
    return true;
}

void Transaction::write(Slot slot, const Item& item)
{
    constexpr Duration dailyJobTtl = 25h; // with room for the day on which the clocks go back
    Entry& entry = entries_[slot];
    const Time previous = entry.state == State::Active ? entry.updated : now_.time;
    const Duration keptTtl = entry.state != State::Removed || entry.missing ? entry.ttl : dailyJobTtl;
    const Duration silence = silenceOf(slot, now_.time);
    noteWrite(slot);
    if (!item.hasOperatorsValue &&
        (item.failed || entry.hasExtras || !registry_.configuration_.rules.isEmpty()))
        outcome_.heard.push_back({slot, item.failed,
                                  entry.refreshed && !entry.hasOperatorsValue && item.value == entry.value(),
                                  previous});
    entry.hasOperatorsValue = item.hasOperatorsValue;
    noteRefusal(slot, {});
    noteDevice(slot, item.device, {});
    entry.sliding = item.sliding;
    entry.ttl = item.ttl > 0s ? item.ttl : keptTtl;
    storeContent(slot, item.value, item.keepMetadata ? view(entries_.metadata(entry)) : item.metadata,
                 silence);
    entry.deadline = now_.time + entry.ttl;
}

bool Transaction::renew(Slot slot, const Item& item)
{
    Entry& entry = entries_[slot];
    if (!entry.isListed())
        return false;
    const bool restarts =
        item.ttl > 0s && !entry.neverHeard && (entry.state == State::Active || entry.missing);
    const std::string value(item.value.empty() ? entry.value() : item.value);
    const QByteArray metadata = item.metadata.empty() ? entries_.metadata(entry) : toBytes(item.metadata);
    if (!restarts && entry.state != State::Active) {
        entries_.setValue(entry, value);
        entries_.setMetadata(entry, view(metadata));
        return true;
    }
    if (value != entry.value())
        outcome_.heard.push_back({.slot = slot, .previous = now_.time});
    const Duration silence = silenceOf(slot, now_.time);
    if (restarts) {
        noteReturn(slot);
        noteDevice(slot, item.device, now_.time);
        entry.ttl = item.ttl;
        entry.deadline = now_.time + entry.ttl;
    }
    storeContent(slot, value, view(metadata), silence);
    return true;
}

void Transaction::set(Slot slot, const Item& item)
{
    Entry& entry = entries_[slot];
    const bool restart = item.ttl > 0s || entry.state != State::Active;
    if (entry.state == State::Removed && !entry.missing) { // nothing of an earlier life carries over
        entries_.setMetadata(entry, {});
        entry.ttl = limits::defaultTtl;
        entry.sliding = entry.refreshed = false;
        entry.intervals = {};
        entry.neverHeard = true;
        entry.updated = entry.expected ? entry.updated : now_.time;
    }
    entry.hasOperatorsValue = true;
    if (entry.missing)
        entries_.changeExtras(
            slot, [since = entries_.silentSince(slot)](Extras& extras) { extras.missedDeadline = since; });
    if (item.ttl > 0s)
        entry.ttl = item.ttl;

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

/// A register that a provider has written is watched anyway. One that is overdue stays so.
bool Transaction::expect(Slot slot, const Item& item)
{
    Entry& entry = entries_[slot];
    const bool isHeard = entry.missing || (entry.state == State::Active && !entry.neverHeard);
    if (isHeard || (entry.expected && (entry.incident != 0 || item.length == 0s)))
        return false;
    if (!entry.isListed())
        entry.created = entry.deadline = now_.time;
    entry.expected = entry.neverHeard = true;
    entry.refreshed = false;
    entry.intervals = {};
    entry.updated = now_.time;
    if (item.length > 0s) {
        entries_.changeExtras(slot, [&](Extras& extras) { extras.expectedBy = now_.time + item.length; });
        outcome_.healthChanged.emplace_back(slot, entry.incident);
        record(EventType::Expected, Cause::None, item.name).length = item.length;
    }
    return true;
}

void Transaction::resume()
{
    registry_.revisions_.resume(now_.time);
    hasRevision_ = true;

    if (std::exchange(registry_.policy_, command_.policy).grace == command_.policy.grace)
        return;
    registry_.schedule_ = {};
    for (Slot slot = 0; slot < entries_.end(); ++slot)
        registry_.schedule_.move(slot, never, registry_.dueTime(slot));
}

/// An end of zero lifts the mute.
void Transaction::putMute(std::string_view branch, Time end)
{
    std::string value;
    if (end != Time())
        ByteWriter(value).time(end);
    registry_.putDocument(std::string(Registry::mutePrefix).append(branch), value);
}

void Transaction::endMutes()
{
    for (Time end; (end = registry_.mutes_.firstEnd()) <= now_.time;) {
        const std::string branch = registry_.mutes_.firstToEnd();
        record(EventType::Unmuted, Cause::Timeout, branch).time -= now_.time - end;
        putMute(branch, {});
    }
}

} // namespace regwatch
