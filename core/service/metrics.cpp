#include "core/service/metrics.h"

#include "core/base/names.h"

#include <algorithm>

namespace regwatch {
namespace {

struct Resolution {
    uint64_t ticks;
    size_t samples;
};
constexpr std::array<Resolution, 3> resolutions{{{1, 300}, {10, 360}, {240, 360}}};

constexpr Duration rateWindow = 10s;
constexpr Duration recentWindow = 5min;
constexpr size_t branchesCounted = 10'000;
constexpr size_t branchesReported = 20;
constexpr size_t branchesSaved = 100; // each minute

} // namespace

void Metrics::start(Moment now, const Registry::Counts& counts)
{
    *this = {};
    started_ = now.time;
    tick(now, counts);
}

void Metrics::count(const Command& command, const Outcome& outcome)
{
    if (command.is(Command::Kind::Write))
        totals_.updates += outcome.count;
    for (const Event& event : outcome.events)
        count(event);
}

void Metrics::count(const Event& event)
{
    if (event.type != EventType::Created && event.type != EventType::Expired)
        return;
    const auto counter = event.type == EventType::Created ? &Totals::created : &Totals::expired;
    ++(totals_.*counter);
    ++(totalsOfBranch(view(event.name)).*counter);
}

void Metrics::tick(Moment now, const Registry::Counts& counts)
{
    for (size_t span = 0; span < resolutions.size(); ++span) {
        if (ticks_ % resolutions[span].ticks != 0)
            continue;
        readings_[span].push_back(read(now, counts));
        if (readings_[span].size() > resolutions[span].samples + 1)
            readings_[span].pop_front();
    }
    ++ticks_;
    if (branches_.size() >= branchesCounted)
        foldQuietBranches();
}

void Metrics::stop(Moment now, const Registry::Counts& counts)
{
    ticks_ = 0;
    tick(now, counts);
}

void Metrics::describe(Status& status, Moment now, const Registry::Counts& counts) const
{
    status.inGrace = counts.inGrace;
    status.missing = counts.missing;
    status.flapping = counts.flapping;
    status.uptime = now.time - started_;
    status.current = between(readingBefore(now.time - rateWindow), read(now, counts));
    status.created = totals_.created;
    status.expired = totals_.expired;
    status.updates = totals_.updates;
    status.reads = totals_.reads;
    const Totals& earlier = readingBefore(now.time - recentWindow).totals;
    status.recentlyCreated = totals_.created - earlier.created;
    status.recentlyExpired = totals_.expired - earlier.expired;
    status.branches = topBranches(branchesReported);
}

QList<BranchCounts> Metrics::topBranches(size_t most) const
{
    QList<BranchCounts> top;
    const auto ranked = rankedBranches(most);
    for (const auto* branch : std::span(ranked).first(std::min(most, ranked.size())))
        top.append({toBytes(branch->first), branch->second.created, branch->second.expired});
    return top;
}

QList<Sample> Metrics::samples(Span span) const
{
    const std::deque<Reading>& readings = readings_[size_t(span)];
    const auto [ticks, most] = resolutions[size_t(span)];
    QList<Sample> samples;
    for (const Sample& sample : earlier_.samples[size_t(span)]) {
        if (sample.end > readings.back().at.wall - 1s * qint64(ticks * most) &&
            sample.end <= readings.front().at.wall)
            samples.append(sample);
    }
    for (size_t index = 1; index < readings.size(); ++index)
        samples.append(between(readings[index - 1], readings[index]));
    return samples.last(std::min(samples.size(), qsizetype(most)));
}

Charts Metrics::charts() const
{
    return {{samples(Span::FiveMinutes), samples(Span::Hour), samples(Span::Day)},
            totals_.created,
            totals_.expired,
            topBranches(branchesSaved)};
}

void Metrics::resume(const Charts& earlier)
{
    earlier_ = {earlier.samples, earlier.created, earlier.expired};
    const auto shift = [](Totals& totals, const auto& by) {
        totals.created += by.created;
        totals.expired += by.expired;
    };
    shift(totals_, earlier);
    for (const BranchCounts& counts : earlier.branches)
        shift(branches_[counts.branch.toStdString()], counts);
    for (std::deque<Reading>& readings : readings_) {
        for (Reading& reading : readings)
            shift(reading.totals, earlier);
    }
}

Metrics::Reading Metrics::read(Moment now, const Registry::Counts& counts) const
{
    return {now, totals_, counts.active, counts.averageTtlSeconds()};
}

/// The latest reading up to that time, or else the oldest.
const Metrics::Reading& Metrics::readingBefore(Time time) const
{
    const std::deque<Reading>& readings = readings_.front();
    const auto later =
        std::ranges::upper_bound(readings, time, {}, [](const Reading& r) { return r.at.time; });
    return later == readings.begin() ? *later : *std::prev(later);
}

Sample Metrics::between(const Reading& from, const Reading& to)
{
    const Duration length = to.at.time - from.at.time;
    const double seconds = std::max(toSeconds(length), 0.9); // or rates would soar just after the start
    const auto rate = [&](qint64 Totals::* counter) {
        return double(to.totals.*counter - from.totals.*counter) / seconds;
    };
    return {to.at.wall,
            length,
            to.registers,
            to.averageTtlSeconds,
            rate(&Totals::created),
            rate(&Totals::expired),
            rate(&Totals::updates),
            rate(&Totals::reads),
            expirationRatio(to.totals.expired, to.totals.created)};
}

/// Makes room for new branches: the half with the fewest expiries is counted under "all others" from here on.
void Metrics::foldQuietBranches()
{
    Totals& others = branches_[{}];
    const auto ranked = rankedBranches(branches_.size() / 2);
    for (const auto* branch : std::span(ranked).subspan(ranked.size() / 2)) {
        if (branch->first.empty())
            continue;
        others.created += branch->second.created;
        others.expired += branch->second.expired;
        branches_.erase(branches_.find(branch->first));
    }
}

/// All branches, of which the first `sorted` are those with the most expiries, in order.
std::vector<const Metrics::Branches::value_type*> Metrics::rankedBranches(size_t sorted) const
{
    std::vector<const Branches::value_type*> ranked;
    ranked.reserve(branches_.size());
    for (const auto& branch : branches_)
        ranked.push_back(&branch);
    const auto sortedEnd = ranked.begin() + qsizetype(std::min(sorted, ranked.size()));
    std::partial_sort(ranked.begin(), sortedEnd, ranked.end(), [](const auto* a, const auto* b) {
        return std::tie(b->second.expired, a->first) < std::tie(a->second.expired, b->first);
    });
    return ranked;
}

Metrics::Totals& Metrics::totalsOfBranch(std::string_view name)
{
    const std::string_view branch = topBranch(name);
    if (const auto known = branches_.find(branch); known != branches_.end())
        return known->second;
    return branches_[std::string(branches_.size() < branchesCounted ? branch : std::string_view())];
}

} // namespace regwatch
