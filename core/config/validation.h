#pragma once

#include "core/base/configuration.h"
#include "core/config/draft.h"

namespace regwatch::config {

/// With its secrets.
Draft draftOf(const Configuration& configuration);

/// The one validation, for files and forms alike. Placeholders are replaced by the secrets of `present`. The
/// result has no version, and is of no use if any mistakes were added.
Configuration validate(const Draft& draft, const Draft& present, Mistakes& mistakes);

/// What a backup keeps.
Configuration withoutSecrets(const Configuration& configuration);

} // namespace regwatch::config
