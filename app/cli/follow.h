#pragma once

#include "app/cli/invocation.h"
#include <regwatch/consumer.h>

namespace regwatch::cli {

/// Prints a register as `get` and `list` do, with its metadata if --metadata is given.
void printReading(Invocation& call, const QString& name, const client::Reading& reading, bool withName);

/// For --stay: prints each value, and tells of each absence on standard error.
ExitCode follow(Invocation& call, client::Consumer& consumer, bool withNames);

} // namespace regwatch::cli
