#include "core/alerts/branch_tally.h"

#include <queue>

#include <algorithm>

namespace regwatch::alerts {
namespace {

constexpr qsizetype namesKept = 5;
constexpr qsizetype namesOfNews = 3;
constexpr qsizetype nameListBytes = 512;

/// The first name is always kept, so that a line never goes without an example.
QList<QByteArray> firstFew(const QList<QByteArray>& names, qsizetype most)
{
    QList<QByteArray> kept;
    qsizetype bytes = 0;
    for (const QByteArray& name : names) {
        bytes += name.size();
        if (kept.size() == most || (!kept.isEmpty() && bytes > nameListBytes))
            break;
        kept.append(name);
    }
    return kept;
}

bool tellsOfKnownSilent(Kind kind)
{
    return kind == Kind::Silent || kind == Kind::Back;
}

} // namespace

void BranchTally::Names::add(std::string_view name, const Rhythm& itsRhythm)
{
    include(1, itsRhythm);
    keepIfEarly(name);
}

void BranchTally::Names::add(const Names& others)
{
    if (others.count > 0)
        include(others.count, others.rhythm);
    for (const QByteArray& name : others.first)
        keepIfEarly(view(name));
}

void BranchTally::Names::keepIfEarly(std::string_view name)
{
    if (first.size() == namesKept && name >= view(first.constLast()))
        return;
    first.insert(std::ranges::upper_bound(std::as_const(first), name, {}, view), toBytes(name));
    first.resize(std::min(first.size(), namesKept));
}

void BranchTally::Names::include(qint64 more, const Rhythm& theirs)
{
    if (count == 0)
        rhythm = theirs;
    else if (rhythm.ttl != theirs.ttl)
        rhythm = {};
    else
        rhythm = {rhythm.ttl, std::min(rhythm.shortest, theirs.shortest),
                  std::max(rhythm.longest, theirs.longest)};
    count += more;
}

BranchTally::BranchTally() : branches_(1) {}

size_t BranchTally::nearestBranch(std::string_view name) const
{
    size_t nearest = 0;
    for (size_t dot = name.find('.', 1);
         dot != std::string_view::npos && !branches_[nearest].children.empty();
         dot = name.find('.', dot + 1)) {
        const auto found = index_.find(name.substr(0, dot));
        if (found == index_.end())
            break;
        nearest = found->second;
    }
    return nearest;
}

void BranchTally::addChange(Kind kind, std::string_view name, const Rhythm& rhythm)
{
    size_t nearest = nearestBranch(name);
    for (size_t depth = branches_[nearest].depth; depth < maxDepth; ++depth) {
        const size_t dot = name.find('.', branches_[nearest].name.size() + 1);
        if (dot == std::string_view::npos || branchesAtDepth_[depth] == maxBranchesAtDepth)
            break;
        ++branchesAtDepth_[depth];
        const size_t parent = std::exchange(nearest, branches_.size());
        branches_[parent].children.push_back(nearest);
        branches_.push_back({std::string(name.substr(0, dot)), parent, depth + 1});
        index_.emplace(branches_.back().name, nearest);
    }
    branches_[nearest].news[size_t(kind)].add(name, rhythm);
}

void BranchTally::addMember(std::string_view name, bool knownSilent)
{
    Branch& branch = branches_[nearestBranch(name)];
    ++branch.members;
    if (knownSilent)
        branch.knownSilent.add(name, {});
}

/// Starts with one line for the root, and keeps splitting the largest line while there are lines to spare.
std::vector<bool> BranchTally::chooseBranches(Kind kind, size_t lines) const
{
    std::vector<qint64> affected(branches_.size());
    std::vector<qint64> unaffected(branches_.size());
    for (size_t index = branches_.size(); index-- > 0;) {
        const Branch& branch = branches_[index];
        const qint64 own = branch.news[size_t(kind)].count;
        affected[index] += own;
        unaffected[index] += branch.members - own - (tellsOfKnownSilent(kind) ? branch.knownSilent.count : 0);
        if (index > 0) {
            affected[branch.parent] += affected[index];
            unaffected[branch.parent] += unaffected[index];
        }
    }

    std::vector<bool> chosen(branches_.size());
    chosen[0] = true;
    size_t spare = lines - 1;
    std::priority_queue<std::pair<qint64, size_t>> largest;
    for (largest.emplace(affected[0], 0); !largest.empty();) {
        const auto [count, index] = largest.top();
        largest.pop();
        std::vector<size_t> parts = branches_[index].children;
        std::erase_if(parts, [&](size_t part) { return affected[part] == 0; });
        const bool narrows = parts.size() == 1 && affected[parts[0]] == count;
        if (index > 0 && unaffected[index] <= 0 && !narrows)
            continue;

        const size_t freed = branches_[index].news[size_t(kind)].count == 0 ? 1 : 0;
        if (parts.size() <= spare + freed) {
            spare += freed;
        } else { // only those that stand out; any name is better than none, though
            const qint64 least = index == 0 ? 2 : std::max<qint64>(count / 10, 2);
            std::erase_if(parts, [&](size_t part) { return affected[part] < least; });
            std::ranges::stable_sort(parts, std::greater(), [&](size_t part) { return affected[part]; });
            parts.resize(std::min(parts.size(), spare));
        }
        spare -= parts.size();
        for (const size_t part : parts) {
            chosen[part] = true;
            largest.emplace(affected[part], part);
        }
    }
    return chosen;
}

QList<AlertGroup> BranchTally::groupsOf(Kind kind, size_t lines) const
{
    struct Line {
        size_t branch;
        Names news;
        Names knownSilent;
        qint64 members = 0;
    };
    const std::vector<bool> chosen = chooseBranches(kind, lines);
    std::vector<Line> sums;
    std::vector<size_t> lineOf(branches_.size());
    for (size_t index = 0; index < branches_.size(); ++index) {
        const Branch& branch = branches_[index];
        lineOf[index] = chosen[index] ? sums.size() : lineOf[branch.parent];
        Line& line = chosen[index] ? sums.emplace_back(Line{index}) : sums[lineOf[index]];
        line.news.add(branch.news[size_t(kind)]);
        line.members += branch.members;
        if (tellsOfKnownSilent(kind))
            line.knownSilent.add(branch.knownSilent);
    }

    QList<AlertGroup> groups;
    for (Line& line : sums) {
        if (line.news.count == 0)
            continue;
        const bool alone = line.news.count == 1;
        if (alone && (kind != Kind::Back || line.branch == 0))
            line.knownSilent = {};
        const Rhythm& rhythm = line.news.rhythm;
        groups.append({kind, alone ? line.news.first.constFirst() : toBytes(branches_[line.branch].name),
                       line.news.count,
                       // Registers can go between being in the news and being counted.
                       alone ? 1 : std::max(line.members, line.news.count + line.knownSilent.count),
                       firstFew(line.news.first, namesOfNews), line.knownSilent.count,
                       firstFew(line.knownSilent.first, namesKept), rhythm.ttl, rhythm.shortest,
                       rhythm.longest});
    }
    std::ranges::sort(groups, {}, [](const AlertGroup& group) {
        return std::tuple(group.branch.isEmpty(), -group.count, view(group.branch));
    });
    return groups;
}

QList<AlertGroup> BranchTally::groups() const
{
    std::vector kinds{Kind::Silent, Kind::SettledDead, Kind::Flapping, Kind::Back, Kind::SettledAlive};
    std::erase_if(kinds, [this](Kind kind) {
        return std::ranges::all_of(
            branches_, [kind](const Branch& branch) { return branch.news[size_t(kind)].count == 0; });
    });
    QList<AlertGroup> all;
    for (size_t done = 0; done < kinds.size(); ++done)
        all += groupsOf(kinds[done], (maxGroups - all.size()) / (kinds.size() - done));
    return all;
}

} // namespace regwatch::alerts
