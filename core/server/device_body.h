#pragma once

#include "core/json/json_reader.h"
#include "core/registry/command.h"

namespace regwatch {

/// Reads the body of PUT /provider into a Write command, or that of PUT /consumer into a Request command.
/// The command's views last as long as the reader. Throws an Error that names the register and the field.
Command parseDeviceBody(Command::Kind kind, JsonReader& reader);

/// A refusal is traced to at most so many registers.
constexpr size_t mostRefusedNames = 20'000;
/// The registers that such a body names, as far as they can be made out even if it is no JSON.
std::vector<std::string> namesInDeviceBody(std::string_view body);
std::vector<std::string> namesOf(std::span<const Command::Item> items);

} // namespace regwatch
