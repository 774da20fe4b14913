#pragma once

#include "core/base/row.h"

#include <QString>

namespace regwatch::ui {

/// Commands for a POSIX shell, in which nothing of a name or value can be taken for syntax.
struct CurlCommand {
    QString serverUrl;
    bool withToken = false; ///< refers to $REGWATCH_TOKEN, so that the token itself is never copied

    QString read(const QList<QByteArray>& names) const;
    /// The request with which a provider would write these registers as they are, or as null if none has yet.
    QString write(const QList<Row>& rows) const;
    /// Only the URLs, one a line. They are safe within double quotes.
    QString heartbeatUrls(const QList<QByteArray>& names) const;
};

} // namespace regwatch::ui
