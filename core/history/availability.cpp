#include "core/history/availability.h"

#include "core/history/exclusions.h"
#include "core/text/sort_key.h"

#include <cmath>
#include <unordered_set>

namespace regwatch::history {
namespace {

using SpanKind = RegisterSpan::Kind;

constexpr int mostBuckets = 1000;
constexpr int mostBucketsInAll = 100'000;

/// The branch or register right below `branch` that holds the name.
std::string_view childOf(std::string_view branch, std::string_view name)
{
    const bool needsDot = !branch.empty() && !branch.ends_with('.');
    return name.substr(0, name.find('.', std::max<size_t>(branch.size() + needsDot, 1)));
}

/// An outage lies within a watched span, so it moves time from up to down.
void count(Uptime& time, SpanKind kind, const Excluded::Split& parts, double registers = 1)
{
    if (kind == SpanKind::Watched) {
        time.up += registers * toSeconds(parts.counted);
        time.blind += registers * toSeconds(parts.blind);
        time.muted += registers * toSeconds(parts.muted);
    } else {
        time.up -= registers * toSeconds(parts.counted);
        time.down += registers * toSeconds(parts.counted);
    }
}

void roundToMilliseconds(Uptime& time)
{
    for (double* seconds : {&time.up, &time.down, &time.blind, &time.muted})
        *seconds = std::max(0.0, std::round(*seconds * 1000) / 1000);
}

class Tally {
public:
    Tally(SpanTable& spans, std::string_view branch, const Period& period, const Period& known)
        : spans_(spans), branch_(branch), period_(period), counted_(intersection(period, known)),
          now_(known.to), exclusions_(spans, counted_)
    {
    }

    /// Returns the children, in no order.
    std::vector<BranchAvailability> sumUp(BranchAvailability& total)
    {
        std::vector<BranchAvailability> children;
        std::unordered_map<std::string, size_t, TextHash, std::equal_to<>> places;
        std::unordered_set<size_t> registers; // by hash
        forEachSpan([&](const RegisterSpan& span, std::string_view childName, const Excluded& excluded) {
            auto place = places.find(childName);
            if (place == places.end()) {
                place = places.emplace(childName, children.size()).first;
                children.push_back({.branch = toBytes(childName), .leaf = true});
            }
            BranchAvailability& child = children[place->second];
            child.leaf = child.leaf && childName == span.name;
            const Excluded::Split parts = excluded.split(span.period);
            const bool isNew = span.kind == SpanKind::Watched && registers.insert(hashText(span.name)).second;
            for (BranchAvailability* branch : {&child, &total}) {
                count(branch->time, span.kind, parts);
                branch->registers += isNew;
                branch->outages += span.kind == SpanKind::Outage && parts.counted > 0s;
            }
        });
        return children;
    }

    void addStrips(Availability& result, int buckets)
    {
        const Duration width = (period_.to - period_.from) / buckets + 1us;
        std::map<std::string_view, QList<Uptime>*> strips;
        result.total.strip.resize(buckets);
        for (BranchAvailability& child : result.children)
            (strips[view(child.branch)] = &child.strip)->resize(buckets);

        // Most registers fill the same whole buckets, which are then worked out once for all of them.
        std::map<std::tuple<QList<Uptime>*, const Excluded*, SpanKind, qint64, qint64>, double> whole;
        const auto add = [&](QList<Uptime>* strip, const Excluded& excluded, SpanKind kind, qint64 bucket,
                             const Period& within, double registers) {
            const WallTime start = period_.from + bucket * width;
            const Excluded::Split parts = excluded.split(intersection({start, start + width}, within));
            count(result.total.strip[bucket], kind, parts, registers);
            if (strip)
                count((*strip)[bucket], kind, parts, registers);
        };
        forEachSpan([&](const RegisterSpan& span, std::string_view child, const Excluded& excluded) {
            const auto listed = strips.find(child);
            QList<Uptime>* strip = listed == strips.end() ? nullptr : listed->second;
            const qint64 first = (span.period.from - period_.from) / width;
            const qint64 last = (span.period.to - period_.from) / width;
            add(strip, excluded, span.kind, first, span.period, 1);
            if (last > first)
                add(strip, excluded, span.kind, last, span.period, 1);
            if (last > first + 1)
                ++whole[{strip, &excluded, span.kind, first + 1, last}];
        });
        for (const auto& [key, registers] : whole) {
            for (auto [strip, excluded, kind, bucket, end] = key; bucket < end; ++bucket)
                add(strip, *excluded, kind, bucket, period_, registers);
        }
        std::ranges::for_each(result.total.strip, roundToMilliseconds);
        for (const auto& [name, strip] : strips)
            std::ranges::for_each(*strip, roundToMilliseconds);
    }

private:
    void forEachSpan(const auto& visit)
    {
        spans_.read(branch_, counted_, now_, [&](RegisterSpan span) {
            span.period = intersection(span.period, counted_);
            if (span.kind != SpanKind::Excused && span.period.from < span.period.to)
                visit(span, childOf(branch_, span.name), exclusions_.of(span.name));
        });
    }

    SpanTable& spans_;
    std::string_view branch_;
    Period period_;
    Period counted_;
    WallTime now_;
    Exclusions exclusions_;
};

} // namespace

Availability readAvailability(SpanTable& spans, const AvailabilityQuery& query, const Period& known)
{
    Availability result{.period = filledIn(query.period, known), .total = {.branch = query.branch}};
    Tally tally(spans, view(query.branch), result.period, known);
    std::vector<BranchAvailability> children = tally.sumUp(result.total);
    roundToMilliseconds(result.total.time);
    for (BranchAvailability& child : children)
        roundToMilliseconds(child.time);

    const int buckets = std::min(query.buckets, mostBuckets);
    const int limit = std::min(query.limit, mostBucketsInAll / std::max(buckets, 1));
    std::vector<std::tuple<double, std::string, const BranchAvailability*>> order;
    order.reserve(children.size());
    for (const BranchAvailability& child : children) {
        std::string key;
        appendNaturalKey(key, view(child.branch));
        order.emplace_back(child.time.availability().value_or(2), key + '\0' + child.branch.toStdString(),
                           &child);
    }
    const ptrdiff_t end = std::min(std::ssize(order), ptrdiff_t(query.offset) + limit);
    std::ranges::partial_sort(order, order.begin() + end);
    for (ptrdiff_t place = query.offset; place < end; ++place)
        result.children.append(*std::get<2>(order[size_t(place)]));
    result.more = end < std::ssize(order);
    if (buckets > 0)
        tally.addStrips(result, buckets);
    return result;
}

} // namespace regwatch::history
