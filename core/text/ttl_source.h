#pragma once

#include "core/base/text.h"
#include "core/text/field_path.h"
#include "core/text/json_text.h"

#include <array>
#include <optional>

namespace regwatch {

/// Where the TTL of an MQTT topic comes from, or why it has none. Its metadata says so in `ttl_source`.
enum class TtlSource : uint8_t {
    Configured,
    Declared,
    Learned,
    Availability, ///< it says whether its device is online, which holds until it says otherwise
    LastWill,     ///< only its device's last will ends it
    Unwatched,    ///< nothing would tell of its device's death
};

constexpr std::array<std::string_view, 6> ttlSourceNames{"configured",   "declared",  "learned",
                                                         "availability", "last_will", "unwatched"};

/// Nothing for a register that is not from MQTT.
inline std::optional<TtlSource> ttlSourceIn(const QByteArray& metadata)
{
    const std::string name = unquoted(toBytes(FieldPath("ttl_source").find(view(metadata))));
    const auto index = size_t(std::ranges::find(ttlSourceNames, name) - ttlSourceNames.begin());
    return index < ttlSourceNames.size() ? std::optional(TtlSource(index)) : std::nullopt;
}

} // namespace regwatch
