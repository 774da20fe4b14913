#include "core/notify/channel_type.h"
#include "core/text/timestamp.h"

#include <QCryptographicHash>

namespace regwatch {
namespace {

/// The same at each attempt, so that mail programs drop a repeat. It differs between channels, which tell
/// one alert in different words and may share a recipient.
QByteArray messageId(const Channel& channel, const Alert& alert)
{
    const QByteArray ofChannel = QCryptographicHash::hash(channel.name, QCryptographicHash::Sha256).toHex();
    return '<' + alert.id + '.' + ofChannel.first(8) + '@' + channel.from.split('@').last() + '>';
}

Payload composeEmail(const Channel& channel, const Notice& notice)
{
    QByteArrayList lines{
        "Date: " + toDateTime(notice.alert.time).toString(Qt::RFC2822Date).toLatin1(),
        "From: regwatch <" + channel.from + '>',
        "To: " + channel.to.join(",\r\n "),
        "Subject: " + headerText("[regwatch] " + headline(notice), "\r\n "),
        "Message-ID: " + messageId(channel, notice.alert),
        "Auto-Submitted: auto-generated", // asks for no out-of-office replies
        "MIME-Version: 1.0",
        "Content-Type: text/plain; charset=UTF-8",
        "Content-Transfer-Encoding: base64",
        "",
    };
    constexpr qsizetype base64LineLength = 76;
    const QByteArray body = (plainLines(notice).join("\r\n") + "\r\n").toUtf8().toBase64();
    for (qsizetype start = 0; start < body.size(); start += base64LineLength)
        lines.append(body.mid(start, base64LineLength));
    return {lines.join("\r\n") + "\r\n"};
}

} // namespace

const ChannelType emailType{
    composeEmail, [] {
        return Message::tr(
            "The mail server took the message (SMTP %1). Check that it arrives, and not as spam.");
    }};

} // namespace regwatch
