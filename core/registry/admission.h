#pragma once

#include "core/registry/registry.h"

namespace regwatch {

Growth growthOf(const Registry& registry, const Command& command);

/// Why there is no room for this growth, even if the expired registers give way.
std::optional<Error> refusalOf(const Registry& registry, Growth growth);
/// Why the command would take the registry past a limit, if it would. It is then refused whole.
std::optional<Error> refusalOf(const Registry& registry, const Command& command);

} // namespace regwatch
