#include "core/text/timestamp.h"

#include "core/base/error.h"
#include "core/base/text.h"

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

QDateTime toDateTime(WallTime time)
{
    return QDateTime::fromMSecsSinceEpoch(time.time_since_epoch() / 1ms, Qt::UTC);
}

} // namespace regwatch
