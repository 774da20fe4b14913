#include "core/text/alert_text.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/text/duration.h"

#include <algorithm>
#include <cmath>

// The server's thread has no translator, not even for English plurals, so no wording here depends on a count.
namespace regwatch {
namespace {

constexpr size_t shownNameBytes = 120;
constexpr size_t shownNoteBytes = 500;

QString quoted(const QByteArray& text, size_t mostBytes, const AlertStyle& style)
{
    const QString shown = excerpt(view(text), mostBytes);
    return style.quote ? style.quote(shown) : shown;
}

QString shownName(const QByteArray& name, const AlertStyle& style)
{
    return quoted(name, shownNameBytes, style);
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

/// `subject` is a name or a branch. `alone` says that it is the one register in question.
QString changeText(const AlertGroup& group, const QString& subject, bool alone, const AlertStyle& style)
{
    const QLocale& locale = style.locale;
    const QString rule = group.rule.isEmpty() ? Message::tr("rules")
                                              : Message::tr("rule \"%1\"").arg(shownName(group.rule, style));
    const QString count = locale.toString(group.count);
    const QString total = locale.toString(group.total);
    switch (group.kind) {
    case AlertGroup::Kind::Silent:
        if (group.throwAway)
            return Message::tr("%1: names that were written only once keep expiring, %2 so far")
                .arg(subject, locale.toString(group.count + group.stillSilent));
        if (alone)
            return Message::tr("%1: silent").arg(subject);
        if (group.stillSilent == 0)
            return Message::tr("%1: %2 of %3 silent").arg(subject, count, total);
        return Message::tr("%1: %2 of %3 silent, %4 of them new")
            .arg(subject, locale.toString(group.count + group.stillSilent), total, count);
    case AlertGroup::Kind::Back:
        return alone ? Message::tr("%1: back").arg(subject) : Message::tr("%1: %2 back").arg(subject, count);
    case AlertGroup::Kind::Flapping:
        return alone ? Message::tr("%1: flapping").arg(subject)
                     : Message::tr("%1: %2 of %3 flapping").arg(subject, count, total);
    case AlertGroup::Kind::SettledAlive:
        return alone ? Message::tr("%1: stopped flapping, now alive").arg(subject)
                     : Message::tr("%1: %2 stopped flapping, now alive").arg(subject, count);
    case AlertGroup::Kind::SettledDead:
        return alone ? Message::tr("%1: stopped flapping, now silent").arg(subject)
                     : Message::tr("%1: %2 stopped flapping, now silent").arg(subject, count);
    case AlertGroup::Kind::Dismissed:
        return alone ? Message::tr("%1: no longer watched").arg(subject)
                     : Message::tr("%1: %2 no longer watched").arg(subject, count);
    case AlertGroup::Kind::Acknowledged:
        return Message::tr("%1: acknowledged").arg(subject);
    case AlertGroup::Kind::Rule:
        return alone ? Message::tr("%1: breaks %2", "a register, a rule").arg(subject, rule)
                     : Message::tr("%1: %2 of %3 break %4").arg(subject, count, total, rule);
    case AlertGroup::Kind::RuleEnded:
        return alone ? Message::tr("%1: no longer breaks %2").arg(subject, rule)
                     : Message::tr("%1: %2 no longer break %3").arg(subject, count, rule);
    case AlertGroup::Kind::Failed:
        return alone ? Message::tr("%1: failed").arg(subject)
                     : Message::tr("%1: %2 of %3 failed").arg(subject, count, total);
    case AlertGroup::Kind::Succeeded:
        return alone ? Message::tr("%1: works again").arg(subject)
                     : Message::tr("%1: %2 work again").arg(subject, count);
    case AlertGroup::Kind::Unseen:
        return alone ? Message::tr("%1: expected, but never heard").arg(subject)
                     : Message::tr("%1: %2 of %3 expected, but never heard").arg(subject, count, total);
    case AlertGroup::Kind::Heard:
        return alone ? Message::tr("%1: heard").arg(subject)
                     : Message::tr("%1: %2 heard").arg(subject, count);
    case AlertGroup::Kind::Server:
        break;
    }
    return {};
}

QString troubleText(Trouble trouble, const QString& subject, bool isOver, const QString& length)
{
    switch (trouble) {
    case Trouble::None: // the line that sums up those for which an alert has no room
        return Message::tr("The list of incidents has more about regwatch itself");
    case Trouble::Stopped:
        return Message::tr("regwatch was not running for %1").arg(length);
    case Trouble::Stalled:
        return Message::tr("regwatch was stalled or suspended for %1").arg(length);
    case Trouble::StoreRefused:
        return (isOver ? Message::tr("regwatch's store took no writes for %1")
                       : Message::tr("regwatch's store has taken no writes for %1"))
            .arg(length);
    case Trouble::StoreFailed:
        return isOver ? Message::tr("regwatch could not save for %1, and now can again").arg(length)
                      : Message::tr("regwatch cannot save its data");
    case Trouble::MemoryFull:
        return isOver ? Message::tr("regwatch has room for writes again")
                      : Message::tr("regwatch refuses writes: it has reached --max-memory");
    case Trouble::ChannelFailed:
        return isOver ? Message::tr("regwatch could not deliver alerts to channel %1 for %2")
                            .arg(subject, length)
                      : Message::tr("regwatch cannot deliver alerts to channel %1").arg(subject);
    case Trouble::HistoryFailed:
        return isOver ? Message::tr("regwatch could not record history for %1").arg(length)
                      : Message::tr("regwatch cannot record history");
    case Trouble::HistoryThinned:
        return isOver ? Message::tr("regwatch recorded only some changes in its history for %1").arg(length)
                      : Message::tr("regwatch records only some changes in its history");
    case Trouble::BrokerAway:
        return isOver ? Message::tr("regwatch could not hear %1 for %2").arg(subject, length)
                      : Message::tr("regwatch cannot hear %1, so its devices are not judged").arg(subject);
    case Trouble::TopicFlood:
        return isOver ? Message::tr("regwatch left MQTT messages out for %1").arg(length)
                      : Message::tr("regwatch leaves MQTT messages out");
    }
    return {};
}

QString serverLine(const AlertGroup& group, const AlertStyle& style)
{
    QString line =
        troubleText(group.trouble, shownName(group.subject, style), group.closed, roughLength(group.length));
    if (group.trouble == Trouble::MemoryFull && !group.closed && !group.detail.isEmpty())
        line = Message::tr("regwatch refuses writes"); // for another limit, which the detail names
    if (!group.detail.isEmpty())
        line = Message::tr("%1 (%2)", "what happened, names")
                   .arg(line, quoted(group.detail, shownNoteBytes, style));
    if (group.count == 0)
        return line;
    return Message::tr(
               "%1. Registers that expired meanwhile: %2. They get time to return before they are reported.")
        .arg(line, style.locale.toString(group.count));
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
    if (group.reminder) {
        AlertGroup standing = group;
        standing.reminder = false;
        return group.incident == 0 ? Message::tr("Still open: %1").arg(alertLine(standing, style))
                                   : Message::tr("Still open after %1: %2")
                                         .arg(roughLength(group.length), alertLine(standing, style));
    }
    if (group.kind == AlertGroup::Kind::Server)
        return serverLine(group, style);

    const bool alone = group.count == 1 && group.names.value(0) == group.branch;
    const bool isOfServer = group.names.isEmpty() && group.kind == AlertGroup::Kind::Acknowledged;
    const QString subject = isOfServer               ? QStringLiteral("regwatch")
                            : group.branch.isEmpty() ? Message::tr("Various registers")
                                                     : shownName(group.branch, style);
    QString line = changeText(group, subject, alone, style);
    if (const Acknowledgement& acknowledged = group.acknowledged) {
        if (!acknowledged.by.isEmpty())
            line = Message::tr("%1 by %2", "acknowledged, who").arg(line, shownName(acknowledged.by, style));
        return acknowledged.note.isEmpty() ? line
                                           : Message::tr("%1 (%2)", "what happened, names")
                                                 .arg(line, quoted(acknowledged.note, shownNoteBytes, style));
    }
    if (group.closed)
        line = Message::tr("%1 after %2", "what happened, the outage's length")
                   .arg(line, roughLength(group.length));
    if (!group.value.isEmpty())
        line = Message::tr("%1 with value %2", "what happened, a value")
                   .arg(line, quoted(group.value, shownNameBytes, style));
    const bool branchSaysWhich =
        !group.branch.isEmpty() && (group.closed || group.count + group.stillSilent >= group.total);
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
    if (!group.refusal.isEmpty())
        line = Message::tr("%1; writes were refused (%2)")
                   .arg(line, quoted(group.refusal, shownNoteBytes, style));
    if (group.trouble != Trouble::None)
        line = Message::tr("%1; regwatch itself could not listen for part of that time").arg(line);
    return line;
}

QStringList alertLines(const Alert& alert, const AlertStyle& style)
{
    QStringList lines;
    for (const AlertGroup& group : alert.groups)
        lines.append(alertLine(group, style));
    return lines;
}

LineKinds linesOf(Incident::Kind kind)
{
    using enum AlertGroup::Kind;
    switch (kind) {
    case Incident::Kind::Silent:
        return {Silent, Back};
    case Incident::Kind::Flapping:
        return {Flapping, SettledAlive};
    case Incident::Kind::Server:
        return {Server, Server};
    case Incident::Kind::Rule:
        return {Rule, RuleEnded};
    case Incident::Kind::Failed:
        return {Failed, Succeeded};
    case Incident::Kind::Unseen:
        return {Unseen, Heard};
    }
    Q_UNREACHABLE();
}

AlertGroup lineOf(const Incident& incident)
{
    return {.kind = linesOf(incident.kind).start,
            .branch = incident.branch,
            .count = incident.count,
            .total = incident.total,
            .names = incident.names.mid(0, 3),
            .incident = incident.id,
            .closed = incident.kind == Incident::Kind::Server && !incident.isOpen(),
            .length = incident.troubleLength,
            .throwAway = incident.throwAway,
            .trouble = incident.trouble,
            .subject = incident.subject,
            .detail = incident.detail,
            .refusal = incident.refusal,
            .rule = incident.rule,
            .value = incident.value};
}

QString incidentLine(const Incident& incident, const AlertStyle& style)
{
    return alertLine(lineOf(incident), style);
}

bool isBadNews(const AlertGroup& group)
{
    using enum AlertGroup::Kind;
    return group.kind == Silent || group.kind == Flapping || group.kind == SettledDead ||
           group.kind == Server || group.kind == Rule || group.kind == Failed || group.kind == Unseen;
}

QString roughLength(Duration length)
{
    const Duration unit = length < 1s ? 1ms : length < 10min ? 1s : Duration(1min);
    return formatDuration((length + unit / 2) / unit * unit);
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
