#include "core/wire/timestamp.h"

#include "core/base/error.h"
#include "core/base/text.h"

namespace regwatch::wire {

std::string formatTimestamp(WallTime time)
{
    return toDateTime(time).toString(Qt::ISODateWithMs).toStdString();
}

WallTime parseTimestamp(std::string_view text)
{
    const QDateTime parsed = QDateTime::fromString(toString(text), Qt::ISODateWithMs);
    if (!parsed.isValid())
        throw Error(Error::tr("\"%1\" is not a time stamp").arg(excerpt(text)));
    return WallTime(std::chrono::milliseconds(parsed.toMSecsSinceEpoch()));
}

QDateTime toDateTime(WallTime time)
{
    return QDateTime::fromMSecsSinceEpoch(time.time_since_epoch() / 1ms, Qt::UTC);
}

} // namespace regwatch::wire
