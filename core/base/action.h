#pragma once

#include "core/base/time.h"

#include <QByteArray>
#include <QList>

#include <optional>

namespace regwatch {

/// What a client may do. Each role includes those before it.
enum class Role : uint8_t { Anyone, Viewer, Device, Operator };

/// Something an operator does to some registers.
struct Action {
    enum class Kind : uint8_t {
        Set,     ///< writes `value`; creates a named register that is absent
        Request, ///< asks the provider for `value`
        Hold,    ///< pins `value`, or else the present one, for `length`
        Release,
        Expire,
        Remove,  ///< forgets the register altogether: no grace period, no missing entry, no hold
        Dismiss, ///< takes it off the missing list
        Mute,    ///< keeps each name, with all below it, out of alerts for `length`
        Unmute,
    };

    Kind kind = Kind::Set;
    QList<QByteArray> names;
    std::optional<QByteArray> branch;   ///< in addition to `names`; see isInBranch()
    QByteArray value;                   ///< JSON
    std::optional<QByteArray> metadata; ///< Set: kept if absent, erased if empty
    std::optional<Duration> ttl;        ///< Set: restarts the countdown; if absent the deadline is kept
    Duration length{};

    bool operator==(const Action&) const = default;
};

} // namespace regwatch
