#include "core/history/archive.h"

#include "core/base/limits.h"
#include "core/base/tagged.h"
#include "core/history/availability.h"
#include "core/history/exclusions.h"
#include "core/history/outages.h"
#include "core/history/samples.h"
#include "core/protocol/stats.h"

#include <QRandomGenerator>

namespace regwatch {

template <>
struct Stored<BranchCounts> {
    static void fields(auto& field, auto& counts)
    {
        field(1, counts.branch);
        field(2, counts.created);
        field(3, counts.expired);
    }
};

template <>
struct Stored<history::Head> {
    static void fields(auto& field, auto& head)
    {
        field(1, head.horizon);
        field(2, head.until);
        field(3, head.time);
        field(4, head.sampledUpTo);
        field(5, head.created);
        field(6, head.expired);
        field(7, head.revision);
        field(8, head.branches);
        field(9, head.lastEvent);
        field(10, head.latest);
        field(11, head.id);
    }
};

template <>
struct Stored<Charts> {
    static void fields(auto& field, auto& charts)
    {
        field(1, charts.branch);
        field(2, charts.created);
        field(3, charts.expired);
        field(4, charts.branches);
    }
};

namespace history {
namespace {

constexpr Duration spansKept = 400 * 24h;
constexpr size_t mostUnwrittenBytes = 256 * limits::KiB;
/// The table `saves` has new chart samples under their Span, and heads under this. A save only appends to it,
/// which writes the fewest pages, and once an hour deletes what is outdated.
constexpr qint64 headKind = -1;
constexpr qint64 largestRun = 8 * limits::MiB; // a merge keeps queries waiting

std::string encodeCharts(const Charts& charts)
{
    std::string data;
    TaggedWriter(data).writeSized(charts);
    for (const QList<Sample>& samples : charts.samples)
        ByteWriter(data).text(encodeChartSamples(samples));
    return data;
}

Charts decodeCharts(std::string_view data)
{
    ByteReader in(data);
    auto charts = TaggedReader::readSized<Charts>(in);
    for (QList<Sample>& samples : charts.samples)
        samples = decodeChartSamples(in.text());
    return charts;
}

} // namespace

Archive::Archive(const HistoryOptions& options, WallTime now)
    : options_(options), database_(options.file),
      values_(database_, std::min(options.maxBytes / 32, largestRun), options.keep / 12),
      head_{.horizon = now, .until = now, .id = QRandomGenerator::global()->generate64()}
{
    if (auto row = database_.run("SELECT data FROM saves WHERE kind = ? ORDER BY rowid DESC", headKind);
        row.next())
        head_ = TaggedReader::read<Head>(decompress(view(row.bytes(0))));
    resume(now);
}

const Head& Archive::resume(WallTime now)
{
    toWall_.reset();
    resumed_ = head_.until = followClock(head_.until, now, true);
    return head_;
}

/// The clock has jumped, or the history was `closed` meanwhile. What is over keeps its dates, as events do,
/// and what goes on keeps its length. Returns the start of the time that was skipped, of which nothing is
/// known.
WallTime Archive::followClock(WallTime before, WallTime now, bool closed)
{
    head_.latest = std::max(head_.latest, before);
    Shift shift;
    if (now < before) {
        // If it goes back into a blind spot, it ran ahead, and that spot was shorter than it seemed.
        const Period blind = spans_.blindSpotAt(now);
        const Duration absorbed = std::min(before - now, blind.to - blind.from);
        shift = {blind.from, now - before + absorbed, now - before};
        head_.latest -= absorbed;
    } else {
        const Duration undone = std::min(now, head_.latest) - before; // of an earlier setting back
        shift = {before, undone, closed ? undone : now - before};
    }
    if (shift.late != 0s) {
        spans_.shiftOngoing(before, shift);
        head_.horizon = shift(head_.horizon);
        resumed_ = shift(resumed_);
    }
    return shift(before);
}

void Archive::record(const Observations& observations)
{
    if (const Duration step = observations.toWall - toWall_.value_or(observations.toWall); step != 0s) {
        const WallTime now = observations.wall(observations.handedOver);
        spans_.addMark(Mark::Kind::Blind, {}, {followClock(now - step, now, false), now});
    }
    toWall_ = observations.toWall;
    spans_.record(observations, resumed_);
    for (Page::Reader reader(observations.samples); const Point* point = reader.next();) {
        if (erased_.contains(point->name))
            applyErasures();
        values_.add(*point);
        if (values_.unwrittenBytes() >= std::min(mostUnwrittenBytes, size_t(options_.maxBytes) / 64)) {
            values_.write();
            keepWithinSize();
        }
    }
    erased_.insert(observations.erased.begin(), observations.erased.end());
    head_.until = observations.wall(std::min(observations.time, observations.nextDue));
    head_.time = observations.time;
    head_.revision = observations.revision;
    head_.lastEvent = observations.lastEvent;
    head_.sampledUpTo = observations.sampledUpTo;
}

void Archive::applyErasures()
{
    if (erased_.empty())
        return;
    values_.erase(std::exchange(erased_, {}));
}

void Archive::save(WallTime now)
{
    applyErasures();
    values_.write();
    values_.dropBefore(now - options_.keep);
    spans_.dropBefore(now - spansKept);
    keepWithinSize();
    if (isTidyingDue(now)) {
        database_.run("DELETE FROM saves WHERE kind = ?", headKind);
        database_.run("DELETE FROM confined_charts WHERE saved < ?", now - options_.keep);
        tidied_ = now;
    }
    database_.run("INSERT INTO saves VALUES (?, ?, ?)", headKind, now, compress(toStored(head_)));
    database_.commit(options_.maxBytes);
}

std::optional<Error> Archive::copyTo(const QString& path, WallTime now)
{
    save(now);
    return database_.copyTo(path);
}

/// Values go first, until they have only half of the room. The last eighth is for merging.
void Archive::keepWithinSize()
{
    while (database_.usedBytes() > options_.maxBytes / 8 * 7) {
        const WallTime end = spans_.endOfOldest();
        if (end != WallTime() && values_.writtenBytes() < options_.maxBytes / 2) {
            head_.horizon = std::max(head_.horizon, end);
            spans_.dropBefore(end);
        } else if (!values_.dropOldestRun()) {
            throw Error(Message::tr("the names of the registers alone need more than --max-history"),
                        Error::Kind::Full);
        }
    }
}

Charts Archive::charts()
{
    Charts charts{.created = head_.created, .expired = head_.expired, .branches = head_.branches};
    for (size_t span = 0; span < charts.samples.size(); ++span) {
        for (auto row = database_.run("SELECT data FROM saves WHERE kind = ? ORDER BY stop", qint64(span));
             row.next();)
            charts.samples[span] += decodeChartSamples(decompress(view(row.bytes(0))));
    }
    for (auto row = database_.run("SELECT data FROM confined_charts"); row.next();)
        charts.confined.push_back(decodeCharts(decompress(view(row.bytes(0)))));
    return charts;
}

void Archive::addCharts(const Charts& charts, WallTime now)
{
    head_.created = charts.created;
    head_.expired = charts.expired;
    head_.branches = charts.branches;
    for (qint64 span = 0; QList<Sample> samples : charts.samples) {
        if (!samples.isEmpty() && isTidyingDue(now))
            database_.run("DELETE FROM saves WHERE kind = ? AND stop NOT BETWEEN ? AND ?", span,
                          samples.first().end, now);
        const WallTime saved(Duration(database_.integer("SELECT max(stop) FROM saves WHERE kind = ?", span)));
        samples.removeIf([&](const Sample& sample) { return sample.end <= saved; });
        if (!samples.isEmpty())
            database_.run("INSERT INTO saves VALUES (?, ?, ?)", span, samples.last().end,
                          compress(encodeChartSamples(samples)));
        ++span;
    }
    for (const Charts& confined : charts.confined)
        database_.run("REPLACE INTO confined_charts VALUES (?, ?, ?)", view(confined.branch), now,
                      compress(encodeCharts(confined)));
}

Period Archive::spansKnown(WallTime now) const
{
    return {std::min(std::max(head_.horizon, now - spansKept), now), now};
}

RegisterHistory Archive::read(const HistoryQuery& query, WallTime now)
{
    applyErasures();
    const Period kept{now - options_.keep, now};
    const WallTime oldest = std::min(std::max(values_.oldest(), kept.from), spansKnown(now).from);
    RegisterHistory history{filledIn(query.period, {oldest, now})};
    addSamples(values_, query, kept, history);
    addOutages(spans_, view(query.name), spansKnown(now), history);
    return history;
}

Availability Archive::read(const AvailabilityQuery& query, WallTime now)
{
    return readAvailability(spans_, query, spansKnown(now));
}

} // namespace history
} // namespace regwatch
