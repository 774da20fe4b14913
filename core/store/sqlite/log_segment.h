#pragma once

#include "core/store/checkpoint/checkpoint.h"

#include <QStringList>

#include <atomic>

namespace regwatch {

/// One file of the command log, named STORE-log-ID-SERIAL-FIRST, where FIRST numbers its first command.
///
/// It is a series of frames, each a text of commands and a checksum that starts from the one before, so a
/// torn or lost frame is known as such. After a sync the next frame begins a new page: the disk then gets
/// each page once, and never rewrites one that is safe.
///
/// One thread may write while another syncs. Both calls block, and throw an Error that names the cause.
class LogSegment {
public:
    static constexpr size_t pageBytes = 4096;

    static size_t roundUpToPage(size_t size) { return (size + pageBytes - 1) / pageBytes * pageBytes; }
    static Checksum firstChecksum(LogMark start) { return Checksum(start.id + start.commands); }
    /// How the paths of one log's segments begin.
    static QString pathPrefix(const QString& storePath, uint64_t logId);

    LogSegment(const QString& storePath, LogMark start, uint64_t serial);
    ~LogSegment();
    Q_DISABLE_COPY_MOVE(LogSegment)

    uint64_t first() const { return start_.commands; }
    /// Creates the file if need be, and hands it a frame unless there are no commands.
    void write(std::string_view commands);
    void sync();
    /// Has the destructor remove the file.
    void discard() { discarded_ = true; }

private:
    LogMark start_;
    QByteArray path_;
    int file_ = -1;
    size_t size_ = 0; ///< up to the end of the last frame; zeros follow
    size_t fileSize_ = 0;
    Checksum checksum_;
    QByteArray folder_;                   ///< until the file's name in it is synced
    std::atomic<size_t> unsyncedEnd_ = 0; ///< of the last frame; zero once a sync has begun
    std::atomic<bool> pageEnded_ = false;
    std::atomic<bool> discarded_ = false;
};

/// The segments of all logs that lie beside a store.
QStringList logFilesOf(const QString& storePath);

} // namespace regwatch
