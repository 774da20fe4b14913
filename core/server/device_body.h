#pragma once

#include "core/json/json_reader.h"
#include "core/registry/command.h"

namespace regwatch {

/// Reads the body of PUT /provider into a Write command, or that of PUT /consumer into a Request command.
/// The command's views last as long as the reader. Throws an Error that names the register and the field.
Command parseDeviceBody(Command::Kind kind, JsonReader& reader);

} // namespace regwatch
