#pragma once

#include "core/base/time.h"

#include <QString>

namespace regwatch {

struct HistoryOptions {
    bool enabled = true;
    QString file; ///< empty to keep it in memory
    Duration keep = 30 * 24h;
    qint64 maxBytes = qint64(1) << 30;
};

} // namespace regwatch
