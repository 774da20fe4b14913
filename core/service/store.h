#pragma once

#include "core/base/result.h"
#include "core/registry/command.h"
#include "core/service/event_chunk.h"

#include <QObject>

namespace regwatch {

class Service;

/// A server or store that does nothing for longer than this has a blind spot.
constexpr Duration longestPause = 1s;

/// Called once with what a command did. The outcome lasts only for the call.
using Continuation = std::function<void(const Outcome&)>;

/// Called once: without an error when the wait is over, with one if it cannot be.
using WhenReady = std::function<void(const std::optional<Error>&)>;

/// Gives commands their order and their time, and keeps the result. It lives on the service's thread.
///
/// A store that saves logs a command before it applies it, which is why every answer comes through a
/// callback. Callbacks may run before the call returns.
class Store : public QObject {
    Q_OBJECT

public:
    /// Gives the service its state (Service::replace) and applies a Resume command with its rules.
    virtual void open(Service& service, WhenReady ready) = 0;
    /// Saves what is unsaved. An error means that something was lost.
    virtual void close(WhenReady done) = 0;

    virtual Moment now() const = 0;

    /// Has Service::apply run the command, here and on every other server, then continues, if `then` is set.
    virtual void submit(const Command& command, Continuation then) = 0;
    /// Waits until the registry has all that any server has acknowledged. Every read starts with this.
    virtual void whenCurrent(WhenReady ready) = 0;

    /// Whether this server is the one that does what only one should, such as sending alerts.
    virtual bool leads() const { return true; }
    /// How long after a deadline this server's sweep should run.
    virtual Duration sweepDelay() const { return {}; }

    enum class Direction { Forward, Backward };
    /// About a megabyte of the saved events, and at least one chunk if there is any. Forward: the chunks
    /// whose last id is above `id`, oldest first. Backward: those whose first id is below it, newest first.
    virtual void readEvents(Direction direction, EventId id, Then<std::vector<EventChunk>> then) = 0;
    /// The last event that readEvents() can return; nothing if this store saves none.
    virtual std::optional<EventId> lastSavedEvent() const = 0;

    /// Why the store does not work; empty while it does.
    virtual QString problem() const { return {}; }
    /// Whether that keeps devices from being heard.
    virtual bool refusesWrites() const { return false; }
    /// The age of the oldest change that a power cut would lose.
    virtual Duration writeLag() const { return {}; }
    /// For the log, without secrets.
    virtual QString description() const = 0;
};

} // namespace regwatch
