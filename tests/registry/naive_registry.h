#pragma once

#include "core/registry/command.h"

#include <QStringList>

#include <map>

namespace regwatch::test {

/// The lifecycle rules as plainly as they can be put: one map, no schedule, and every timer looked at on
/// every step.
class NaiveRegistry {
public:
    struct Register {
        enum { Absent, Active, InGrace } state = Absent;
        std::string value;
        std::string metadata;
        Duration ttl{};
        Time deadline;
        bool sliding = false;
        bool missing = false;
        std::string request;
        Time requestLapses = never;
        std::string held;
        Time holdEnds = never;
        Time muteEnds; ///< of the branch of this name
        QStringList events;
    };

    explicit NaiveRegistry(Duration grace) : grace_(grace) {}

    void advanceTo(Time now);
    /// Returns the request that was taken, if any.
    std::string apply(Command::Type type, const Command::Item& item);
    /// What a consumer sees: value and metadata, or nothing.
    std::string shown(const std::string& name);
    bool isMuted(const std::string& name) const;

    std::map<std::string, Register> registers;

private:
    void step(const std::string& name, Register& known, Time time) const;

    Duration grace_;
    Time now_;
};

} // namespace regwatch::test
