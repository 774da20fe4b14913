#pragma once

#include "core/service/memory_store.h"
#include "core/store/checkpoint/checkpointer.h"

#include <QThread>
#include <queue>

namespace regwatch {

class SqliteFile;

/// The store of a single server: commands are applied at once, and a thread of its own writes checkpoints to
/// an SQLite file behind them.
class SqliteStore : public MemoryStore {
public:
    explicit SqliteStore(const QString& path, Clock clock = systemClock());
    ~SqliteStore() override;

    void open(Service& service, WhenReady ready) override;
    void close(WhenReady done) override;
    Moment now() const override;
    void submit(const Command& command, Continuation then) override;
    void readEvents(Direction direction, EventId id, Then<std::vector<EventChunk>> then) override;
    std::optional<EventId> lastSavedEvent() const override { return checkpointer_->saved().lastEvent; }
    QString problem() const override;
    Duration writeLag() const override { return checkpointer_ ? checkpointer_->lag() : Duration(); }
    QString description() const override { return path_; }

private:
    struct Read {
        Direction direction;
        EventId id;
        Then<std::vector<EventChunk>> then;
    };

    CheckpointHead load(Service& service);
    void continueTimeFrom(Moment saved);
    void write(CheckpointSlice slice, WhenReady done);
    void startRead();
    void closeFile();

    /// Runs `work` on the file's thread and waits for it. Passes on its Error.
    void waitFor(const std::function<void()>& work);
    /// Runs `work` on the file's thread, then `done` on this one.
    void runBehind(std::function<void()> work, WhenReady done);

    QString path_;
    Duration timeShift_{}; ///< from the clock's time line to the stored one
    bool serving_ = false;
    std::optional<Checkpointer> checkpointer_;
    std::queue<Read> reads_; ///< one at a time, or the results for many listeners would pile up in memory

    QThread thread_;
    QObject onThread_;
    std::unique_ptr<SqliteFile> file_; ///< used on thread_ only
};

} // namespace regwatch
