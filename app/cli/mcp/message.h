#pragma once

#include "core/base/error.h"

#include <string>

// MCP's messages, which are those of JSON-RPC 2.0. Ids and arguments stay text, spelled as they were sent.
namespace regwatch::mcp {

enum class Fault : int16_t {
    NotJson = -32700,
    InvalidRequest = -32600,
    UnknownMethod = -32601,
    InvalidParams = -32602,
    UnsupportedVersion = -32022,
};

/// A request or, without an id, a notification.
struct Request {
    std::string id;
    std::string method;
    std::string params;
};

/// The JSON of a member of valid JSON; empty if it has none, or is no object.
std::string memberOf(std::string_view json, std::string_view key);
/// Empty unless that member is a string.
std::string textMemberOf(std::string_view json, std::string_view key);

/// `members` is the inside of the result, an object.
std::string resultFor(const Request& request, const std::string& members);
std::string faultFor(const Request& request, Fault fault, const QString& message, std::string_view data = {});

} // namespace regwatch::mcp
