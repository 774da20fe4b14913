#include "core/history/value_table.h"

#include "core/base/limits.h"

#include <deque>
#include <numeric>
#include <span>

namespace regwatch::history {
namespace {

constexpr size_t plainPageBytes = 32 * limits::KiB;
constexpr qsizetype runsMerged = 16;
constexpr qint64 finalLevel = -1;

void visitSeries(const Page& page, std::string_view name, const std::function<void(const Point&)>& visit)
{
    for (Page::Reader reader(page); const Point* point = reader.next();) {
        if (point->name == name)
            visit(*point);
    }
}

} // namespace

/// Goes through a run, with one page in memory.
class ValueTable::Cursor {
public:
    Cursor(Database& database, const Run& run) : database_(database), next_(run.id), last_(run.lastPage)
    {
        advance();
    }

    void advance()
    {
        while (!(point = reader_.next()) && next_ <= last_) {
            Database::Rows row = database_.run("SELECT data FROM pages WHERE id = ?", next_++);
            page_ = Page::decode(view(row.next() ? row.bytes(0) : QByteArray()));
            reader_ = Page::Reader(page_);
        }
    }

    const Point* point = nullptr; ///< null at the end

private:
    Database& database_;
    qint64 next_;
    qint64 last_;
    Page page_;
    Page::Reader reader_{page_};
};

ValueTable::ValueTable(Database& database, qint64 finalBytes, Duration finalLength)
    : database_(database), finalBytes_(finalBytes), finalLength_(finalLength)
{
}

std::vector<ValueTable::Run> ValueTable::runs()
{
    std::vector<Run> all;
    for (auto row = database_.run("SELECT * FROM runs ORDER BY id"); row.next();)
        all.push_back(
            {row.integer(0), row.integer(1), row.integer(2), {row.time(3), row.time(4)}, row.integer(5)});
    return all;
}

void ValueTable::write()
{
    {
        const Page page = std::exchange(unwritten_, {});
        std::vector<Point> points;
        for (Page::Reader reader(page); const Point* point = reader.next();)
            points.push_back(*point);
        if (points.empty())
            return;
        std::ranges::stable_sort(points, {}, &Point::name);
        writeRun(0, [&, index = size_t(0)]() mutable {
            return index < points.size() ? &points[index++] : nullptr;
        });
    }
    while (mergeNewest()) {
    }
}

void ValueTable::writeRun(qint64 level, const std::function<const Point*()>& next)
{
    const qint64 lastPage = database_.integer("SELECT max(id) FROM pages");
    Run run{lastPage + 1, lastPage, level};
    for (const Point* point = next(); point;) {
        Page page;
        for (; point && page.bytes() < plainPageBytes; point = next()) {
            page.add(*point);
            run.period = {std::min(run.period.from, point->time), std::max(run.period.to, point->time)};
        }
        const std::string data = page.encode();
        run.bytes += std::ssize(data);
        database_.run("INSERT INTO pages VALUES (?, ?, ?, ?)", ++run.lastPage, run.id, page.lastName(), data);
    }
    if (run.bytes > 0)
        database_.run("INSERT INTO runs VALUES (?, ?, ?, ?, ?, ?)", run.id, run.lastPage, run.level,
                      run.period.from, run.period.to, run.bytes);
}

bool ValueTable::mergeNewest()
{
    const std::vector<Run> all = runs();
    std::span<const Run> merged(std::ranges::find(all.rbegin(), all.rend(), finalLevel, &Run::level).base(),
                                all.end());
    if (merged.empty())
        return false;
    const qint64 bytes =
        std::transform_reduce(merged.begin(), merged.end(), qint64(0), std::plus(), std::mem_fn(&Run::bytes));
    const bool isFinal =
        bytes >= finalBytes_ || merged.back().period.to - merged.front().period.to >= finalLength_;
    if (!isFinal) {
        if (std::ranges::count(merged, merged.back().level, &Run::level) < runsMerged)
            return false;
        merged = merged.last(runsMerged);
    }

    std::deque<Cursor> cursors;
    for (const Run& run : merged)
        cursors.emplace_back(database_, run);
    Cursor* current = nullptr;
    std::string name;
    writeRun(isFinal ? finalLevel : merged.back().level + 1, [&]() -> const Point* {
        if (current) {
            current->advance();
            if (current->point && current->point->name == name)
                return current->point;
        }
        current = nullptr;
        for (Cursor& cursor : cursors) { // of equal names, the oldest run's comes first
            if (cursor.point && (!current || cursor.point->name < current->point->name))
                current = &cursor;
        }
        if (!current)
            return nullptr;
        name = current->point->name;
        return current->point;
    });
    for (const Run& run : merged)
        drop(run);
    return true;
}

void ValueTable::erase(const NameSet& names)
{
    write();
    for (const Run& run : runs()) {
        std::vector<qint64> affected;
        auto name = names.begin(); // the first that can be on the page
        for (auto row = database_.run("SELECT id, last_name FROM pages WHERE run = ? ORDER BY last_name, id",
                                      run.id);
             name != names.end() && row.next();) {
            const QByteArray lastName = row.bytes(1);
            if (*name <= view(lastName))
                affected.push_back(row.integer(0));
            name = names.lower_bound(view(lastName));
        }
        for (const qint64 id : affected) {
            Page kept;
            bool differs = false;
            for (Cursor cursor(database_, {id, id}); cursor.point; cursor.advance()) {
                if (names.contains(cursor.point->name))
                    differs = true;
                else
                    kept.add(*cursor.point);
            }
            if (differs)
                database_.run("UPDATE pages SET data = ? WHERE id = ?", kept.encode(), id);
        }
    }
}

void ValueTable::read(std::string_view name, const Period& period,
                      const std::function<void(const Point&)>& visit)
{
    const std::vector<Run> all = runs();
    auto run = std::ranges::find_if(all, [&](const Run& each) { return each.period.to >= period.from; });
    for (bool found = false; !found && run != all.begin();)
        readRun(*--run, name, [&](const Point&) { found = true; });
    for (; run != all.end(); ++run) {
        if (run->period.from <= period.to)
            readRun(*run, name, visit);
    }
    visitSeries(unwritten_, name, visit);
}

void ValueTable::readRun(const Run& run, std::string_view name,
                         const std::function<void(const Point&)>& visit)
{
    auto row = database_.run(
        "SELECT data, last_name FROM pages WHERE run = ? AND last_name >= ? ORDER BY last_name, id", run.id,
        name);
    for (bool goesOn = true; goesOn && row.next(); goesOn = view(row.bytes(1)) == name)
        visitSeries(Page::decode(view(row.bytes(0))), name, visit);
}

WallTime ValueTable::oldest()
{
    WallTime time = WallTime::max();
    for (const Run& run : runs())
        time = std::min(time, run.period.from);
    for (Page::Reader reader(unwritten_); const Point* point = reader.next();)
        time = std::min(time, point->time);
    return time;
}

void ValueTable::drop(const Run& run)
{
    database_.run("DELETE FROM pages WHERE id BETWEEN ? AND ?", run.id, run.lastPage);
    database_.run("DELETE FROM runs WHERE id = ?", run.id);
}

void ValueTable::dropBefore(WallTime time)
{
    for (const Run& run : runs()) {
        if (run.period.to < time)
            drop(run);
    }
}

bool ValueTable::dropOldestRun()
{
    const std::vector<Run> all = runs();
    if (!all.empty())
        drop(all.front());
    return !all.empty();
}

} // namespace regwatch::history
