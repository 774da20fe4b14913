#include "core/mqtt/blind_branches.h"

namespace regwatch::mqtt {
namespace {

constexpr Duration reportEvery = 1s;
/// Each report reaches beyond the next, so that no device is blamed between the two.
constexpr Duration reportReaches = 2s;

} // namespace

void BlindBranches::update(const Branches& blind)
{
    const Time now = service_.now().time;
    const bool isDue = now >= nextReport_;
    if (isDue)
        nextReport_ = now + reportEvery;
    for (const auto& [branch, since] : Branches(reported_)) {
        if (!blind.contains(branch)) {
            reported_.erase(branch);
            report(branch, since, {});
        }
    }
    for (const auto& [branch, since] : blind) {
        if (const auto [known, isNew] = reported_.emplace(branch, since); isNew || isDue)
            report(branch, known->second, reportReaches);
    }
}

void BlindBranches::report(const QByteArray& branch, Time since, Duration ahead)
{
    service_.submit({.type = Command::Kind::ReportBlindSpot,
                     .items = {{.name = view(branch), .length = ahead}},
                     .trouble = Trouble::BrokerAway,
                     .since = since});
}

} // namespace regwatch::mqtt
