#pragma once

#include "core/service/store.h"
#include "core/store/checkpoint/checkpoint_collector.h"

#include <QTimer>

namespace regwatch {

/// Keeps a store up to date: starts a checkpoint some time after a change, hands it over a slice at a time,
/// and tries again if it fails. Nothing queues up behind a slow or broken store; the next checkpoint is
/// larger.
class Checkpointer : public QObject {
public:
    /// Saves a slice and answers later. After an error, the slices since the last head must not count.
    using Writer = std::function<void(CheckpointSlice slice, WhenReady done)>;

    /// `saved` is what the store holds. `delay` is how long changes gather before they are saved.
    Checkpointer(Service& service, CheckpointHead saved, Duration delay, Writer writer);

    /// Saves all that has changed until now. `done` must not destroy this object.
    void flush(WhenReady done);
    /// Cuts the delay short, unless a checkpoint is running or has just failed.
    void hurry();

    const CheckpointHead& saved() const { return saved_; }
    /// Why the last checkpoint failed, if it did.
    const std::optional<Error>& failure() const { return failure_; }

private:
    void noticeChange();
    void schedule();
    void begin();
    void writeSlice();
    void end(const std::optional<Error>& error);

    Service& service_;
    CheckpointHead saved_;
    Duration delay_;
    Writer writer_;
    QTimer timer_;

    std::optional<CheckpointCollector> collector_; ///< while a checkpoint runs
    uint64_t lastChangedBytes_ = 0;
    std::optional<Error> failure_;
    std::vector<WhenReady> waitingForNext_;
    std::vector<WhenReady> waitingForThis_;

    Time firstUncollected_ = never;
    Time firstUnsaved_ = never;
};

} // namespace regwatch
