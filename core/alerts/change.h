#pragma once

#include "core/base/status.h"
#include "core/registry/entry.h"

#include <optional>

namespace regwatch::alerts {

using Kind = AlertGroup::Kind;
constexpr size_t kindCount = size_t(Kind::SettledDead) + 1;

/// What there is to say about an entry since the last alert on it.
inline std::optional<Kind> unreportedChangeOf(const Entry& entry)
{
    const Condition condition = entry.condition();
    if (condition == entry.announced)
        return std::nullopt;
    if (condition == Condition::Flapping)
        return Kind::Flapping;
    if (entry.announced == Condition::Flapping)
        return condition == Condition::Fine ? Kind::SettledAlive : Kind::SettledDead;
    return condition == Condition::Fine ? Kind::Back : Kind::Silent;
}

/// Whether alerts could ever be about it, and so count it in their totals.
inline bool isWatched(const Entry& entry)
{
    return entry.missing || (entry.state == State::Active && !entry.sliding) || unreportedChangeOf(entry);
}

inline bool isKnownSilent(const Entry& entry)
{
    return entry.announced == Condition::Silent && entry.condition() == Condition::Silent;
}

} // namespace regwatch::alerts
