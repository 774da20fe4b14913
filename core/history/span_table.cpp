#include "core/history/span_table.h"

#include "core/base/names.h"

namespace regwatch::history {

void SpanTable::record(const Observations& observations, WallTime earliest)
{
    const auto wall = [&](Time time) { return time == never ? WallTime::max() : observations.wall(time); };
    if (observations.restart) {
        const WallTime now = wall(observations.time);
        database_.run("UPDATE marks SET stop = ? WHERE start <= ? AND stop > ?", now, now, now);
        const qint64 last = database_.integer("SELECT max(slot) FROM watched");
        for (qint64 slot = *observations.restart; slot <= last; ++slot)
            watch(slot, {}, earliest, earliest, false);
    }
    for (const Watch& each : observations.watches)
        watch(each.slot, {toBytes(each.name), wall(each.since), wall(each.down), wall(each.excusedUntil)},
              std::max(wall(each.at), earliest), earliest, each.isNew);
    for (const Mark& mark : observations.marks)
        addMark(mark.kind, mark.branch, {std::max(wall(mark.from), earliest), wall(mark.to)});
}

/// Being told what is known changes nothing, so that a start can tell everything.
void SpanTable::watch(qint64 slot, Watched next, WallTime at, WallTime earliest, bool isNew)
{
    Watched last;
    if (auto row = database_.run("SELECT * FROM watched WHERE slot = ?", slot); row.next())
        last = {row.bytes(1), row.time(2), row.time(3), row.time(4)};
    const auto end = [&](RegisterSpan::Kind kind, WallTime start) {
        if (start < at)
            database_.run("REPLACE INTO spans VALUES (?, ?, ?, ?)", at, start, view(last.name), qint64(kind));
    };

    const bool isSame = next.name == last.name;
    const bool livedBetween = isNew && last.down < next.since && next.since < next.down;
    const bool staysDown = isSame && last.isDown() && next.isDown() && !livedBetween;
    if (last.isDown() && !staysDown)
        end(isSame && at <= last.excusedUntil ? RegisterSpan::Kind::Excused : RegisterSpan::Kind::Outage,
            last.down);
    if (!last.name.isEmpty() && !isSame)
        end(RegisterSpan::Kind::Watched, last.since);

    next.down = staysDown ? last.down : std::max(next.down, earliest);
    next.since = std::min(isSame ? last.since : std::max(next.since, earliest), next.down);
    next.excusedUntil = next.isDown() && next.excusedUntil > next.down ? next.excusedUntil : WallTime();
    if (next.name.isEmpty() && !isSame)
        database_.run("DELETE FROM watched WHERE slot = ?", slot);
    else if (!next.name.isEmpty() && next != last)
        database_.run("REPLACE INTO watched VALUES (?, ?, ?, ?, ?)", slot, view(next.name), next.since,
                      next.down, next.excusedUntil);
}

void SpanTable::addMark(Mark::Kind kind, std::string_view branch, const Period& period)
{
    if (kind == Mark::Kind::Muted || !branch.empty())
        database_.run("UPDATE marks SET stop = ? WHERE kind = ? AND branch = ? AND start <= ? AND stop > ?",
                      period.from, qint64(kind), branch, period.from, period.from);
    if (period.from < period.to)
        database_.run(
            "INSERT INTO marks VALUES (?, ?, ?, ?) ON CONFLICT DO UPDATE SET stop = max(stop, excluded.stop)",
            qint64(kind), branch, period.from, period.to);
}

Period SpanTable::blindSpotAt(WallTime time)
{
    auto row = database_.run("SELECT start, stop FROM marks WHERE kind = ? AND branch = x'' AND start <= ? "
                             "AND stop > ? ORDER BY start",
                             qint64(Mark::Kind::Blind), time, time);
    return row.next() ? Period{row.time(0), row.time(1)} : Period{time, time};
}

void SpanTable::shiftOngoing(WallTime now, const Shift& shift)
{
    const auto shifted = [](const std::string& column) { // as Shift does it
        return "iif(" + column + " <= pivot, " + column + " + early, max(" + column +
               " + late, pivot + early))";
    };
    const std::string parameters = " FROM (SELECT ? AS pivot, ? AS early, ? AS late, ? AS now, ? AS never)";
    static const std::string shiftWatched = "UPDATE watched SET since = " + shifted("since") +
                                            ", down = iif(down = never, down, " + shifted("down") +
                                            "), excused_until = iif(excused_until = 0, 0, " +
                                            shifted("excused_until") + ")" + parameters;
    static const std::string shiftMarks =
        "UPDATE OR REPLACE marks SET start = " + shifted("start") + ", stop = " + shifted("stop") +
        parameters + " WHERE start <= now AND (stop >= now OR (start = pivot AND branch = x'' AND kind = ?))";
    const qint64 early = shift.early.count();
    const qint64 late = shift.late.count();
    database_.run(shiftWatched.c_str(), shift.pivot, early, late, now, WallTime::max());
    database_.run(shiftMarks.c_str(), shift.pivot, early, late, now, WallTime::max(),
                  qint64(Mark::Kind::Blind));
}

void SpanTable::read(std::string_view branch, const Period& period, WallTime now,
                     const std::function<void(const RegisterSpan&)>& visit)
{
    using Kind = RegisterSpan::Kind;
    const std::string past = std::string(branch) + '\xff'; // which UTF-8 never has
    const auto offer = [&](const RegisterSpan& span) {
        if (span.period.from <= period.to && span.period.to >= period.from && isInBranch(span.name, branch))
            visit(span);
    };
    for (auto row =
             database_.run("SELECT * FROM spans WHERE stop >= ? AND start <= ? AND name BETWEEN ? AND ?",
                           period.from, period.to, branch, past);
         row.next();)
        offer({view(row.bytes(2)), RegisterSpan::Kind(row.integer(3)), {row.time(1), row.time(0)}});
    for (auto row = database_.run("SELECT * FROM watched WHERE name BETWEEN ? AND ?", branch, past);
         row.next();) {
        const QByteArray name = row.bytes(1);
        offer({view(name), Kind::Watched, {row.time(2), now}, true});
        if (row.time(3) <= now)
            offer({view(name), now <= row.time(4) ? Kind::Excused : Kind::Outage, {row.time(3), now}, true});
    }
}

void SpanTable::readMarks(const Period& period,
                          const std::function<void(Mark::Kind, std::string_view, const Period&)>& visit)
{
    for (auto row = database_.run("SELECT * FROM marks WHERE stop > ? AND start < ?", period.from, period.to);
         row.next();)
        visit(Mark::Kind(row.integer(0)), view(row.bytes(1)), {row.time(2), row.time(3)});
}

void SpanTable::dropBefore(WallTime time)
{
    database_.run("DELETE FROM spans WHERE stop <= ?", time);
    database_.run("DELETE FROM marks WHERE stop <= ?", time);
}

WallTime SpanTable::endOfOldest()
{
    return WallTime(Duration(
        database_.integer("SELECT max(stop) FROM (SELECT stop FROM spans ORDER BY stop LIMIT 2000)")));
}

} // namespace regwatch::history
