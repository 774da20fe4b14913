#include "ui/models/register.h"

#include <algorithm>

namespace regwatch::ui {

double Register::fractionLeft(Time now) const
{
    if (state != State::Active || ttl <= Duration::zero())
        return 0;
    return std::clamp(toSeconds(deadline() - now) / toSeconds(ttl), 0.0, 1.0);
}

Urgency Register::urgency(Time now) const
{
    // Well short of a half, so that the jitter of a healthy device never shows.
    constexpr double lateBelow = 0.35;
    constexpr double criticalBelow = 0.15;

    if (state != State::Active)
        return Urgency::Expired;
    if (sliding || missing)
        return Urgency::OnTime; // it lives on reads or on an operator's value, so no refresh can be late
    const double left = fractionLeft(now);
    if (left < criticalBelow)
        return Urgency::Critical;
    return left < lateBelow ? Urgency::Late : Urgency::OnTime;
}

Row Register::rowAt(Time now) const
{
    Row row = *this;
    row.remaining = deadline() - now;
    row.holdRemaining = held.isEmpty() ? Duration::zero() : holdEnd() - now;
    row.sinceCreated = now - created();
    row.sinceUpdate = now - updated();
    row.sinceRefusal = refusal.isEmpty() ? Duration::zero() : now - refused();
    return row;
}

} // namespace regwatch::ui
