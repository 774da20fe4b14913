#include "core/text/alert_text.h"

#include "core/base/error.h"
#include "core/base/text.h"

#include <algorithm>
#include <cmath>

// The server's thread has no translator, not even for English plurals, so no wording here depends on a count.
namespace regwatch {
namespace {

constexpr size_t shownNameBytes = 120;

QString shownName(const QByteArray& name, const AlertStyle& style)
{
    const QString text = excerpt(view(name), shownNameBytes);
    return style.quote ? style.quote(text) : text;
}

QString shownNames(const QList<QByteArray>& names, qint64 count, const AlertStyle& style)
{
    QStringList shown;
    for (const QByteArray& name : names)
        shown.append(shownName(name, style));
    QString list = shown.join(Message::tr(", ", "between register names"));
    if (count <= names.size())
        return list;
    return Message::tr("%1 and %2 more").arg(list, style.locale.toString(count - names.size()));
}

QString describeOne(AlertGroup::Kind kind)
{
    switch (kind) {
    case AlertGroup::Kind::Silent:
        return Message::tr("%1: silent");
    case AlertGroup::Kind::Back:
        return Message::tr("%1: back");
    case AlertGroup::Kind::Flapping:
        return Message::tr("%1: flapping");
    case AlertGroup::Kind::SettledAlive:
        return Message::tr("%1: stopped flapping, now alive");
    case AlertGroup::Kind::SettledDead:
        return Message::tr("%1: stopped flapping, now silent");
    }
    return {};
}

QString describeSeveral(const AlertGroup& group, const AlertStyle& style)
{
    const QString branch =
        group.branch.isEmpty() ? Message::tr("Various registers") : shownName(group.branch, style);
    const QString count = style.locale.toString(group.count);
    const QString total = style.locale.toString(group.total);
    switch (group.kind) {
    case AlertGroup::Kind::Silent:
        if (group.stillSilent == 0)
            return Message::tr("%1: %2 of %3 silent").arg(branch, count, total);
        return Message::tr("%1: %2 of %3 silent, %4 of them new")
            .arg(branch, style.locale.toString(group.count + group.stillSilent), total, count);
    case AlertGroup::Kind::Back:
        return Message::tr("%1: %2 back").arg(branch, count);
    case AlertGroup::Kind::Flapping:
        return Message::tr("%1: %2 of %3 flapping").arg(branch, count, total);
    case AlertGroup::Kind::SettledAlive:
        return Message::tr("%1: %2 stopped flapping, now alive").arg(branch, count);
    case AlertGroup::Kind::SettledDead:
        return Message::tr("%1: %2 stopped flapping, now silent").arg(branch, count);
    }
    return {};
}

/// To three figures, or more if it has more before the point.
QString inUnits(Duration duration, Duration unit, const QLocale& locale)
{
    const double number = toSeconds(duration) / toSeconds(unit);
    return number < 100 ? locale.toString(number, 'g', 3) : locale.toString(qint64(std::llround(number)));
}

} // namespace

QString alertLine(const AlertGroup& group, const AlertStyle& style)
{
    const bool alone = group.count == 1 && group.names.value(0) == group.branch;
    QString line =
        alone ? describeOne(group.kind).arg(shownName(group.branch, style)) : describeSeveral(group, style);

    const bool branchSaysWhich = !group.branch.isEmpty() && group.count + group.stillSilent >= group.total;
    if (!alone && !branchSaysWhich && !group.names.isEmpty())
        line = Message::tr("%1 (%2)", "what happened, names")
                   .arg(line, shownNames(group.names, group.count, style));
    if (group.kind == AlertGroup::Kind::Back && group.stillSilent > 0) {
        line = Message::tr("%1; %2 still silent: %3")
                   .arg(line, style.locale.toString(group.stillSilent),
                        shownNames(group.stillSilentNames, group.stillSilent, style));
    }
    if (group.ttl > 0s) {
        const QString rhythm =
            rhythmText(group.shortestInterval, group.longestInterval, group.ttl, style.locale);
        line = (alone ? Message::tr("%1; %2", "what happened, its explanation") : Message::tr("%1; each %2"))
                   .arg(line, rhythm);
    }
    return line;
}

QStringList alertLines(const Alert& alert, const AlertStyle& style)
{
    QStringList lines;
    if (alert.afterRestart)
        lines.append(Message::tr("Not heard from since the server restarted:"));
    for (const AlertGroup& group : alert.groups)
        lines.append(alertLine(group, style));
    return lines;
}

bool needsAttention(const Alert& alert)
{
    return std::ranges::any_of(alert.groups, [](const AlertGroup& group) {
        return group.kind != AlertGroup::Kind::Back && group.kind != AlertGroup::Kind::SettledAlive;
    });
}

bool rhythmExplainsFlapping(Duration shortestInterval, Duration longestInterval, Duration ttl)
{
    // Intervals are kept to 0.1%, so one that just missed the deadline may read as just short of it.
    // A lost write or two still make a rhythm.
    return longestInterval >= ttl - ttl / 500 && longestInterval / 4 < shortestInterval;
}

QString rhythmText(Duration shortestInterval, Duration longestInterval, Duration ttl, const QLocale& locale)
{
    const auto [unit, form] = [&]() -> std::pair<Duration, QString> {
        if (ttl < 1s)
            return {1ms, Message::tr("%1 ms")};
        if (ttl < 5min)
            return {1s, Message::tr("%1 s")};
        if (ttl < 5h)
            return {1min, Message::tr("%1 min")};
        return {1h, Message::tr("%1 h")};
    }();
    QString range = inUnits(shortestInterval, unit, locale);
    if (const QString longest = inUnits(longestInterval, unit, locale); longest != range)
        range += '-' + longest;
    return Message::tr("refreshes every %1; its TTL is %2")
        .arg(form.arg(range), form.arg(inUnits(ttl, unit, locale)));
}

} // namespace regwatch
