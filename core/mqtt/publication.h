#pragma once

#include "core/base/time.h"

#include <QByteArray>

#include <string>
#include <string_view>

namespace regwatch::mqtt {

/// Holds the registers of all topics.
constexpr std::string_view rootBranch = "mqtt";

/// `a/b c/d.e` is `mqtt.a.b c.d%2Ee`.
QByteArray registerNameOf(std::string_view topic);

/// One message from the broker. Making it does the parsing, which can so happen off the server's thread.
struct Publication {
    Publication(std::string_view topic, std::string_view payload, bool isRetained = false);

    std::string topic;
    QByteArray value;  ///< JSON
    bool isRetained;   ///< the broker replays it to a new subscriber; it may be of any age
    bool isEmpty;      ///< which is how a retained message is deleted
    WallTime lastSeen; ///< the payload's `last_seen`; zero if it has none
};

} // namespace regwatch::mqtt
