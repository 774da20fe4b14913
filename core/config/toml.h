#pragma once

#include "core/config/draft.h"

#include <string>

namespace regwatch::config {

/// Adds a mistake for each key that is unknown or has the wrong kind of value; the rest is left to
/// validate(). Throws an Error if the text is too large or is not TOML.
Draft readToml(std::string_view text, Mistakes& mistakes);

std::string writeToml(const Draft& draft);

} // namespace regwatch::config
