// When regwatch could hear a register: outside the server's blind spots, and those of its branches.
#include "core/registry/registry.h"

namespace regwatch {
namespace {

constexpr size_t mostBlindBranches = 256;
/// A relay that stops may declare its devices gone with its last words.
constexpr Duration lastWordsTake = 2s;
/// For a device that was reported gone, what counts is not its TTL but how soon it connects again.
constexpr Duration timeToReconnect = 2min;

} // namespace

void Registry::addBranchBlindSpot(const BlindSpot& spot)
{
    BlindSpots& spots = branchBlindSpots_[spot.branch];
    if (!spots.list.empty()) // the report before may have reached further
        spots.list.back().to = std::min(spots.list.back().to, time_);
    spots.add(spot);
    if (branchBlindSpots_.size() > mostBlindBranches) {
        branchBlindSpots_.erase(std::ranges::min_element(
            branchBlindSpots_, {}, [](const auto& branch) { return branch.second.list.back().to; }));
    }
}

const BlindSpot* Registry::blindSpotBetween(std::string_view name, Time from, Time to) const
{
    const BlindSpot* found = blindSpots_.between(from, to);
    for (auto next = branchBlindSpots_.begin(); !found && next != branchBlindSpots_.end(); ++next)
        found = isInBranch(name, next->first) ? next->second.between(from, to) : nullptr;
    return found;
}

Time Registry::afterHearing(std::string_view name, Time from, Duration length) const
{
    std::vector<std::pair<Time, Time>> spots;
    const auto collect = [&](const BlindSpots& some) {
        for (auto spot = some.list.rbegin(); spot != some.list.rend() && spot->to > from; ++spot)
            spots.emplace_back(spot->from, spot->to);
    };
    for (const auto& [branch, ofBranch] : branchBlindSpots_) {
        if (isInBranch(name, branch))
            collect(ofBranch);
    }
    collect(blindSpots_);
    std::ranges::sort(spots);
    Time end = from + length;
    for (auto spot = spots.begin(); spot != spots.end() && spot->first < end; ++spot) {
        end += std::max(spot->second, from) - std::max(spot->first, from);
        from = std::max(from, spot->second); // they may overlap
    }
    return end;
}

Time Registry::lastBlindSpotEnd() const
{
    Time end = blindSpots_.list.empty() ? Time() : blindSpots_.list.back().to;
    for (const auto& [branch, spots] : branchBlindSpots_)
        end = std::max(end, spots.list.back().to);
    return end;
}

const BlindSpot* Registry::excuseFor(Slot slot) const
{
    const Entry& entry = entries_[slot];
    return blindSpotBetween(entry.name(), entries_.lastHeard(slot),
                            entries_.silentSince(slot) +
                                (entry.cause == Cause::Offline ? lastWordsTake : 0s));
}

Time Registry::excusedUntil(Slot slot) const
{
    return excuseFor(slot)
               ? afterHearing(entries_[slot].name(), entries_.silentSince(slot), allowanceFor(slot))
               : Time();
}

Duration Registry::allowanceFor(Slot slot) const
{
    const Entry& entry = entries_[slot];
    if (entry.expected)
        return policy_.blindAllowance(entries_.silentSince(slot) - entry.updated);
    return policy_.blindAllowance(entry.cause == Cause::Offline ? timeToReconnect : entry.ttl);
}

} // namespace regwatch
