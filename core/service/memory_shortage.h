#pragma once

#include "core/registry/registry.h"

namespace regwatch {

/// Tells from the writes that were refused for lack of memory whether the server is short of it.
class MemoryShortage {
public:
    enum class Limit : uint8_t { MaxMemory, System };

    explicit MemoryShortage(const Registry& registry) : registry_(registry) {}

    /// A write that is merely too large for a server with plenty of room is ignored.
    void noteRefusal(Limit limit, const QString& cause, Time now);
    /// Logs the beginning and the end.
    void tick(Time now);

    /// For a load balancer: whether a write was refused just now, and there is still no room.
    bool isAcute(Time now) const;
    /// For the incident, which must outlast the pauses between a device's attempts.
    bool lasts(Time now) const;

    Limit limit() const { return limit_; }
    const QString& cause() const { return cause_; }

private:
    bool isNear(Limit limit) const;

    const Registry& registry_;
    // Of the last refusal.
    Limit limit_ = Limit::MaxMemory;
    QString cause_; ///< empty if there is no shortage
    Time refused_;
    size_t storedBytes_ = 0;

    bool isLogged_ = false;
};

} // namespace regwatch
