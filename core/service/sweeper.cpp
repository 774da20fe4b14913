#include "core/service/sweeper.h"

#include "core/base/limits.h"
#include "core/service/service.h"

namespace regwatch {
namespace {

constexpr size_t sweepSliceBytes = 512 * limits::KiB; // a few thousand ordinary registers
constexpr auto sweepRetryDelay = 100ms;
/// Timers count in an int, and a shared store's clock may be corrected.
constexpr Duration longestSleep = 1s;

} // namespace

Sweeper::Sweeper(Service& service) : service_(service)
{
    timer_.setSingleShot(true);
    timer_.setTimerType(Qt::PreciseTimer);
    timer_.callOnTimeout([this] { sweep(); });
}

void Sweeper::start()
{
    running_ = true;
    arm();
}

void Sweeper::stop()
{
    running_ = false;
    timer_.stop();
}

void Sweeper::arm()
{
    const Time due = service_.registry().nextDue();
    if (!running_ || reaping_ || due >= armedFor_)
        return;
    armedFor_ = due;
    const Duration left = due + service_.store().sweepDelay() - service_.now().time;
    timer_.start(std::chrono::ceil<std::chrono::milliseconds>(std::clamp(left, Duration(), longestSleep)));
}

void Sweeper::sweep()
{
    armedFor_ = never;
    const EntryTable& entries = service_.registry().entries();
    std::vector<std::string> names;
    size_t bytes = 0;
    const Time dueBy = service_.now().time - service_.store().sweepDelay();
    service_.registry().schedule().visitDue(dueBy, [&](Slot slot) {
        names.emplace_back(entries[slot].name());
        bytes += entries.bytesOf(slot);
        return bytes < sweepSliceBytes;
    });
    if (names.empty() && service_.registry().mutes().firstEnd() > dueBy) {
        arm();
        return;
    }
    reaping_ = true;
    service_.submit(Command::onNames(Command::Kind::Reap, names), [this](const Outcome& outcome) {
        reaping_ = false;
        if (outcome.refusal && running_)
            timer_.start(sweepRetryDelay);
        else
            arm();
    });
}

} // namespace regwatch
