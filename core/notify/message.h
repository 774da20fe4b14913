#pragma once

#include "core/base/status.h"

#include <QUrl>

namespace regwatch {

/// Discord takes no more, and a chat message should be no longer anyway.
constexpr qsizetype maxTextLength = 2000;

/// A name as a code span that no chat service reads as a mention, a link or markup.
QString quoteForChat(const QString& name);

/// The JSON that is posted to `receiver`. `lost` counts the earlier alerts that were given up.
QByteArray webhookBody(const Alert& alert, qint64 lost, WallTime now, const QUrl& receiver);

} // namespace regwatch
