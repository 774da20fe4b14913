#pragma once

#include "core/config/toml.h"
#include "core/config/validation.h"

namespace regwatch::config {

/// The MQTT settings with their secrets: from `toml`, or from `present` if that is empty. Throws an Error.
inline MqttSettings brokerToTest(std::string_view toml, const Configuration& present)
{
    if (toml.empty())
        return present.mqtt;
    Mistakes mistakes;
    MqttSettings settings = validate(readToml(toml, mistakes), draftOf(present), mistakes).mqtt;
    throwIfAny(mistakes);
    return settings;
}

} // namespace regwatch::config
