#pragma once

#include "core/incidents/outbox.h"

namespace regwatch {

/// Moves the alerts that came from a store of format 1, where they were "notes", into the outbox.
void adoptFormat1Alerts(Registry& registry, Outbox& outbox);

} // namespace regwatch
