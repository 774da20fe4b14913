#include "core/notify/message.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/protocol/stats.h"
#include "core/text/alert_text.h"
#include "core/text/timestamp.h"

namespace regwatch {
namespace {

/// From here on, the time that the chat shows beside a message would mislead.
constexpr Duration noticeableDelay = 1min;

QString chatText(const Alert& alert, qint64 lost, WallTime now)
{
    QStringList lines;
    if (lost > 0)
        lines.append(
            Message::tr("Earlier alerts that could not be delivered: %1. See the open incidents.").arg(lost));
    if (now - alert.time >= noticeableDelay)
        lines.append(Message::tr("Delayed, from %1:").arg(toString(formatTimestamp(alert.time))));
    lines += alertLines(alert, {QLocale(QLocale::English), quoteForChat});

    QString text = lines.join('\n');
    for (int leftOut = 1; text.size() > maxTextLength; ++leftOut) {
        lines.removeLast();
        text = lines.join('\n') + '\n' + Message::tr("Lines left out: %1").arg(leftOut);
    }
    return text;
}

} // namespace

QString quoteForChat(const QString& name)
{
    // A code span stops markup and links, but not what Slack, Mattermost and Google Chat put in angle
    // brackets, nor Discord's @everyone. No escape works in all of them, so look-alikes stand in.
    QString text = name;
    text.replace(u'`', u'ˋ')
        .replace(u'<', u'‹')
        .replace(u'>', u'›')
        .replace(u'@', u'＠')
        .replace(u'&', u'＆');
    text.replace("://", "꞉//");
    if (text.endsWith('\\')) // some parsers let it escape the closing mark
        text.back() = u'＼';
    return '`' + text + '`';
}

QByteArray webhookBody(const Alert& alert, qint64 lost, WallTime now, const QUrl& receiver)
{
    std::string json;
    JsonWriter writer(json);
    writer.beginObject().key("text").string(view(chatText(alert, lost, now).toUtf8()));
    if (receiver.host() != "chat.googleapis.com") { // which refuses any field that it does not know
        writeAlert(writer, alert);
        if (lost > 0)
            writer.key("lost_alerts").integer(lost);
    }
    writer.endObject();
    return toBytes(json);
}

} // namespace regwatch
