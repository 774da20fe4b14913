#include "core/notify/attempt.h"

#include "core/base/error.h"
#include "core/text/timestamp.h"

#include <algorithm>

namespace regwatch {

namespace {

constexpr Duration longestRetryAfter = 1h;

} // namespace

Attempt judgeHttpStatus(int status)
{
    using enum Attempt::Fault;
    const auto failure = [status](const QString& text, Attempt::Fault fault) {
        return Attempt{status, text.arg(status), fault};
    };
    const QString answered = Message::tr("the receiver answered HTTP %1");
    if (status < 300)
        return {status};
    if (status < 400)
        return failure(
            Message::tr("the receiver answered with a redirect (HTTP %1); give the URL that it leads to"),
            Settings);
    if (status == 400)
        return failure(answered, SettingsOrContent);
    if (status == 401 || status == 403)
        return failure(Message::tr("the receiver denied access (HTTP %1); check the token, password or URL"),
                       Settings);
    if (status == 404 || status == 410)
        return failure(Message::tr("the receiver does not know the URL (HTTP %1)"), Settings);
    if (status == 409 || status == 413 || status == 415 || status == 422)
        return failure(answered, Content);
    return failure(answered, status == 408 || status == 429 || status >= 500 ? Outage : Settings);
}

Attempt judgeSmtpRefusal(int status)
{
    using enum Attempt::Fault;
    if (status < 500)
        return {status, Message::tr("the mail server cannot take the message now (SMTP %1)").arg(status),
                Outage};
    if (status == 530 || status == 535)
        return {
            status,
            Message::tr("the mail server denied access (SMTP %1); check the user and password").arg(status),
            Settings};
    return {status,
            Message::tr("the mail server refused the message, its sender or its recipients (SMTP %1)")
                .arg(status),
            SettingsOrContent};
}

Duration parseRetryAfter(const QByteArray& header, WallTime now)
{
    bool isNumber = false;
    double seconds = header.toDouble(&isNumber);
    if (!isNumber) {
        const QString date = QString::fromLatin1(header).replace("GMT", "+0000");
        seconds = double(toDateTime(now).secsTo(QDateTime::fromString(date, Qt::RFC2822Date)));
    }
    if (!(seconds > 0))
        return {};
    return std::chrono::ceil<Duration>(
        std::chrono::duration<double>(std::min(seconds, toSeconds(longestRetryAfter))));
}

} // namespace regwatch
