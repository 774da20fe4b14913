#pragma once

#include "core/base/refusal.h"
#include "core/registry/registry.h"

#include <QLoggingCategory>

#include <array>
#include <span>

namespace regwatch {

/// The category of all of the server's log lines.
Q_DECLARE_LOGGING_CATEGORY(serverLog)

/// Logs what happens to registers. Each kind of line has an allowance that grows back slowly, so that a busy
/// fleet fills no disk and one kind cannot drown another. What is past it is only counted.
class LifecycleLog {
public:
    void applied(const Command& command, const Outcome& outcome, const Registry& registry);
    void read(std::span<const std::string> names);
    /// A repeat is only counted.
    void refused(const Refusal& refusal, bool isRepeat);
    /// To be called once a second.
    void tick();
    /// Reports what was only counted.
    void summarise();

private:
    enum Topic : uint8_t { Set, Read, Requested, Expired, Withdrawn, Action, Refused, GaveWay, TopicCount };
    static constexpr size_t fullAllowance = 100;
    struct Account {
        size_t allowance = fullAllowance;
        size_t unlogged = 0;
    };

    /// Logs `details(index)` for as many of `count` lines as are still allowed.
    template <typename Details>
    void log(Topic topic, size_t count, Details details);
    static void write(Topic topic, const QString& details);

    std::array<Account, TopicCount> accounts_;
    uint64_t seconds_ = 0;
    uint64_t nextSummary_ = 0;
};

} // namespace regwatch
