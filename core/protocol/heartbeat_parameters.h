#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace regwatch {

/// What a heartbeat's query and body say. People type them into a shell, so nothing here is an error.
struct HeartbeatParameters {
    HeartbeatParameters(std::string_view query, std::string_view body);

    std::optional<std::string> value;
    std::optional<std::string> ttl;
    std::optional<std::string> unit;
    std::optional<std::string> token;
    /// Without the space around it, and empty if it is a form with any of these. Content-Type does not tell:
    /// curl and wget call every body a form.
    std::string_view otherBody;

private:
    std::optional<std::string>* find(std::string_view key);
    // Both say whether they found any of the parameters.
    bool readEncoded(std::string_view form);
    bool readMultipart(std::string_view form);
};

} // namespace regwatch
