#pragma once

#include <array>
#include <string>

namespace regwatch {

/// The Lua that runs inside Redis. It numbers and dates entries, fences, and makes steps atomic; it knows
/// nothing of registers. redis_scripts.cpp gives each script's arguments and reply.
enum class RedisScript : uint8_t { Join, Append, Barrier, Heartbeat, Save, ReadEvents, Leave };
constexpr size_t redisScriptCount = size_t(RedisScript::Leave) + 1;

/// What follows the prefix in the keys that every script gets, in this order.
inline constexpr std::array redisKeyNames{"state", "log", "batches", "events", "servers"};

std::string sourceOf(RedisScript script);

/// An event id as the scripts take it.
std::string sortableText(uint64_t eventId);

} // namespace regwatch
