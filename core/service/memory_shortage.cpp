#include "core/service/memory_shortage.h"

#include "core/service/headroom.h"
#include "core/service/lifecycle_log.h"

namespace regwatch {

void MemoryShortage::noteRefusal(Limit limit, const QString& cause, Time now)
{
    if (!isNear(limit))
        return;
    limit_ = limit;
    cause_ = cause;
    refused_ = now;
    storedBytes_ = registry_.storedBytes();
}

void MemoryShortage::tick(Time now)
{
    if (!lasts(now))
        cause_.clear();
    if (std::exchange(isLogged_, lasts(now)) == lasts(now))
        return;
    if (isLogged_)
        qCCritical(serverLog, "Memory is short, writes are refused: %s", qUtf8Printable(cause_));
    else
        qCInfo(serverLog, "Memory shortage is over");
}

bool MemoryShortage::isAcute(Time now) const
{
    constexpr Duration acuteFor = 5s;
    return !cause_.isEmpty() && now < refused_ + acuteFor && isNear(limit_);
}

bool MemoryShortage::lasts(Time now) const
{
    constexpr int alertWindows = 30;
    return !cause_.isEmpty() && now < refused_ + alertWindows * registry_.policy().alertWindow &&
           registry_.storedBytes() >= storedBytes_ / 10 * 9;
}

bool MemoryShortage::isNear(Limit limit) const
{
    if (limit == Limit::System)
        return Headroom::isLow(registry_);
    const size_t taken = registry_.storedBytes() + registry_.reservedBytes() - registry_.expiredBytes();
    return taken >= registry_.policy().maxBytes / 10 * 9;
}

} // namespace regwatch
