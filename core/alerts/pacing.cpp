#include "core/alerts/pacing.h"

#include "core/base/names.h"

#include <algorithm>

namespace regwatch::alerts {
namespace {

constexpr int windowsForFirstAlert = 3;
constexpr int windowsForFollowUp = 30;
constexpr size_t maxFamilies = 4096;
constexpr Duration longestRestartWait = 15min;

/// An interval past the TTL was an outage, and says nothing about the rhythm.
Duration usualInterval(const Entry& entry)
{
    const Duration longest = entry.intervals.longest();
    return longest > 0s && longest < entry.ttl ? longest : entry.ttl / 2;
}

} // namespace

Pacing::Pacing(const Registry& registry, Duration window, Time now, Time noticed)
    : registry_(registry), window_(window), now_(now), noticed_(noticed)
{
}

Pacing::Direction Pacing::directionOf(Kind kind)
{
    constexpr std::array<Direction, kindCount> directions{Down, Up, Unsteady, Settling, Settling};
    return directions[size_t(kind)];
}

Time Pacing::whenItHappened(const Entry& entry, Kind kind) const
{
    switch (kind) {
    case Kind::Silent:
        return entry.deadline;
    case Kind::Back:
        return entry.created;
    case Kind::SettledAlive:
        return entry.created + registry_.flapWindow(entry);
    case Kind::SettledDead:
        return entry.deadline + registry_.flapWindow(entry);
    case Kind::Flapping: // its own times are always recent
        break;
    }
    return never;
}

void Pacing::addChange(const Entry& entry, Kind kind)
{
    const std::string_view name = topBranch(entry.name());
    auto family = families_.find(name);
    if (family == families_.end() && families_.size() < maxFamilies)
        family = families_.emplace(name, Family()).first;
    Wave& wave = family == families_.end() ? overflow_ : family->second.waves[directionOf(kind)];
    // A TTL that grew since the register settled puts that moment in the future.
    const Time exact = whenItHappened(entry, kind);
    const bool undated = exact > std::max(now_, registry_.time());
    const Time time = undated ? noticed_ : exact;
    hasUndatedChange_ = hasUndatedChange_ || undated;
    wave.first = std::min(wave.first, time);
    wave.last = std::max(wave.last, time);
    first_ = std::min(first_, time);
}

bool Pacing::isWindowOver() const
{
    return first_ <= now_ - window_;
}

void Pacing::addNeighbour(Slot slot)
{
    const Entry& entry = registry_.entries()[slot];
    const auto found = families_.find(topBranch(entry.name()));
    if (found == families_.end() || unreportedChangeOf(entry))
        return;
    Family& family = found->second;
    const auto expect = [&](Direction direction, Time time) {
        family.waves[direction].nextExpected = std::min(family.waves[direction].nextExpected, time);
    };
    const auto reported = [&](Direction direction, Time time) {
        family.waves[direction].lastReported = std::max(family.waves[direction].lastReported, time);
    };

    const Duration usual = usualInterval(entry);
    if (entry.flapping) {
        expect(Settling, registry_.entries().extras(slot).settles);
    } else if (entry.missing) {
        reported(Down, entry.deadline);
        family.slowestSilent = std::max(family.slowestSilent, usual + usual / 4);
    } else {
        reported(Up, entry.created);
        if (entry.intervals.longest() > 0s && now_ - entry.updated > usual + usual / 4) {
            expect(Down, entry.deadline);
            expect(Unsteady, entry.deadline);
        }
    }
}

bool Pacing::isGrowing(const Wave& wave, Time until) const
{
    return now_ < until && (wave.last > now_ - window_ / 5 || wave.nextExpected < until);
}

Pacing::Verdict Pacing::decide()
{
    if (first_ == never)
        return {};
    if (!isWindowOver())
        return {false, first_ + window_};

    Wave rest = overflow_;
    bool anyHeld = false;
    for (auto& [name, family] : families_) {
        if (Wave& up = family.waves[Up]; up.lastReported > now_ - family.slowestSilent)
            up.nextExpected = now_;
        for (const Direction direction : {Down, Up, Settling, Unsteady}) {
            Wave& wave = family.waves[direction];
            if (wave.first == never)
                continue;
            const Duration patience = windowsForFollowUp * window_;
            const bool followsUp = direction == Settling || wave.lastReported > wave.first - patience;
            wave.held = followsUp && isGrowing(wave, wave.first + patience);
            anyHeld = anyHeld || wave.held;
            if (!wave.held) {
                rest = {std::min(rest.first, wave.first), std::max(rest.last, wave.last),
                        std::min(rest.nextExpected, wave.nextExpected)};
            }
        }
    }

    const Time forHeld = anyHeld ? now_ + window_ : never;
    if (rest.first == never)
        return {false, forHeld};
    if (now_ < rest.first + window_)
        return {false, rest.first + window_};
    if (const Time until = rest.first + windowsForFirstAlert * window_; isGrowing(rest, until))
        return {false, std::min(now_ + window_ / 2, until)};
    return {true, forHeld};
}

bool Pacing::isHeld(std::string_view name, Kind kind) const
{
    const auto family = families_.find(topBranch(name));
    return family != families_.end() && family->second.waves[directionOf(kind)].held;
}

RestartWait::RestartWait(Time upSince, Duration window, Time now)
    : upSince_(upSince), slack_(windowsForFirstAlert * window),
      over_(now > upSince + longestRestartWait + 3 * slack_) // what a mute hid until then is ordinary news
{
}

bool RestartWait::covers(const Entry& entry) const
{
    if (over_ || entry.updated >= upSince_ || entry.deadline > upSince_ + longestRestartWait)
        return false;
    const std::optional<Kind> news = unreportedChangeOf(entry);
    return news ? news == Kind::Silent || news == Kind::SettledDead : entry.condition() == Condition::Fine;
}

void RestartWait::add(const Entry& entry)
{
    due_ = std::max(due_, upSince_ + std::min(entry.ttl, longestRestartWait) + slack_);
    anySilent_ = anySilent_ || entry.missing;
}

} // namespace regwatch::alerts
