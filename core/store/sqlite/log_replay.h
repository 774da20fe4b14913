#pragma once

#include "core/registry/command.h"
#include "core/store/checkpoint/checkpoint.h"

namespace regwatch {

/// Calls `apply` for the commands that follow a checkpoint, up to the first that a crash has cut off. Throws
/// an Error if a file cannot be read, or is damaged in a part that had been synced.
void replayLog(const QString& storePath, const CheckpointHead& head,
               const std::function<void(const Command&, Moment)>& apply);

} // namespace regwatch
