#pragma once

#include <cstdint>
#include <string_view>

namespace regwatch {

/// What a client may do. Each role includes those before it.
enum class Role : uint8_t { Anyone, Viewer, Device, Operator };

constexpr std::string_view nameOf(Role role)
{
    switch (role) {
    case Role::Anyone:
        return "anyone";
    case Role::Viewer:
        return "viewer";
    case Role::Device:
        return "device";
    case Role::Operator:
        return "operator";
    }
    return {};
}

} // namespace regwatch
