#pragma once

#include "core/store/sqlite/command_log.h"

namespace regwatch {

/// Applies each command once the log has written it, so that nobody can learn of a change that a kill would
/// lose. An operator gets the answer only when it is synced too.
class CommandQueue : public QObject {
public:
    CommandQueue(Service& service, CommandLog& log);

    void submit(const Command& command, Continuation then);
    /// Calls `done` once all commands so far are applied and synced, or with why the log lacks some.
    void drain(WhenReady done);
    uint64_t applied() const { return applied_; }

private:
    struct Queued {
        Command command;
        std::unique_ptr<char[]> texts; ///< which the command points into
        Moment at;
        Continuation then;
    };
    struct Unsynced {
        uint64_t end = 0; ///< of the commands that it needs synced
        Queued queued;
        Outcome outcome;
    };

    void advance();
    void apply(Queued queued);

    Service& service_;
    CommandLog& log_;
    std::deque<Queued> queue_;
    uint64_t applied_ = 0;
    std::deque<Unsynced> actions_;
    WhenReady drained_;
};

} // namespace regwatch
