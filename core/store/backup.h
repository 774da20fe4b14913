#pragma once

#include "core/store/checkpoint/checkpoint_collector.h"
#include "core/store/sqlite/disk_thread.h"
#include "core/store/sqlite/sqlite_file.h"

#include <QTemporaryFile>

namespace regwatch {

/// A file store with the state and the events of one instant, made from a running service on any store. It
/// is built from records, in a temporary file, and lacks the documents that hold secrets.
class Backup : public QObject {
    Q_OBJECT

public:
    /// The service is its parent.
    explicit Backup(Service& service);
    ~Backup() override;

    void make(WhenReady ready);
    /// Once it is ready: the next piece of the file, which is empty at the end.
    void read(Then<QByteArray> then);
    /// Removes the file without waiting for that, and then deletes this object.
    void discard();
    bool isWanted() const { return wanted_; }

private:
    void collect(bool storeMayHaveEvents);
    void write(CheckpointSlice slice, bool storeMayHaveEvents);
    void removeFile();
    void finish(const std::optional<Error>& error);

    Service& service_;
    WhenReady ready_;
    bool wanted_ = true;
    CheckpointCollector collector_;

    // Used on its thread only.
    std::unique_ptr<QTemporaryFile> file_;
    std::unique_ptr<SqliteFile> database_;
    DiskThread thread_{"backup"};
};

} // namespace regwatch
