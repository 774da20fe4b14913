#include "core/incidents/telling.h"

#include "core/text/alert_text.h"

#include <ranges>

namespace regwatch {

namespace {

using Kind = AlertGroup::Kind;

constexpr int windowsBetweenUpdates = 30;
constexpr qsizetype mostLines = 12;
constexpr qsizetype namesOfChange = 3;

/// The sensors of a large gateway expire, and return, one by one over their whole interval. After one update,
/// the next waits for the last of them: until none has come for this many times their average distance.
constexpr Duration::rep gapsThatEndAWave = 15;

Time whenToUpdate(const IncidentShare& record, Duration window)
{
    const Duration interval = windowsBetweenUpdates * window;
    Time due = never;
    if (record.throwAway)
        due = record.count >= 2 * record.toldCount ? record.changed : never;
    else if (record.joined.count > 0)
        due = record.firstUntoldJoin + window;
    else if (record.returned.count > 0) // all that are coming back do so within a TTL
        due = record.changed + std::clamp(record.longestTtl, window, interval);
    if (record.timesTold >= 2 && record.total > 2 * gapsThatEndAWave && record.count < record.total)
        due = std::max(due, record.changed + Duration(record.longestTtl / record.total) * gapsThatEndAWave);
    return std::max(due, record.toldAt + interval);
}

/// MQTT topics under one parent share an incident on a guess. While they are few, each may well be a device
/// of its own, whose death must not wait for an update. More are taken for a gateway's wave.
bool hasNewDevice(const IncidentTable& table, const Registry& registry, const IncidentShare& share)
{
    constexpr qint64 few = 3;
    return share.kind == Incident::Kind::Silent && share.joined.count > 0 && share.affected <= few &&
           !registry.entries().extras(*table.membersOf(share).begin()).device.isEmpty();
}

/// Leaves acknowledgements aside.
Time whenToTellChange(const IncidentTable& table, const Registry& registry, const IncidentShare& record)
{
    const Duration window = registry.policy().alertWindow;
    if (record.kind == Incident::Kind::Server) // a brief trouble gets one alert, at its end
        return record.endUntold || (record.isOpen() && record.timesTold == 0 &&
                                    record.lastHeard >= record.created + 2 * window)
                   ? record.changed
                   : never;
    if (table.isMuted(record))
        return never;
    if (!record.isOpen())
        return record.endUntold ? record.changed + window : never;
    if (record.timesTold > 0)
        return hasNewDevice(table, registry, record) ? record.firstUntoldJoin + window
                                                     : whenToUpdate(record, window);
    if (record.kind != Incident::Kind::Silent &&
        record.kind != Incident::Kind::Unseen) // the rest join at once, so the wait for the others comes now
        return std::clamp(record.changed + window / 5, record.created + window, record.created + 2 * window);
    return record.created + (record.throwAway ? window / 2 : Duration()); // a flood waits for no other name
}

/// Sets the TTL and the intervals if the registers share a rhythm that is too slow for it.
void explainFlapping(AlertGroup& line, auto members, const EntryTable& entries)
{
    const Duration ttl = entries[*members.begin()].ttl;
    Duration shortest = Duration::max();
    Duration longest{};
    for (const Slot slot : members | std::views::take(1000)) {
        const IntervalRange& intervals = entries[slot].intervals;
        if (entries[slot].ttl != ttl ||
            !rhythmExplainsFlapping(intervals.shortest(), intervals.longest(), ttl))
            return;
        shortest = std::min(shortest, intervals.shortest());
        longest = std::max(longest, intervals.longest());
    }
    line.ttl = ttl;
    line.shortestInterval = shortest;
    line.longestInterval = longest;
}

void addLinesOfChange(QList<AlertGroup>& lines, const IncidentTable& table, const EntryTable& entries,
                      const IncidentShare& record)
{
    const Incident incident = table.describe(record);
    const bool flapping = record.kind == Incident::Kind::Flapping;
    const auto add = [&](Kind kind, qint64 count, const QList<QByteArray>& names) -> AlertGroup& {
        const bool alone = count == 1 && names.size() == 1;
        return lines.emplaceBack(
            AlertGroup{.kind = kind,
                       .branch = alone ? names.first() : incident.branch,
                       .count = count,
                       .total = alone ? 1 : incident.total,
                       .names = names.mid(0, namesOfChange),
                       .incident = record.id,
                       .closed = !record.isOpen(),
                       .length = record.isOpen() ? Duration() : record.changed - record.firstDeadline,
                       .throwAway = record.throwAway,
                       .rule = record.rule});
    };
    if (record.kind == Incident::Kind::Server) {
        AlertGroup& line = add(Kind::Server, record.count, {});
        line.length = record.troubleLength;
        line.trouble = record.trouble;
        line.subject = record.subject;
        line.detail = record.detail;
        return;
    }
    if (const qint64 fresh = std::min(record.joined.count, record.count); fresh > 0 && record.isOpen()) {
        // Some of those that joined may be back already, so the names are of those that are not.
        const QList<QByteArray>& names =
            record.returned.count + record.dismissed > 0 ? incident.names : record.joined.names;
        AlertGroup& line =
            add(record.wasFlapping && !flapping ? Kind::SettledDead : linesOf(record.kind).start, fresh,
                names.mid(0, fresh));
        line.trouble = record.trouble;
        line.refusal = incident.refusal;
        line.value = record.value;
        if (flapping)
            explainFlapping(line, table.membersOf(record), entries);
        else if (fresh > 1 && record.kind == Incident::Kind::Silent)
            line.stillSilent = record.count - fresh;
    }
    if (record.returned.count > 0 && record.timesTold > 0) {
        AlertGroup& line = add(linesOf(record.kind).end, record.returned.count, record.returned.names);
        if (record.isOpen() && record.kind == Incident::Kind::Silent) {
            line.stillSilent = record.count;
            line.stillSilentNames = incident.names;
        }
    } else if (!record.isOpen()) {
        add(Kind::Dismissed, record.dismissed, record.affected == 1 ? record.names : QList<QByteArray>());
    }
}

/// Keeps the most urgent lines, and sums the others up in one for each kind.
void shorten(QList<AlertGroup>& lines)
{
    const auto urgency = [](const AlertGroup& line) {
        return std::tuple(line.kind != Kind::Server, line.throwAway, line.reminder, !isBadNews(line),
                          -line.count);
    };
    std::ranges::stable_sort(lines, {}, urgency);
    std::map<std::pair<Kind, bool>, AlertGroup> sums;
    while (lines.size() + std::ssize(sums) > mostLines) {
        const AlertGroup line = lines.takeLast();
        AlertGroup& sum = sums.try_emplace({line.kind, line.reminder},
                                           AlertGroup{.kind = line.kind, .reminder = line.reminder})
                              .first->second;
        sum.count += line.count;
        sum.branch = sum.count == 1 ? line.branch : QByteArray();
        sum.total += line.total;
        sum.names = (line.names + sum.names).mid(0, namesOfChange);
    }
    for (const auto& [kind, sum] : sums)
        lines.append(sum);
}

Time whenToRemind(const IncidentTable& table, const IncidentShare& share)
{
    if (!share.needsReminders() || share.timesTold == 0 || table.isMuted(share))
        return never;
    return std::max(share.toldAt, share.remindedAt) + share.remind;
}

/// Adds the lines of a share that are due, and records that they were told.
void tell(QList<AlertGroup>& lines, IncidentShare& share, const IncidentTable& table,
          const Registry& registry, Time now)
{
    // An end waits only for others to join it, so it goes with any alert.
    if (const Time due = whenToTellChange(table, registry, share);
        due <= now || (due != never && !share.isOpen())) {
        addLinesOfChange(lines, table, registry.entries(), share);
        ++share.timesTold;
        share.toldAt = now;
        share.toldCount = share.count;
        share.joined = share.returned = {};
        share.dismissed = 0;
        share.endUntold = false;
    }
    if (std::exchange(share.acknowledgementUntold, false)) {
        const Incident incident = table.describe(share);
        lines.append({.kind = Kind::Acknowledged,
                      .branch = incident.branch,
                      .count = incident.count,
                      .total = incident.total,
                      .names = incident.names.mid(0, namesOfChange),
                      .incident = share.id,
                      .acknowledged = incident.acknowledged,
                      .rule = share.rule});
    }
}

} // namespace

Time whenToTell(const IncidentTable& table, const Registry& registry, IncidentId id)
{
    Time due = never;
    table[id].forEachShare([&](const IncidentShare& share) {
        due = std::min({due, share.acknowledgementUntold ? Time() : whenToTellChange(table, registry, share),
                        whenToRemind(table, share)});
    });
    return due;
}

std::map<QByteArray, QList<AlertGroup>> tellWhatIsDue(IncidentTable& table, const Registry& registry,
                                                      Time now)
{
    // Reminders that are nearly due go with one that is, so that many incidents make one message and not
    // many.
    std::set<QByteArray> reminded;
    for (const IncidentId id : table.untold()) {
        for (const IncidentShare& share : table[id].shares) {
            if (whenToRemind(table, share) <= now)
                reminded.insert(share.channel);
        }
    }
    const auto isReminded = [&](const IncidentShare& share) {
        return reminded.contains(share.channel) && whenToRemind(table, share) <= now + share.remind / 2;
    };

    std::map<QByteArray, QList<AlertGroup>> alerts;
    for (const IncidentId id : IncidentTable::Ids(table.untold())) {
        const bool hasEnded =
            !table[id].isOpen() || !std::ranges::all_of(table[id].shares, &Incident::isOpen);
        if (!hasEnded && whenToTell(table, registry, id) > now &&
            std::ranges::none_of(table[id].shares, isReminded))
            continue;
        table.change(id, [&](IncidentRecord& record) {
            record.forEachShare([&](IncidentShare& share) {
                tell(alerts[share.channel], share, table, registry, now);
                if (!isReminded(share))
                    return;
                share.remindedAt = now;
                AlertGroup& line = alerts[share.channel].emplaceBack(lineOf(table.describe(share)));
                line.value.clear(); // it is out of date
                line.reminder = true;
                line.length = now - share.firstDeadline;
            });
        });
    }
    std::erase_if(alerts, [](const auto& alert) { return alert.second.isEmpty(); });
    std::ranges::for_each(alerts | std::views::values, shorten);
    return alerts;
}

} // namespace regwatch
