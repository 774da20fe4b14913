#include "core/notify/notice.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/text/alert_text.h"
#include "core/text/timestamp.h"

#include <QRegularExpression>

namespace regwatch {
namespace {

/// From here on, the time that the receiver shows beside a message would mislead.
constexpr Duration noticeableDelay = 1min;
constexpr size_t plainLineBytes = 2000;
constexpr size_t headlineBytes = 120;

QString plainLine(const AlertGroup& group, size_t mostBytes)
{
    return excerpt(view(alertLine(group, {QLocale(QLocale::English), quotePlain}).toUtf8()), mostBytes);
}

} // namespace

QStringList openingLines(const Notice& notice)
{
    QStringList lines;
    if (notice.isTest)
        lines.append(Message::tr("This is a test of the channel. Nothing is wrong."));
    if (notice.lost > 0)
        lines.append(Message::tr("Earlier alerts that could not be delivered: %1. See the incidents.")
                         .arg(notice.lost));
    if (notice.now - notice.alert.time >= noticeableDelay)
        lines.append(Message::tr("Delayed, from %1:").arg(toString(formatTimestamp(notice.alert.time))));
    return lines;
}

QStringList plainLines(const Notice& notice)
{
    QStringList lines = openingLines(notice);
    for (const AlertGroup& group : notice.alert.groups) {
        const QString line = plainLine(group, plainLineBytes);
        lines.append(group.incident == 0
                         ? line
                         : Message::tr("%1 [incident %2]").arg(line, QString::number(group.incident)));
    }
    return lines;
}

QString headline(const Notice& notice)
{
    const QList<AlertGroup>& groups = notice.alert.groups;
    if (groups.isEmpty())
        return Message::tr("Test from regwatch");
    const QString first = plainLine(groups.first(), headlineBytes); // the most urgent
    return groups.size() == 1 ? first : first + " (+" + QString::number(groups.size() - 1) + ')';
}

bool needsAttention(const Notice& notice)
{
    return std::ranges::any_of(notice.alert.groups,
                               [](const AlertGroup& group) { return isBadNews(group) && !group.closed; });
}

QString joinLines(QStringList lines, const std::function<bool(const QString&)>& fits)
{
    QString text = lines.join('\n');
    for (int leftOut = 1; !fits(text); ++leftOut) {
        lines.removeLast();
        text = lines.join('\n') + '\n' + Message::tr("Lines left out: %1").arg(leftOut);
    }
    return text;
}

QString quotePlain(const QString& text)
{
    static const QRegularExpression tag("<(?![\\s\\d=-])");
    static const QRegularExpression webHost("\\b(www)\\.", QRegularExpression::CaseInsensitiveOption);
    return QString(text)
        .replace(tag, "‹")
        .replace(webHost, "\\1․")
        .replace("://", "꞉//")
        .replace("](", "］(")
        .replace("{{", "｛｛") // Adaptive Cards have functions in these
        .replace(u'@', u'＠');
}

QString quoteForChat(const QString& text)
{
    // A code span stops markup and links, but not what Slack, Mattermost and Google Chat put in angle
    // brackets, nor Discord's @everyone. No escape works in all of them, so look-alikes stand in.
    QString span = text;
    span.replace(u'`', u'ˋ')
        .replace(u'<', u'‹')
        .replace(u'>', u'›')
        .replace(u'@', u'＠')
        .replace(u'&', u'＆');
    span.replace("://", "꞉//");
    if (span.endsWith('\\')) // some parsers let it escape the closing mark
        span.back() = u'＼';
    return '`' + span + '`';
}

QByteArray headerText(const QString& text, const QByteArray& separator)
{
    QByteArray rest = text.toUtf8();
    if (!rest.contains("=?") && std::ranges::all_of(rest, [](char c) { return c >= ' ' && c <= '~'; }))
        return rest;
    constexpr qsizetype wordBytes = 39; // a line with a header's name and one word has 76 characters at most
    QByteArrayList words;
    while (!rest.isEmpty()) {
        qsizetype size = std::min(rest.size(), wordBytes);
        while (size < rest.size() && continuesCharacter(rest[size]))
            --size; // each word must hold whole characters
        words.append("=?UTF-8?B?" + rest.first(size).toBase64() + "?=");
        rest.remove(0, size);
    }
    return words.join(separator);
}

} // namespace regwatch
