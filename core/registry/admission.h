#pragma once

#include "core/registry/registry.h"

namespace regwatch {

/// Why the command would take the registry past a limit, if it would. It is then refused whole.
std::optional<Error> refusalOf(const Registry& registry, const Command& command);

} // namespace regwatch
