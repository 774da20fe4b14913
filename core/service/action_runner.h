#pragma once

#include "core/base/action.h"
#include "core/base/result.h"

namespace regwatch {

class Service;

/// Carries out an operator's action and counts the registers it applied to. A large one runs in slices, so
/// that devices are served in between. `then` may run before this returns.
void runAction(Service& service, const Action& action, Then<qint64> then);

} // namespace regwatch
