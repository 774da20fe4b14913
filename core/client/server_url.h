#pragma once

#include <QUrl>

namespace regwatch {

/// Reads a server's address as people type it: "https://example.com/regwatch/", "localhost:8080", ":8080",
/// "8080", or a host alone, which means port 8080. The result has no trailing slash. Throws an Error.
QUrl parseServerUrl(const QString& text);

} // namespace regwatch
