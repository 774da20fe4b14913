#pragma once

#include "core/base/time.h"

#include <QByteArray>
#include <QList>
#include <QString>

#include <cstdint>
#include <string_view>

namespace regwatch {

/// The numbers are stored: add new types at the end.
enum class EventType : uint8_t {
    Created,
    Expired,
    Withdrawn,
    Removed,
    Set,
    Held,
    Released,
    Requested, ///< by an operator; consumers' requests are not events
    Dismissed,
    Muted,
    Unmuted,
    Expected,
};

/// Why something ended. The numbers are stored.
enum class Cause : uint8_t {
    None,
    Ttl,
    Operator,
    Timeout, ///< a grace period, hold or mute ran its course
    Memory,  ///< an expired register gave way to a live one
    Offline, ///< its device is known to be gone
};

// These names are part of the protocol. For a number that is no enumerator, nameOf() is empty.

constexpr std::string_view nameOf(EventType value)
{
    switch (value) {
    case EventType::Created:
        return "created";
    case EventType::Expired:
        return "expired";
    case EventType::Withdrawn:
        return "withdrawn";
    case EventType::Removed:
        return "removed";
    case EventType::Set:
        return "set";
    case EventType::Held:
        return "held";
    case EventType::Released:
        return "released";
    case EventType::Requested:
        return "requested";
    case EventType::Dismissed:
        return "dismissed";
    case EventType::Muted:
        return "muted";
    case EventType::Unmuted:
        return "unmuted";
    case EventType::Expected:
        return "expected";
    }
    return {};
}

constexpr std::string_view nameOf(Cause value)
{
    switch (value) {
    case Cause::None:
        return "none";
    case Cause::Ttl:
        return "ttl";
    case Cause::Operator:
        return "operator";
    case Cause::Timeout:
        return "timeout";
    case Cause::Memory:
        return "memory";
    case Cause::Offline:
        return "offline";
    }
    return {};
}

using EventId = uint64_t;

/// One entry of the lifecycle feed.
struct Event {
    EventId id = 0;
    EventType type = EventType::Created;
    Cause cause = Cause::None;
    WallTime time;
    QByteArray name;     ///< for Muted and Unmuted, the branch
    QByteArray value;    ///< JSON; empty if the type has none
    QByteArray metadata; ///< JSON; empty if there is none
    /// Of a hold or mute that starts; the time that an expected register has; or, if a register falls silent
    /// or is back, how long its device has not been heard.
    Duration length{};

    bool blind = false; ///< of an expiry: regwatch could not hear for part of the time since the last write
    QByteArray by;      ///< the name of the token that caused it, if that has one
    QByteArray note;    ///< what the operator said about it

    bool operator==(const Event&) const = default;
};

struct EventQuery {
    QByteArray since;       ///< a page's cursor, "now", or empty for the oldest event kept
    Duration wait{};        ///< for the first matching event
    QList<EventType> types; ///< empty for all
    QByteArray branch;      ///< see isInBranch()
    QByteArray name;        ///< exactly this register; empty for all
    int limit = 1000;
    bool newest = false; ///< the last `limit` matches, oldest first, in place of those after `since`
    EventId before = 0;  ///< with `newest`, to page back: only those with a lower id; zero for any
    QString search;      ///< a TextPattern for the name, the operator or the note
    bool byOperator = false;
    WallTime from;
    WallTime to = WallTime::max(); ///< not included

    bool operator==(const EventQuery&) const = default;
};

struct EventPage {
    QList<Event> events;
    QByteArray cursor;
    bool gap = false; ///< events between `since` and this page may be lost
};

} // namespace regwatch
