#pragma once

#include "core/config/draft.h"

// A secret leaves the server as a placeholder: "<secret of north>" for a password or token of the channel
// "north", and "https://host:8443/<secret of north>" for its URL. Since the placeholder names its channel,
// the secret survives when that is renamed or moved.
namespace regwatch::config {

/// For showing. Secrets that are missing stay marked so.
Draft withSecretsHidden(Draft draft);
/// For backups: each secret becomes `missingSecret`.
Draft withSecretsMissing(Draft draft);

/// Puts the secret that `present` has in place of each placeholder, unless it would then be sent to another
/// scheme, host or port than before. Throws an Error.
QString withSecretKept(const Section& section, const QString& key, const Draft& present);

/// Whether the text is a placeholder, or ends in one.
bool hasPlaceholder(const QString& text);
bool isMissingSecret(const QString& text);
bool lacksSecrets(const Section& section);
QString withPlaceholderAs(const QString& replacement, QString text);

} // namespace regwatch::config
