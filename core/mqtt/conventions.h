#pragma once

#include "core/base/time.h"
#include "core/mqtt/publication.h"

#include <map>

// How the common fleets use their topics.
namespace regwatch::mqtt {

/// The numbers are stored.
enum class Purpose : uint8_t {
    Data,
    Availability, ///< may say whether its device is connected; as a rule, it holds the last will
    Bridge,       ///< says the same of a bridge, through which a whole branch of devices speaks
    Discovery,
    Ignored, ///< commands to a device, and descriptions of one
};

struct Meaning {
    Purpose purpose = Purpose::Data;
    std::string device; ///< the topic that stands for the device or bridge; empty if there is no telling
};

Meaning meaningOf(const Publication& message);

/// The numbers are stored.
enum class Presence : uint8_t { Unknown, Online, Sleeping, Offline };

/// What a message on an availability or bridge topic says.
Presence presenceIn(const Publication& message);

/// The `expire_after` that a discovery message of Home Assistant's kind declares, by state topic.
std::map<std::string, Duration> declaredTtls(const Publication& discovery);

} // namespace regwatch::mqtt
