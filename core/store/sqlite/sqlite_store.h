#pragma once

#include "core/service/memory_store.h"
#include "core/store/checkpoint/checkpointer.h"
#include "core/store/sqlite/command_queue.h"
#include "core/store/sqlite/sqlite_thread.h"

namespace regwatch {

/// The store of a single server: a log of commands, and now and then a checkpoint in an SQLite file, which
/// makes the log before it needless. A start loads the checkpoint and replays the log.
class SqliteStore : public Store {
public:
    explicit SqliteStore(const QString& path, Clock clock = systemClock(), LogTiming timing = {});

    void open(Service& service, WhenReady ready) override;
    void close(WhenReady done) override;
    Moment now() const override;
    void submit(const Command& command, Continuation then) override;
    void whenCurrent(WhenReady ready) override { ready({}); }
    void readEvents(Direction direction, EventId id, Then<std::vector<EventChunk>> then) override;
    std::optional<EventId> lastSavedEvent() const override { return checkpointer_->saved().lastEvent; }
    QString problem() const override;
    Duration writeLag() const override;
    QString description() const override { return file_.path(); }

private:
    CheckpointHead load();
    void countWork(const Command& command, const Outcome& outcome);
    void write(CheckpointSlice slice, WhenReady done);
    QString logProblem() const;
    void watchLog();

    Clock clock_;
    LogTiming timing_;
    Duration timeShift_{}; ///< from the clock's time line to the stored one
    Service* service_ = nullptr;
    bool serving_ = false;
    bool stopping_ = false;

    SqliteThread file_;
    std::optional<CommandLog> log_;
    std::optional<CommandQueue> queue_;
    std::optional<Checkpointer> checkpointer_;

    // Since the last checkpoint was collected.
    uint64_t replayWork_ = 0;
    EventTotals newEvents_;
    EventTotals collectedEvents_;

    QTimer watchTimer_;
    bool logProblemTold_ = false;
};

} // namespace regwatch
