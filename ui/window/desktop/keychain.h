#pragma once

#include "core/base/result.h"

#include <optional>

class QObject;
class QUrl;

// Tokens in the desktop's keychain, each under the whole address of its server. `then` runs later, unless
// `context` is destroyed first.
namespace regwatch::ui::keychain {

using Done = std::function<void(const std::optional<Error>&)>;

/// Known from the preferences, so that a locked keychain is opened only when there is something to fetch.
bool hasToken(const QUrl& server);
void readToken(const QUrl& server, QObject* context, Then<QString> then);
void keepToken(const QUrl& server, const QString& token, QObject* context, Done then);
void forgetToken(const QUrl& server, QObject* context, Done then);

} // namespace regwatch::ui::keychain
