#pragma once

#include "core/base/role.h"

#include <QString>

class QUrl;

namespace regwatch::http {
struct AccessOptions;
}

namespace regwatch::ui {

/// Who may reach the built-in server. This is the desktop's own choice, and no part of a server's
/// configuration.
struct NetworkSettings {
    enum class Reach : uint8_t { Local, Tokens, Open };

    Reach reach = Reach::Local;
    quint16 port = 8080; ///< zero for a free one

    static NetworkSettings saved();
    /// Throws an Error.
    void save() const;

    /// The flags that say the same. Makes the tokens if they are needed and there are none. Throws an Error.
    http::AccessOptions toFlags() const;
    /// Whether that is the address of this port on this machine.
    bool isAt(const QUrl& url) const;
    /// The server's URL for a device.
    QString deviceUrl() const;

    bool operator==(const NetworkSettings&) const = default;
};

/// A file as for --tokens, beside the preferences.
QString tokensPath();
/// Replaces that file by one with a new token for each role. Throws an Error.
void makeTokens();
/// The first token of that role. Empty if there is none that is safe to paste into a shell or a URL.
QString tokenFor(Role role);

} // namespace regwatch::ui
