// The half of DemoFleet that makes up the day before the start.

#include "app/demo_fleet.h"
#include "core/base/names.h"
#include "core/service/service.h"

namespace regwatch {
namespace {

constexpr Duration demoDay = 24h;

/// As distances from the start, and so negative.
struct Stretch {
    Duration from;
    Duration to;

    bool holds(Duration age) const { return from <= age && age < to; }
};

constexpr Stretch gatewayAway{-5h, -4h - 10min};
constexpr Stretch maintenance{-9h, -8h};
constexpr Stretch serverAway{-14h, -14h + 12min};
constexpr Stretch held{-3h, -2h - 20min};

std::vector<Stretch> outagesOf(const std::string& name, QRandomGenerator& random)
{
    if (name.starts_with("site2.gw2."))
        return {gatewayAway};
    if (name.starts_with("site1.gw3."))
        return {{maintenance.from + 10min, maintenance.to - 5min}};
    const int odds = name.starts_with("services.") || name == "site1.gw1.pressure" ? 4 : 80;
    std::vector<Stretch> outages;
    for (Duration hour = -demoDay + 1h; hour < 0s; hour += 1h) {
        const Duration from = hour + 1s * random.bounded(1200);
        if (random.bounded(odds) == 0)
            outages.push_back({from, from + 1s * random.bounded(90, 2000)});
    }
    return outages;
}

} // namespace

history::Past DemoFleet::pastDay()
{
    const Moment now = service_.now();
    history::Past past{.from = now.time - demoDay};
    history::Observations& seen = past.observations;
    seen.time = now.time;
    seen.marks = {
        {history::Mark::Kind::Muted, "site1.gw3", now.time + maintenance.from, now.time + maintenance.to},
        {history::Mark::Kind::Blind, {}, now.time + serverAway.from, now.time + serverAway.to}};

    std::vector<Stretch> allOutages;
    Sample whole{.readRate = 3.3};
    for (Slot slot = 0; const Device& device : devices_) {
        if (device.sliding)
            continue;
        const std::vector<Stretch> outages = outagesOf(device.name, random_);
        seen.watches.push_back({slot, device.name, past.from, past.from});
        for (const auto [from, to] : outages) {
            seen.watches.push_back({slot, device.name, now.time + from, past.from, now.time + from});
            seen.watches.push_back({slot, device.name, now.time + to, past.from});
        }
        seen.watches.push_back({slot++, {}, now.time});
        for (Duration age = -demoDay; age < 0s; age += 1min) {
            const bool isHeld = device.name == "home.office.temperature" && held.holds(age);
            if (!serverAway.holds(age) &&
                std::ranges::none_of(outages, [&](Stretch each) { return each.holds(age); }))
                seen.samples.add({device.name, now.wall + age, isHeld ? "25" : read(device, age), isHeld});
        }
        allOutages.insert(allOutages.end(), outages.begin(), outages.end());
        past.charts.branches +=
            {toBytes(topBranch(device.name)), 1 + std::ssize(outages), std::ssize(outages)};
        ++whole.registers;
        whole.averageTtlSeconds +=
            (toSeconds(device.ttl) - whole.averageTtlSeconds) / double(whole.registers);
        whole.updateRate += 1 / (toSeconds(device.ttl) * device.refreshShare);
    }

    const auto countBy = [&](Duration Stretch::* edge, Duration age) {
        return std::ranges::count_if(allOutages, [&](const Stretch& each) { return each.*edge <= age; });
    };
    for (size_t span = 0; const Duration length : {1s, 10s, 240s}) {
        for (Duration age = -359 * length; age <= 0s; age += length) {
            const qint64 expired = countBy(&Stretch::from, age);
            const qint64 returned = countBy(&Stretch::to, age);
            const qint64 registers = whole.registers - expired + returned;
            const double activity =
                double(registers) / double(whole.registers) * (0.97 + random_.bounded(0.06));
            past.charts.created = whole.registers + returned;
            past.charts.expired = expired;
            if (!serverAway.holds(age))
                past.charts.samples.at(span) +=
                    {now.wall + age,
                     length,
                     registers,
                     whole.averageTtlSeconds,
                     double(returned - countBy(&Stretch::to, age - length)) / toSeconds(length),
                     double(expired - countBy(&Stretch::from, age - length)) / toSeconds(length),
                     whole.updateRate * activity,
                     whole.readRate * activity,
                     expirationRatio(expired, past.charts.created)};
        }
        ++span;
    }
    service_.startMetrics(); // the first writes went to registers that have been there for a day
    return past;
}

} // namespace regwatch
