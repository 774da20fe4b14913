#include "core/text/timestamp.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/text/duration.h"

#include <QRegularExpression>

namespace regwatch {

std::string formatTimestamp(WallTime time)
{
    return toDateTime(time).toString(Qt::ISODateWithMs).toStdString();
}

WallTime parseTimestamp(std::string_view text)
{
    const QDateTime parsed = QDateTime::fromString(toString(text), Qt::ISODateWithMs);
    if (!parsed.isValid())
        throw Error(Message::tr("\"%1\" is not a time stamp").arg(excerpt(text)));
    return WallTime(std::chrono::milliseconds(parsed.toMSecsSinceEpoch()));
}

WallTime parseTypedTime(std::string_view text, WallTime now)
{
    QString typed = toString(withoutByteOrderMark(text)).simplified().toUpper();
    if (typed == "NOW")
        return now;
    try {
        if (typed.size() < 10 || typed[4] != '-')
            return now -
                   parseLength(toString(text).remove("ago", Qt::CaseInsensitive).remove('-').toStdString());
        // In a query, the plus sign of an offset arrives as a space unless it was escaped.
        typed.replace(QRegularExpression(R"(^(.{10}) )"), R"(\1T)")
            .replace(QRegularExpression(R"( \+?(?=\d))"), "+")
            .remove(' ');
        return parseTimestamp(typed.toStdString());
    } catch (const Error&) {
        throw Error(Message::tr("\"%1\" is not a time; write it like 2027-01-31, 2027-01-31 14:30, "
                                "2027-01-31T14:30:00Z or, for a week ago, 7d")
                        .arg(excerpt(text)));
    }
}

QDateTime toDateTime(WallTime time)
{
    return QDateTime::fromMSecsSinceEpoch(time.time_since_epoch() / 1ms, Qt::UTC);
}

} // namespace regwatch
