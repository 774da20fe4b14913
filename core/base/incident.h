#pragma once

#include "core/base/time.h"

#include <QByteArray>
#include <QList>

#include <string_view>

namespace regwatch {

/// Counts from 1.
using IncidentId = uint32_t;

/// What can be wrong with regwatch itself. The numbers are stored.
enum class Trouble : uint8_t {
    None,
    Stopped,
    Stalled,
    StoreRefused,
    StoreFailed,
    MemoryFull,
    ChannelFailed,
    HistoryFailed,
    HistoryThinned,
    BrokerAway,
    TopicFlood,
};

constexpr std::string_view nameOf(Trouble trouble)
{
    switch (trouble) {
    case Trouble::None:
        return "none";
    case Trouble::Stopped:
        return "stopped";
    case Trouble::Stalled:
        return "stalled";
    case Trouble::StoreRefused:
        return "store_refused";
    case Trouble::StoreFailed:
        return "store_failed";
    case Trouble::MemoryFull:
        return "memory_full";
    case Trouble::ChannelFailed:
        return "channel_failed";
    case Trouble::HistoryFailed:
        return "history_failed";
    case Trouble::HistoryThinned:
        return "history_thinned";
    case Trouble::BrokerAway:
        return "broker_away";
    case Trouble::TopicFlood:
        return "topic_flood";
    }
    return {};
}

/// Whether regwatch can hear no device at all meanwhile. A broker that is away hides only its own.
constexpr bool isBlind(Trouble trouble)
{
    return trouble == Trouble::Stopped || trouble == Trouble::Stalled || trouble == Trouble::StoreRefused;
}

struct Acknowledgement {
    WallTime time; ///< zero if there is none
    QByteArray by; ///< the name of the operator's token, if it has one
    QByteArray note;

    explicit operator bool() const { return time != WallTime(); }
    bool operator==(const Acknowledgement&) const = default;
};

/// One thing that is wrong, or was.
struct Incident {
    /// The numbers are stored.
    enum class Kind : uint8_t { Silent, Flapping, Server, Rule, Failed, Unseen };

    IncidentId id = 0;
    Kind kind = Kind::Silent;
    QByteArray branch; ///< the register's own name if it is alone; empty if they have no branch in common
    qint64 count = 0;  ///< its registers: those still affected, or once it is closed all that were
    qint64 total = 0;  ///< registers in the branch
    QList<QByteArray> names; ///< a few of `count`
    WallTime opened;         ///< the first deadline that was missed, or when the server's trouble began
    WallTime closed;         ///< zero while it is open
    Acknowledgement acknowledged;
    bool muted = false;
    bool throwAway = false; ///< collects the names of a flood, each of which was written only once
    /// Of a Server incident, what is wrong. Of another, the blind spot that its registers expired in or
    /// after.
    Trouble trouble = Trouble::None;
    Duration troubleLength{}; ///< Server: how long it has lasted in all
    QByteArray subject;       ///< Server: which channel or broker, if the trouble is with one
    QByteArray detail;        ///< Server: the cause in the server's words
    QByteArray refusal;       ///< why writes of its registers were refused, if any were

    QByteArray rule;  ///< Rule: its name
    QByteArray value; ///< Rule and Failed, of a lone register: the start of the JSON that opened it

    bool isOpen() const { return closed == WallTime(); }
    bool operator==(const Incident&) const = default;
};

constexpr std::string_view nameOf(Incident::Kind kind)
{
    switch (kind) {
    case Incident::Kind::Silent:
        return "silent";
    case Incident::Kind::Flapping:
        return "flapping";
    case Incident::Kind::Server:
        return "server";
    case Incident::Kind::Rule:
        return "rule";
    case Incident::Kind::Failed:
        return "failed";
    case Incident::Kind::Unseen:
        return "unseen";
    }
    return {};
}

struct IncidentQuery {
    enum class State : uint8_t { Open, Closed, All };

    State state = State::Open;
    QByteArray branch;             ///< those with a register in it; see isInBranch()
    WallTime from;                 ///< those that were open at some time from this one
    WallTime to = WallTime::max(); ///< to this
    IncidentId before = 0;         ///< for the next page: the last id of the one before
    int limit = 1000;
    QByteArray within; ///< the branch of the reader's token; the server fills it in
};

constexpr std::string_view nameOf(IncidentQuery::State state)
{
    switch (state) {
    case IncidentQuery::State::Open:
        return "open";
    case IncidentQuery::State::Closed:
        return "closed";
    case IncidentQuery::State::All:
        return "all";
    }
    return {};
}

struct IncidentPage {
    QList<Incident> incidents; ///< newest first
    bool more = false;
};

} // namespace regwatch
