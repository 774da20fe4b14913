#pragma once

#include "core/base/time.h"

#include <string>
#include <string_view>

// Each function appends a key whose plain byte order is the order that people expect. A million rows can then
// be sorted without parsing anything twice.
namespace regwatch {

/// Ignores the case of ASCII letters, puts "s2" before "s10", and keeps a branch together.
void appendNaturalKey(std::string& key, std::string_view text);

/// A decimal number by its exact value, however many digits it has.
void appendNumberKey(std::string& key, std::string_view number);

/// Numbers come first, then booleans, strings, arrays, objects and null. Only the start of a text counts.
void appendValueKey(std::string& key, std::string_view json);

void appendDurationKey(std::string& key, Duration duration);

} // namespace regwatch
