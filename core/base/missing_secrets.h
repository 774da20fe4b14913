#pragma once

#include "core/base/configuration.h"

namespace regwatch {

/// Stands in a backup, and so after a restore, for each password and token, and ends each URL that had more
/// than a scheme, host and port.
constexpr QByteArrayView missingSecret = "<missing secret>";

/// Such a channel or broker must not be contacted until an operator has typed its secrets again.
inline bool lacksSecrets(const Channel& channel)
{
    return channel.url.endsWith(missingSecret) || channel.password.endsWith(missingSecret) ||
           channel.token.endsWith(missingSecret);
}

inline bool lacksSecrets(const MqttSettings& mqtt)
{
    return mqtt.url.endsWith(missingSecret) || mqtt.password.endsWith(missingSecret);
}

} // namespace regwatch
