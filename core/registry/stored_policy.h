#pragma once

#include "core/base/tagged.h"
#include "core/registry/command.h"

namespace regwatch {

template <>
struct Stored<Policy> {
    static void fields(auto& field, auto& policy)
    {
        field(1, policy.grace);
        field(2, policy.flapWindow);
        field(3, policy.maxBytes);
        field(4, policy.maxMissing);
        field(5, policy.alertWindow);
        field(6, policy.webhooks);
    }
};

} // namespace regwatch
