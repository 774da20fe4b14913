#pragma once

#include "core/base/event.h"
#include "core/base/result.h"

#include <string>
#include <vector>

namespace regwatch {
class Service;
}

namespace regwatch::history {

/// Finds the registers that operators have removed after an event. The store keeps its events through kills,
/// and has those of other servers, so this tells a history what it has missed. `then` may run before this
/// returns.
void readRemovals(Service& service, EventId after, Then<std::vector<std::string>> then,
                  std::vector<std::string> found = {});

} // namespace regwatch::history
