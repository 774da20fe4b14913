#pragma once

#include "core/registry/registry.h"

#include <QLoggingCategory>

#include <array>
#include <span>

namespace regwatch {

/// The category of all of the server's log lines.
Q_DECLARE_LOGGING_CATEGORY(serverLog)

/// Logs what happens to registers. Past a hundred lines of one kind in a second, it only counts.
class LifecycleLog {
public:
    void applied(const Command& command, const Outcome& outcome, const Registry& registry);
    void read(std::span<const std::string> names);
    /// Reports what was only counted. To be called once a second, and at the end.
    void summarise();

private:
    enum Topic : uint8_t { Set, Read, Requested, Expired, Withdrawn, TopicCount };

    /// Logs `details(index)` for as many of `count` lines as are still allowed.
    template <typename Details>
    void log(Topic topic, size_t count, Details details);
    static void write(Topic topic, const QString& details);

    std::array<size_t, TopicCount> lines_{};
};

} // namespace regwatch
