#pragma once

#include "core/base/configuration.h"
#include "core/config/replies.h"

// What the server does with the TOML that it is asked for or given. All of these throw an Error.
namespace regwatch::config {

/// With placeholders for its secrets.
std::string show(const Configuration& configuration);

struct Change {
    Configuration next;
    Applied summary;
};

/// A text with a version is a Conflict unless that is the present one, or it changes nothing. A text without
/// one replaces whatever there is.
Change planChange(std::string_view toml, const Configuration& present);

/// The channel of that name with its secrets: from `toml`, or from `present` if that is empty.
Channel channelToTest(const QString& name, std::string_view toml, const Configuration& present);
/// The same for the MQTT settings.
MqttSettings brokerToTest(std::string_view toml, const Configuration& present);

} // namespace regwatch::config
