#pragma once

#include "core/mqtt/conventions.h"
#include "core/mqtt/rhythm.h"
#include "core/text/ttl_source.h"

#include <unordered_set>

namespace regwatch::mqtt {

/// An `expire_after`, and the discovery topic that gave it.
struct Declaration {
    std::string by;
    Duration ttl{};

    bool operator==(const Declaration&) const = default;
};

/// What is learned of a topic. It is kept in the registry, for restarts and for the server that takes over.
struct TopicRecord {
    /// How a topic belongs to its device. The numbers are stored.
    enum class Tie : uint8_t {
        Guessed, ///< nothing names a device, so it is grouped with its neighbours, but judged alone
        Behind,  ///< deep below a last will, which may be a gateway's: it ends with that, but is judged alone
        Near,    ///< right below a last will
        Named,   ///< by a convention
    };

    Purpose purpose = Purpose::Data;
    std::string deviceTopic;
    Tie tie = Tie::Guessed;
    bool isHeard = false;              ///< other than from a retained or cached message
    Presence said = Presence::Unknown; ///< by its last message
    bool isOverruled = false;          ///< it says offline, but the device has spoken since
    Rhythm rhythm;
    std::vector<Declaration> declarations;

    /// Whether it and its device's other topics are signs of life for each other.
    bool sharesLife() const { return tie == Tie::Near || tie == Tie::Named; }
    /// For how long those wait for it. A quick topic does not wait for a very slow one.
    Duration awaitedInterval() const
    {
        return sharesLife() && rhythm.interval() <= 15min ? rhythm.interval() : Duration();
    }
};

struct Topic;

struct Device {
    using Topics = std::unordered_set<Topic*>;

    QByteArray name; ///< as a branch of registers
    Topics topics;   ///< never empty
    bool hasWill = false;
    bool isOffline = false;
    Time onlineSince;
    Duration slowestInterval{}; ///< the longest awaitedInterval() of its topics
    Time nextRenewal;
};

struct Topic : TopicRecord {
    std::string_view path;
    QByteArray name;
    Device* device = nullptr;

    uint64_t settingsVersion = 0; ///< that `configuredTtl` is from
    Duration configuredTtl{};
    TtlSource ttlSource = TtlSource::Unwatched; ///< that `metadata` names
    QByteArray metadata;

    Time lastMessage; ///< of any kind
    Time renewed;     ///< when its countdown last started
    Time saved;
    bool isRepeated = false; ///< it was heard more than once
};

} // namespace regwatch::mqtt

template <>
struct regwatch::Stored<regwatch::mqtt::Declaration> {
    static void fields(auto& field, auto& declaration)
    {
        field(1, declaration.by);
        field(2, declaration.ttl);
    }
};

template <>
struct regwatch::Stored<regwatch::mqtt::TopicRecord> {
    static void fields(auto& field, auto& record)
    {
        field(1, record.purpose);
        field(2, record.deviceTopic);
        field(3, record.tie);
        field(4, record.isHeard);
        field(5, record.said);
        field(6, record.isOverruled);
        field(7, record.rhythm);
        field(8, record.declarations);
    }
};
