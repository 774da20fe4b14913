#include "core/incidents/incident_tracker.h"

#include "core/incidents/format1_alerts.h"
#include "core/incidents/grouping.h"
#include "core/incidents/telling.h"

namespace regwatch {

namespace {

constexpr size_t reviewedAtOnce = 2000;
constexpr std::string_view toldBlindUntilKey = "blind-until";
const QByteArray blindGroup = "\nblind";

} // namespace

IncidentTracker::IncidentTracker(Registry& registry)
    : registry_(registry), table_(registry), outbox_(registry)
{
    loadWaitlist();
}

void IncidentTracker::loadWaitlist()
{
    window_ = registry_.policy().alertWindow;
    const EntryTable& entries = registry_.entries();
    for (Slot slot = 0; slot < entries.end(); ++slot) {
        if (entries[slot].missing || entries[slot].flapping || entries[slot].expected)
            schedule(slot, assess(slot, entries[slot].incident, registry_.time()));
    }
}

void IncidentTracker::follow(const Command& command, Outcome& outcome, WallTime wall)
{
    const Moment now{registry_.time(), wall};
    const EntryTable& entries = registry_.entries();

    for (const auto& [slot, incident] : outcome.healthChanged) {
        const bool isStillIn = table_.holds(incident, slot); // a slot can be listed twice
        reconsider(slot, isStillIn ? incident : entries[slot].incident, command, now);
    }
    const bool unmuted = std::ranges::count(outcome.events, EventType::Unmuted, &Event::type) > 0;
    findings_.follow(command, outcome, now);
    if (unmuted) {
        waitlist_.noteUnmute();
        findings_.noteUnmute();
    }
    if (unmuted || command.is(Action::Kind::Mute) || command.is(Command::Kind::NoteRefusal))
        table_.touch();

    if (command.is(Command::Kind::Resume)) {
        adoptFormat1Alerts(registry_, outbox_);
        if (window_ != registry_.policy().alertWindow)
            loadWaitlist();
    } else if (command.is(Command::Kind::Review)) {
        for (const Command::Item& item : command.items) {
            if (const Slot slot = entries.find(item.name); slot != noSlot)
                reconsider(slot, entries[slot].incident, command, now);
        }
    } else if (command.is(Action::Kind::Acknowledge)) {
        outcome.count += acknowledge(command, wall);
    } else if (command.is(Command::Kind::Configure) && !outcome.refusal) {
        const ChannelEdits edits =
            editsBetween(table_.audiences().channels(), registry_.configuration().channels);
        shareOpenIncidents(table_, registry_, edits, now);
        outbox_.adoptChannels(edits, table_.audiences());
    } else if (command.is(Command::Kind::Notify)) {
        notify(command.note, now);
    } else if (command.is(Command::Kind::PutDocument) && !outcome.refusal) {
        for (const Command::Item& item : command.items)
            outbox_.noteDocument(item.name);
    }
    // Whoever reports a branch's blind spot also reports the trouble behind it, if it is worth an incident.
    if ((command.trouble != Trouble::None && !command.is(Command::Kind::ReportBlindSpot)) ||
        command.afterDowntime || outcome.lostToBlindSpot > 0)
        noteTrouble(command, outcome.lostToBlindSpot, now);
    table_.save(wall);
}

/// Returns how many of the incidents were open.
qint64 IncidentTracker::acknowledge(const Command& command, WallTime now)
{
    qint64 count = 0;
    for (const Command::Item& item : command.items) {
        const IncidentRecord* record = table_.find(toBytes(item.name).toUInt());
        if (!record || !record->isOpen())
            continue;
        table_.change(record->id, [&](IncidentRecord& changed) {
            changed.forEachShare([&](IncidentShare& share) {
                share.acknowledged = {now, toBytes(command.by), toBytes(command.note)};
                share.acknowledgementUntold = share.isOpen();
            });
        });
        ++count;
    }
    return count;
}

IncidentTracker::Assessment IncidentTracker::assess(Slot slot, IncidentId present, Time now) const
{
    using enum Incident::Kind;
    const Entry& entry = registry_.entries()[slot];
    const Incident::Kind silence = entry.expected ? Unseen : Silent;
    const bool isAwaited =
        entry.missing || (entry.expected && registry_.entries().silentSince(slot) != never);
    if (isAwaited && present != 0 && table_[present].kind == silence)
        return {silence};

    Time silentAt = never;
    if (isAwaited) {
        const Policy& policy = registry_.policy();
        const Time deadline = registry_.entries().silentSince(slot);
        Duration wait = registry_.excuseFor(slot) ? registry_.allowanceFor(slot) : policy.alertWindow;
        if (entry.flapping)
            wait = std::max(wait, 2 * registry_.entries().extras(slot).longestAway + policy.alertWindow);
        silentAt = registry_.afterHearing(entry.name(), deadline, wait);
    }
    if (silentAt > now && !entry.flapping)
        return {std::nullopt, silentAt};
    if (!registry_.mutes().covers(entry.name(), now))
        return silentAt <= now ? Assessment{silence} : Assessment{Flapping, silentAt};
    const bool stays = entry.flapping && present != 0 && table_[present].kind == Flapping;
    return {stays ? std::optional(Flapping) : std::nullopt, never, true};
}

void IncidentTracker::schedule(Slot slot, const Assessment& assessment)
{
    const Entry& entry = registry_.entries()[slot];
    const bool isPlaced =
        assessment.kind == (entry.incident == 0 ? std::nullopt : std::optional(table_[entry.incident].kind));
    if (isPlaced && assessment.waitsForUnmute)
        waitlist_.waitForUnmute(slot);
    else
        waitlist_.set(slot, isPlaced ? assessment.changes : Time(), entry.refreshed);
}

/// Moves a register to the incident that it belongs in, or out of its present one.
void IncidentTracker::reconsider(Slot slot, IncidentId present, const Command& command, Moment now)
{
    const Entry& entry = registry_.entries()[slot];
    const Assessment assessment = assess(slot, present, now.time);
    const bool wasFlapping = present != 0 && table_[present].kind == Incident::Kind::Flapping;
    if (present != 0 && assessment.kind != table_[present].kind) {
        const bool isBack =
            entry.state == State::Active &&
            (wasFlapping || command.is(Command::Kind::Write) || command.is(Command::Kind::Renew));
        leaveIncident(table_, registry_, present, slot,
                      entry.missing ? Departure::Moved
                      : isBack      ? Departure::Returned
                                    : Departure::Dismissed,
                      now, now.time);
    }
    if (assessment.kind && entry.incident == 0)
        joinIncident(
            table_, registry_, slot,
            {*assessment.kind, std::min(registry_.entries().silentSince(slot), now.time), wasFlapping}, now);
    schedule(slot, assessment);
}

/// A blind spot is an incident once it has cost something: an expiry, or writes for a whole window. Other
/// trouble always is.
void IncidentTracker::noteTrouble(const Command& command, qint64 expiries, Moment now)
{
    const QByteArray subject = command.is(Command::Kind::ReportTrouble) && !command.items.empty()
                                   ? toBytes(command.items.front().name)
                                   : QByteArray();
    const auto note = [&](const QByteArray& group, BlindSpot time, qint64 count) {
        table_.changeShares(
            table_.findOrOpen(Incident::Kind::Server, group, now.time),
            ~table_.audiences().setOf(command.trouble == Trouble::ChannelFailed ? subject : QByteArray()),
            now.time, [&](IncidentShare& record) {
                if (record.firstDeadline == never) {
                    record.firstDeadline = record.lastHeard = time.from;
                    record.opened = now.wall - (now.time - time.from);
                }
                record.troubleLength +=
                    time.to - std::max(isBlind(time.cause) ? time.from : Time(), record.lastHeard);
                record.subject = subject;
                record.lastHeard = time.to;
                record.changed = now.time;
                record.total = record.count += count;
                if (std::exchange(record.trouble, time.cause) != time.cause)
                    record.detail.clear();
                if (command.trouble == time.cause && !command.note.empty())
                    record.detail = toBytes(command.note);
            });
    };
    if (command.trouble != Trouble::None && !isBlind(command.trouble))
        return note('\n' + toBytes(nameOf(command.trouble)) + subject, {now.time, now.time, command.trouble},
                    0);
    if (registry_.blindSpots().list.empty())
        return;
    const BlindSpot spot = registry_.blindSpots().list.back();
    const bool hasCost = expiries > 0 || (spot.cause == Trouble::StoreRefused &&
                                          spot.to - spot.from >= registry_.policy().alertWindow);
    const std::string end = std::to_string(spot.to.time_since_epoch().count());
    if (!table_.openIn(blindGroup).empty() || (hasCost && registry_.document(toldBlindUntilKey) != end)) {
        note(blindGroup, spot, expiries);
        registry_.putDocument(toldBlindUntilKey, end);
    }
}

/// Lasting trouble is reported again at least once a second.
Time IncidentTracker::whenTroubleIsOver(const IncidentShare& share) const
{
    if (share.kind != Incident::Kind::Server || !share.isOpen())
        return never;
    return registry_.afterHearing({}, share.changed,
                                  std::max<Duration>(registry_.policy().alertWindow, 1500ms));
}

void IncidentTracker::notify(std::string_view alertId, Moment now)
{
    for (const IncidentId id : IncidentTable::Ids(table_.untold())) {
        if (whenTroubleIsOver(table_[id]) <= now.time) {
            table_.change(id, [&](IncidentRecord& record) {
                record.forEachShare([&](IncidentShare& share) {
                    share.closed = now.wall - (now.time - share.lastHeard);
                    share.endUntold = true;
                });
            });
        }
    }
    for (const auto& [channel, lines] : tellWhatIsDue(table_, registry_, now.time)) {
        const bool afterRestart = std::ranges::any_of(lines, [](const AlertGroup& line) {
            return line.kind != AlertGroup::Kind::Server && line.trouble == Trouble::Stopped;
        });
        outbox_.add(channel, {toBytes(alertId), now.wall, afterRestart, lines});
        lastNotify_ = now.time;
    }
}

std::vector<std::string> IncidentTracker::namesToReview(Time now)
{
    const EntryTable& entries = registry_.entries();
    std::vector<std::string> names;
    for (const Slot slot : waitlist_.due(now, reviewedAtOnce)) {
        // A blind spot may have put its time off, or another mute may cover it. That needs no command.
        schedule(slot, assess(slot, entries[slot].incident, now));
        if (waitlist_.isDue(slot, now))
            names.emplace_back(entries[slot].name());
    }
    findings_.addNamesToReview(names, now, 2 * reviewedAtOnce);
    return names;
}

bool IncidentTracker::isNotifyDue(Time now) const
{
    const Duration window = registry_.policy().alertWindow;
    if (now < lastNotify_ + window)
        return false;
    Time due = never;
    for (const IncidentId id : table_.untold())
        due = std::min({due, whenToTell(table_, registry_, id), whenTroubleIsOver(table_[id])});
    if (now < due)
        return false;
    // Registers that are about to join are worth a wait, which keeps a first alert within three windows.
    const Time waitUntil = due + window * 3 / 2;
    return waitlist_.next(true) > waitUntil &&
           waitlist_.next(false) > (isFlooded(table_, window, now) ? due : waitUntil);
}

} // namespace regwatch
