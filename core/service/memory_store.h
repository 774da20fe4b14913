#pragma once

#include "core/service/store.h"

namespace regwatch {

using Clock = std::function<Moment()>;

/// Monotonic time that starts at the Unix time of this call, beside the wall clock.
Clock systemClock();

/// The store of a single server that saves nothing.
class MemoryStore : public Store {
    Q_OBJECT

public:
    explicit MemoryStore(Clock clock = systemClock()) : clock_(std::move(clock)) {}

    void open(Service& service, WhenReady ready) override;
    void close(WhenReady done) override { done({}); }
    Moment now() const override { return clock_(); }
    void submit(const Command& command, Continuation then) override;
    void whenCurrent(WhenReady ready) override { ready({}); }
    void readEvents(Direction, EventId, Then<std::vector<EventChunk>> then) override;
    std::optional<EventId> lastSavedEvent() const override { return std::nullopt; }
    QString description() const override { return QStringLiteral("memory"); }

private:
    Clock clock_;
    Service* service_ = nullptr;
};

} // namespace regwatch
