#pragma once

#include "core/base/text.h"
#include "core/sqlite/connection.h"

#include <optional>

namespace regwatch::history {

/// The SQLite file of a history, always within a transaction: what is not committed is lost with this object.
class Database : public sqlite::Connection {
public:
    /// An empty path keeps it in memory.
    explicit Database(const QString& path);

    /// If the file is far larger than `maxBytes`, as after that was lowered, it gives up its free pages.
    void commit(qint64 maxBytes = INT64_MAX);
    /// Right after a commit. Returns what went wrong, unless it is damage to this database.
    std::optional<Error> copyTo(const QString& path);
    qint64 usedBytes();
};

} // namespace regwatch::history
