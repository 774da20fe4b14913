#pragma once

#include "core/service/store.h"

namespace regwatch {

/// The command as one or more encoded ones, each small enough for one turn of the event loop.
std::vector<std::string> splitIntoParts(const Command& command);

/// Has the parts applied, all or none, with other clients served in between. `done` reports success only
/// after the last part, and may run before this returns.
void runBatch(Service& service, std::vector<std::string> parts, WhenReady done);

/// For the start: puts the rest of each committed batch ahead of any new write, which it would otherwise
/// undo.
void finishCommittedBatches(Service& service);

/// Finishes the committed batches whose server has stopped or crashed, and drops the others of such a server.
void adoptAbandonedBatches(Service& service);

} // namespace regwatch
