#pragma once

#include "core/store/checkpoint/checkpoint_collector.h"
#include "core/store/sqlite/disk_thread.h"
#include "core/store/sqlite/sqlite_file.h"

#include <QTemporaryFile>

namespace regwatch {

class History;

/// A file store with the state and the events of one instant, made from a running service on any store. It
/// is built from records, in a temporary file, and lacks the documents that hold secrets.
///
/// The history's file follows the store's last page, where SQLite does not look. See takeHistoryOutOf().
class Backup : public QObject {
    Q_OBJECT

public:
    /// The service is its parent.
    explicit Backup(Service& service);
    ~Backup() override;

    /// `history` may be null.
    void make(History* history, WhenReady ready);
    /// Once it is ready.
    qint64 size() const { return size_; }
    /// Once it is ready: the next piece of the file, which is empty at the end.
    void read(Then<QByteArray> then);
    /// Removes the file without waiting for that, and then deletes this object.
    void discard();
    bool isWanted() const { return wanted_; }

private:
    void begin(const std::shared_ptr<QFile>& historyFile);
    void collect(bool storeMayHaveEvents);
    void write(CheckpointSlice slice, bool storeMayHaveEvents);
    void removeFiles();
    void finish(const std::optional<Error>& error);

    Service& service_;
    WhenReady ready_;
    bool wanted_ = true;
    qint64 size_ = 0;
    CheckpointCollector collector_;

    // Used on its thread only.
    std::unique_ptr<QTemporaryFile> file_;
    std::shared_ptr<QFile> historyFile_;
    std::unique_ptr<SqliteFile> database_;
    DiskThread thread_{"backup"};
};

constexpr qsizetype sqliteHeaderBytes = 100;
/// The size that an SQLite file's header gives, or zero if it is none.
qint64 sqliteFileBytes(const QByteArray& header);

/// If the file is a backup with a history, cuts that off and leaves it for the history in `historyFile` to
/// adopt. Call it before the store is opened, which would write over it. A file that the store will refuse
/// stays as it is. Throws an Error.
void takeHistoryOutOf(const QString& storeFile, const QString& historyFile);

} // namespace regwatch
