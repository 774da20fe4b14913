#pragma once

#include "core/base/time.h"

#include <cstddef>

/// The fixed limits of the protocol. docs/http-api.md lists them for users.
namespace regwatch::limits {

constexpr size_t KiB = 1024;
constexpr size_t MiB = 1024 * KiB;

constexpr size_t requestHeadBytes = MiB;
constexpr size_t bodyBytes = 16 * MiB;
constexpr size_t registerBytes = MiB; ///< value and metadata together
constexpr size_t documentBytes = 2 * MiB - 1;
/// A batch with more registers is applied in parts, between which other clients are served.
constexpr size_t registersAtOnce = 10'000;
constexpr size_t nameBytes = 1024;
constexpr size_t noteBytes = 500;
constexpr size_t jsonNesting = 128;
constexpr Duration longestWait = 10min;
constexpr Duration longestDuration = 2562047h;
constexpr Duration defaultTtl = 10s;
constexpr Duration shortestTtl = 1ms;
constexpr int defaultPageSize = 1000;
constexpr int largestPageSize = 10'000;

} // namespace regwatch::limits
