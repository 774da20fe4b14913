#include "core/alerts/alert_scan.h"

#include "core/base/bytes.h"
#include "core/base/limits.h"
#include "core/text/alert_text.h"

#include <algorithm>

namespace regwatch::alerts {
namespace {

/// Work grows with the length of the names, so a slice is measured in those: about 5,000 ordinary ones.
constexpr size_t scanSliceBytes = 256 * limits::KiB;
constexpr size_t bytesPerVisit = 32;
constexpr size_t announcementBytes = 48 * limits::KiB;

Rhythm explainingRhythm(const Entry& entry)
{
    const Rhythm rhythm{entry.ttl, entry.intervals.shortest(), entry.intervals.longest()};
    return rhythmExplainsFlapping(rhythm.shortest, rhythm.longest, rhythm.ttl) ? rhythm : Rhythm();
}

} // namespace

AlertScan::AlertScan(const Registry& registry, Duration window, Time now, Time noticed)
    : registry_(registry), window_(window), now_(now), pacing_(registry, window, now, noticed),
      restartWait_(registry.upSince(), window, now)
{
}

bool AlertScan::advance()
{
    if (pass_ == Pass::Done)
        return false;
    const EntryTable& entries = registry_.entries();
    if (next_ >= entries.end()) {
        next_ = 0;
        pass_ = finishPass();
        return pass_ != Pass::Done;
    }
    for (size_t bytes = 0; next_ < entries.end() && bytes < scanSliceBytes; ++next_) {
        bytes += bytesPerVisit + entries[next_].name().size();
        if (isWatched(entries[next_]))
            visit(next_);
    }
    return true;
}

void AlertScan::visit(Slot slot)
{
    const Entry& entry = registry_.entries()[slot];
    const std::optional<Kind> news = unreportedChangeOf(entry);
    switch (pass_) {
    case Pass::FindChanges:
        if (restartWait_.covers(entry) && !isMuted(entry))
            restartWait_.add(entry);
        else if (news && !isMuted(entry))
            pacing_.addChange(entry, *news);
        break;
    case Pass::FindNeighbours:
        if (!isMuted(entry) && !restartWait_.covers(entry))
            pacing_.addNeighbour(slot);
        break;
    case Pass::Collect:
        if (news && restartWait_.covers(entry) == restartSummary_ && !isMuted(entry) &&
            (restartSummary_ || !pacing_.isHeld(entry.name(), *news)))
            collect(entry, *news);
        break;
    case Pass::CountMembers:
        tally_.addMember(entry.name(), isKnownSilent(entry) && !isMuted(entry));
        break;
    case Pass::Done:
        break;
    }
}

void AlertScan::collect(const Entry& entry, Kind kind)
{
    tally_.addChange(kind, entry.name(), kind == Kind::Flapping ? explainingRhythm(entry) : Rhythm());
    if (announcements_.empty() || announcements_.back().size() >= announcementBytes)
        announcements_.emplace_back();
    ByteWriter out(announcements_.back());
    out.text(entry.name());
    out.number(uint64_t(entry.condition()));
}

AlertScan::Pass AlertScan::finishPass()
{
    switch (pass_) {
    case Pass::FindChanges:
        if (restartWait_.summaryDue() <= now_) {
            restartSummary_ = true;
            verdict_ = {true, now_}; // other news follows in an alert of its own
            return Pass::Collect;
        }
        return pacing_.isWindowOver() ? Pass::FindNeighbours : decide();
    case Pass::FindNeighbours:
        return decide();
    case Pass::Collect:
        return announcements_.empty() ? Pass::Done : Pass::CountMembers;
    default:
        groups_ = tally_.groups();
        return Pass::Done;
    }
}

AlertScan::Pass AlertScan::decide()
{
    verdict_ = pacing_.decide();
    // The summary falls due sooner if the slowest devices return, which is no news in itself.
    if (const Time due = restartWait_.summaryDue(); due != never)
        verdict_.lookAgain = std::min({verdict_.lookAgain, due, now_ + window_});
    return verdict_.send ? Pass::Collect : Pass::Done;
}

Command AlertScan::nextAnnouncement() const
{
    Command command{Command::Kind::Announce};
    for (ByteReader in(announcements_.front()); !in.atEnd();)
        command.items.push_back({.name = in.text(), .condition = in.choice(Condition::Flapping)});
    return command;
}

} // namespace regwatch::alerts
