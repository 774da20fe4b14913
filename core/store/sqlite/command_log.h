#pragma once

#include "core/store/sqlite/disk_thread.h"
#include "core/store/sqlite/log_codec.h"
#include "core/store/sqlite/log_segment.h"

#include <QDeadlineTimer>
#include <QTimer>

#include <deque>
#include <future>

namespace regwatch {

struct LogTiming {
    /// Leaves the disk a part of the second that a power cut may lose. Each sync writes a whole page.
    std::chrono::milliseconds syncDelay = 900ms;
    /// Twice this is the longest that a command waits for its write.
    std::chrono::milliseconds writePatience = 50ms;
};

/// Writes the commands of one run to files, and syncs them. Commands are numbered from zero.
///
/// Even a write to the system's cache can block on a slow disk, and so can a store to a mapped file. So one
/// thread writes, all the commands of a turn of the event loop at once, and another syncs.
///
/// After any failure the log has a hole. It then takes nothing until the next checkpoint begins, and is
/// whole again once that is saved.
class CommandLog : public QObject {
    Q_OBJECT

public:
    CommandLog(QString storePath, LogTiming timing);

    uint64_t id() const { return id_; }
    /// Will be synced within a second, unless it `onlyTellsTime`.
    void append(const Command& command, Moment at, bool onlyTellsTime);
    void syncNow();
    void fail(const Error& cause);

    /// A checkpoint has been collected. What follows goes into a new segment, so that the others can go.
    void checkpointBegins();
    /// A checkpoint with so many commands is saved.
    void checkpointSaved(uint64_t commands);
    /// Removes the files when this object ends.
    void discard();

    uint64_t appended() const { return appended_; }
    /// How many commands need not wait any longer: they are written, or the disk is too slow or broken.
    uint64_t released() const { return stalled_ || !encoder_ ? appended_ : written_; }
    uint64_t synced() const { return synced_; }
    /// The time of the oldest change that is not synced, or `never`.
    Time unsyncedSince() const { return unsynced_.empty() ? never : unsynced_.front().since; }
    const std::optional<Error>& failure() const { return failure_; }

signals:
    /// released(), synced() or failure() may have changed. Never sent from within a call.
    void progressed();

private:
    /// Commands that one sync is to cover: the time of the first, and the number after the last.
    struct Stretch {
        Time since;
        uint64_t end = 0;
    };

    void write();
    void checkForStall();
    void syncIfWanted();
    void noteSynced(uint64_t commands);
    void dropSegment(size_t index);

    const QString storePath_;
    const LogTiming timing_;
    const uint64_t id_;
    std::deque<std::shared_ptr<LogSegment>> segments_;
    std::optional<LogEncoder> encoder_; ///< for the last segment, while that works
    uint64_t segmentsBegun_ = 0;
    bool checkpointPending_ = false;
    std::optional<Error> failure_;
    uint64_t holes_ = 0;   ///< so far; how a write from before the last one ends no longer matters
    uint64_t holeEnd_ = 0; ///< a checkpoint of so many commands makes the log whole again

    // Numbers of commands.
    uint64_t appended_ = 0;
    uint64_t written_ = 0;
    uint64_t synced_ = 0;
    uint64_t syncWanted_ = 0;
    size_t bytesSinceSync_ = 0;
    std::deque<Stretch> unsynced_;

    std::string unwritten_;
    std::string spare_; ///< the next `unwritten_`, since fresh memory costs more than filling it
    int writes_ = 0;    ///< under way
    std::future<void> lastWrite_;
    bool stalled_ = false;
    QDeadlineTimer nextStallWarning_;
    bool syncing_ = false;

    QTimer writeTimer_;
    QTimer stallTimer_;
    QTimer syncTimer_;
    DiskThread writer_{"log"};
    DiskThread syncer_{"sync"};
};

} // namespace regwatch
