#pragma once

#include "core/base/action.h"
#include "core/base/result.h"

namespace regwatch {

class Service;

/// Carries out an operator's action and counts the registers it applied to. A large one runs in slices, so
/// that devices are served in between. `then` may run before this returns. `within` is the branch of the
/// operator's token, which must hold the action's own names and branch.
void runAction(Service& service, const Action& action, Then<qint64> then, const QByteArray& within = {});

} // namespace regwatch
