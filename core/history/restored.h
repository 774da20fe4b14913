#pragma once

#include "core/history/history_options.h"

namespace regwatch::history {

/// Where the history of a backup waits until the history in `file` is opened.
inline QString restoredFileOf(const QString& file)
{
    return file + ".restored";
}

/// Puts a waiting history in place, unless the one that is there is the same and goes further, or the waiting
/// one is damaged. Any other is renamed. Throws an Error.
void adoptRestored(const HistoryOptions& options, WallTime now);

} // namespace regwatch::history
