#include "core/history/recorder.h"

#include "core/base/history.h"

namespace regwatch::history {
namespace {

constexpr size_t observationsPerSlice = 1000;
constexpr int slotsPerSlice = 20'000;

} // namespace

Recorder::Recorder(const Registry& registry, const HistoryOptions& options)
    : registry_(registry), options_(options)
{
}

void Recorder::follow(const Command& command, const Outcome& outcome)
{
    const Time now = registry_.time();
    for (const Outcome::Return& back : outcome.returns) {
        // It may have expired in this very command, or have been given more time by a further blind spot.
        if (admits(back.slot))
            pending_.watches.push_back({back.slot, std::string(registry_.entries()[back.slot].name()),
                                        back.created, back.created, back.silentSince, back.excusedUntil,
                                        isNew(back.created)});
        observe(back.slot, now);
    }
    for (const Slot slot : outcome.watchChanged)
        observe(slot, now);
    for (const Event& event : outcome.events) {
        if (event.type == EventType::Held || event.type == EventType::Released)
            sampleHold(event);
        else if (event.type == EventType::Muted ||
                 (event.type == EventType::Unmuted && event.cause == Cause::Operator))
            pending_.marks.push_back({Mark::Kind::Muted, event.name.toStdString(), now, now + event.length});
    }
    if (command.is(Command::Kind::ReportBlindSpot)) {
        for (const Command::Item& item : command.items)
            pending_.marks.push_back(
                {Mark::Kind::Blind, std::string(item.name), command.since, now + item.length});
    } else if (command.afterDowntime || command.trouble != Trouble::None) {
        for (const BlindSpot& spot : registry_.blindSpots().list) {
            if (spot.to == now)
                pending_.marks.push_back({Mark::Kind::Blind, {}, spot.from, spot.to});
        }
    }
}

void Recorder::restart(Revision sampledUpTo, Time time)
{
    // A restored backup has other revisions. All its values are then news, but not from when they were
    // written.
    lastPass_ = {registry_.revisions().knows(sampledUpTo) ? sampledUpTo : 0, time};
    next_ = 0;
    restarting_ = true;
    pending_.restart = registry_.entries().end();
    for (const auto& [branch, end] : registry_.mutes().ends())
        pending_.marks.push_back({Mark::Kind::Muted, branch, registry_.time(), end});
}

bool Recorder::scan(Time now, Duration toWall)
{
    const EntryTable& entries = registry_.entries();
    if (!isInPass()) {
        const double regained = toSeconds(now - thisPass_.time) / toSeconds(options_.keep);
        throwAwayBytes_ = std::max(0.0, throwAwayBytes_ - regained * double(options_.maxBytes) / 8);
        thisPass_ = {registry_.revisions().current(), now};
        // Otherwise a steady value would be lost when its one sample became the oldest. Readers skip repeats.
        const Duration interval = std::max<Duration>(options_.keep / 30, 1min);
        repeating_ = now.time_since_epoch() / interval != lastPass_.time.time_since_epoch() / interval;
    }
    const size_t most = pending_.count() + observationsPerSlice;
    for (int looked = 0; looked < slotsPerSlice && pending_.count() < most; ++looked, ++next_) {
        if (!restarting_ && !repeating_)
            next_ = entries.nextTouched(next_, lastPass_.revision);
        if (next_ >= entries.end()) {
            next_ = 0;
            restarting_ = false;
            lastPass_ = thisPass_;
            return true;
        }
        const Entry& entry = entries[next_];
        counted_.resize(std::max<size_t>(counted_.size(), entries.end()));
        const bool wasCounted = counted_[next_];
        if (restarting_ || (!wasCounted && entry.touched > lastPass_.revision))
            observe(next_, entry.hasAvailability() ? entry.created : Time());
        if (counted_[next_] || entry.neverHeard)
            sample(next_, !wasCounted && !restarting_ && !entry.neverHeard, now, toWall);
    }
    return false;
}

void Recorder::observe(Slot slot, Time at)
{
    const Entry& entry = registry_.entries()[slot];
    const bool counts = entry.hasAvailability() && admits(slot);
    counted_.resize(std::max<size_t>(counted_.size(), registry_.entries().end()));
    const bool wasCounted = counted_[slot];
    counted_[slot] = counts;
    if (counts && entry.missing) {
        pending_.watches.push_back({slot, std::string(entry.name()), at, entry.created,
                                    registry_.entries().silentSince(slot), registry_.excusedUntil(slot),
                                    isNew(entry.created)});
    } else if (counts) {
        // An operator may have created it long before its device wrote.
        const Time since = entry.refreshed ? std::max(entry.created, lastPass_.time) : entry.updated;
        pending_.watches.push_back({slot, std::string(entry.name()), at, since});
    } else if (wasCounted || restarting_) {
        pending_.watches.push_back({slot, {}, at});
    }
}

/// Names that were written only once get an eighth of the history. Beyond that they wait for a second write.
bool Recorder::admits(Slot slot)
{
    const Entry& entry = registry_.entries()[slot];
    if (restarting_ || entry.refreshed || (slot < counted_.size() && counted_[slot]))
        return true;
    const size_t bytes = 3 * entry.name().size() + std::min(entry.value().size(), largestRecordedValue) + 48;
    const bool fits = throwAwayBytes_ + double(bytes) <= double(options_.maxBytes) / 8;
    throwAwayBytes_ += fits ? double(bytes) : 0;
    overflow_ = overflow_ || !fits;
    return fits;
}

void Recorder::sample(Slot slot, bool isFirst, Time now, Duration toWall)
{
    const Entry& entry = registry_.entries()[slot];
    const std::string& held = registry_.entries().extras(slot).held;
    const std::string_view value = held.empty() ? entry.value() : held;
    const bool wasWritten = entry.updated >= lastPass_.time;
    const bool isNews = entry.shown > lastPass_.revision || isFirst;
    const bool isDue = isNews || (repeating_ && entry.refreshed);
    if (!isDue || (entry.state != State::Active && !wasWritten) || entry.sliding || value.empty())
        return;
    const Time time = wasWritten && held.empty() && !entry.hasOperatorsValue ? entry.updated : now;
    pending_.samples.add({entry.name(), WallTime(time.time_since_epoch() + toWall),
                          value.size() > largestRecordedValue ? "" : value, !held.empty(),
                          isNews && entry.created >= lastPass_.time && held.empty()});
}

/// A hold may change nothing that a pass would notice.
void Recorder::sampleHold(const Event& event)
{
    const Slot slot = registry_.entries().find(view(event.name));
    const Entry* entry = slot == noSlot ? nullptr : &registry_.entries()[slot];
    if (entry && entry->sliding)
        return;
    const bool isShown =
        entry && entry->state == State::Active && size_t(event.value.size()) <= largestRecordedValue;
    pending_.samples.add(
        {view(event.name), event.time, isShown ? view(event.value) : "", event.type == EventType::Held});
}

Observations Recorder::take()
{
    pending_.time = registry_.time();
    pending_.revision = registry_.revisions().current();
    pending_.lastEvent = registry_.revisions().lastEvent();
    pending_.nextDue = registry_.nextDue();
    pending_.sampledUpTo = lastPass_.revision;
    return std::exchange(pending_, {});
}

} // namespace regwatch::history
