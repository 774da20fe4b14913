#pragma once

#include "core/base/time.h"

#include <QByteArray>
#include <QList>

#include <algorithm>
#include <array>
#include <optional>
#include <string_view>

namespace regwatch {

/// Something an operator does to some registers.
///
/// To add one: give it a Kind, a row in actionSpecs and a rule in Transaction::act(). The route, the parser
/// and the bulk runner follow from the row, and the compiler lists the switches that need its texts.
struct Action {
    /// The numbers are stored: add new kinds at the end.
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
        Acknowledge, ///< says that somebody is dealing with the incidents whose ids are the names
        Expect, ///< a device should write each name within `length`; with none, it is only listed until then
    };

    Kind kind = Kind::Set;
    QList<QByteArray> names;
    std::optional<QByteArray> branch;   ///< in addition to `names`; see isInBranch()
    QByteArray value;                   ///< JSON
    std::optional<QByteArray> metadata; ///< Set: kept if absent, erased if empty
    std::optional<Duration> ttl;        ///< Set: restarts the countdown; if absent the deadline is kept
    Duration length{};
    QByteArray note; ///< why, for colleagues
    QByteArray by;   ///< who; the server fills it in

    bool operator==(const Action&) const = default;
};

/// What decides whether an action applies to a register.
struct Standing {
    bool listed = false; ///< operators see it
    bool active = false;
    bool held = false;
    bool missing = false; ///< or expected
};

/// What the server, the window and the command line all need to know of a kind of action.
struct ActionSpec {
    enum Flag : uint8_t {
        NeedsValue = 1,
        NeedsLength = 2,
        AnyName = 4,  ///< applies to whatever is named, even if absent; `needs` only selects from a branch
        OnBranch = 8, ///< applies to the name itself and all below it, future registers included
        MayHaveValue = 16,
        OnIncident = 32, ///< the names are ids of incidents
        OnNewNames = 64, ///< the names are of registers that are not there yet, so no branch can select them
    };

    Action::Kind kind;
    std::string_view name; ///< of its route and its verb
    bool Standing::* needs;
    unsigned flags = 0;

    bool has(Flag flag) const { return (flags & flag) != 0; }
    bool takesValue() const { return has(NeedsValue) || has(MayHaveValue); }
    bool appliesToNamed(const Standing& standing) const { return has(AnyName) || standing.*needs; }
};

inline constexpr auto actionSpecs = [] {
    using enum Action::Kind;
    using enum ActionSpec::Flag;
    return std::to_array<ActionSpec>({
        {Set, "set", &Standing::active, AnyName | NeedsValue},
        {Request, "request", &Standing::active, AnyName | NeedsValue},
        {Hold, "hold", &Standing::active, MayHaveValue | NeedsLength},
        {Release, "release", &Standing::held},
        {Expire, "expire", &Standing::active},
        {Remove, "remove", &Standing::listed, AnyName},
        {Dismiss, "dismiss", &Standing::missing},
        {Mute, "mute", &Standing::listed, AnyName | OnBranch | NeedsLength},
        {Unmute, "unmute", &Standing::listed, AnyName | OnBranch},
        {Acknowledge, "ack", &Standing::listed, AnyName | OnIncident},
        {Expect, "expect", &Standing::listed, AnyName | OnNewNames | NeedsLength},
    });
}();

inline const ActionSpec& specOf(Action::Kind kind)
{
    const auto* spec = std::ranges::find(actionSpecs, kind, &ActionSpec::kind);
    Q_ASSERT(spec != actionSpecs.end());
    return *spec;
}

} // namespace regwatch
