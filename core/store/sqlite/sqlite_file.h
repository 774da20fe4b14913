#pragma once

#include "core/service/store.h"
#include "core/sqlite/connection.h"
#include "core/store/checkpoint/checkpoint.h"

namespace regwatch {

/// The SQLite file of a store, locked for as long as this object lives. Its calls block, belong to the thread
/// that made it, and throw an Error that names the cause but not the file.
class SqliteFile {
public:
    /// Creates the file if there is none. Changes nothing in one that is there.
    explicit SqliteFile(const QString& path);

    /// True until the first checkpoint is saved.
    bool isNew() const { return format_ == 0; }
    /// Checks the file's structure and its events. The rest is checked as it is loaded.
    void verify(const CheckpointHead& head);
    /// The "head", or format 1's "annex".
    QByteArray state(const QString& name);

    QByteArray batch(uint64_t number);
    /// As Store::readEvents(), without those that the head has retired.
    std::vector<EventChunk> events(Store::Direction direction, EventId id, const CheckpointHead& head);

    /// All slices up to one with a head form a transaction, which an error ends.
    void write(const CheckpointSlice& slice);

private:
    void createTables();
    void commit(const CheckpointHead& head);

    sqlite::Connection database_;
    qint64 format_ = 0;
    bool inTransaction_ = false;
};

} // namespace regwatch
