#pragma once

#include "core/registry/registry.h"
#include "core/store/sqlite/disk_thread.h"
#include "core/store/sqlite/sqlite_file.h"

#include <queue>

namespace regwatch {

/// An SqliteFile on a thread of its own, so that the server's never waits for the disk.
class SqliteThread {
public:
    explicit SqliteThread(QString path) : path_(std::move(path)) {}
    ~SqliteThread()
    {
        thread_.run([this] { file_.reset(); });
    }
    Q_DISABLE_COPY_MOVE(SqliteThread)

    const QString& path() const { return path_; }
    /// Without links, once it is open.
    const QString& canonicalPath() const { return canonicalPath_; }

    /// Opens or creates the file, and loads its checkpoint if it has one. Blocks, and throws an Error.
    std::optional<std::pair<CheckpointHead, Registry>> open();
    /// Blocks. Later reads find nothing, and later writes fail.
    void close();

    void write(CheckpointSlice slice, WhenReady done);
    /// As in Store, without those that `bounds` has retired.
    void readEvents(Store::Direction direction, EventId id, const CheckpointHead& bounds,
                    Then<std::vector<EventChunk>> then);

private:
    struct Read {
        Store::Direction direction;
        EventId id;
        CheckpointHead bounds;
        Then<std::vector<EventChunk>> then;
    };

    void startRead();

    QString path_;
    QString canonicalPath_;
    std::queue<Read> reads_; ///< one at a time, or the results for many listeners would pile up in memory
    std::unique_ptr<SqliteFile> file_; ///< used on thread_ only
    DiskThread thread_{"store"};
};

} // namespace regwatch
