#include "core/service/long_poll.h"

#include "core/base/limits.h"

#include <span>

namespace regwatch {
namespace {

using SteadyClock = std::chrono::steady_clock;

constexpr Duration attemptSlice = 2ms;

std::span<const std::string> keysOf(const std::vector<std::string>& names)
{
    static const std::string any;
    return names.empty() ? std::span(&any, 1) : std::span(names);
}

} // namespace

LongPoll::LongPoll(Waiters& waiters, std::vector<std::string> names, Duration patience)
    : waiters_(waiters), names_(std::move(names)), ended_(patience <= 0s)
{
    if (!ended_)
        deadline_ = SteadyClock::now() + std::min(patience, limits::longestWait);
}

void LongPoll::end()
{
    ended_ = true;
    if (timeOut_)
        waiters_.wake(*this);
}

void LongPoll::setInternal()
{
    internal_ = true;
    waiters_.internal_ += isWaiting() ? 1 : 0;
}

bool LongPoll::isOver() const
{
    return ended_ || waiters_.closed_ || SteadyClock::now() >= deadline_;
}

void LongPoll::wait()
{
    waiters_.add(*this);
}

Waiters::Waiters()
{
    timeOutTimer_.setSingleShot(true);
    timeOutTimer_.setTimerType(Qt::PreciseTimer);
    timeOutTimer_.callOnTimeout([this] { timeOut(); });
    attemptTimer_.setSingleShot(true);
    attemptTimer_.callOnTimeout([this] { attemptWoken(attemptSlice); });
}

void Waiters::wake(std::string_view name)
{
    if (waitingForAny_ > 0)
        wakeList({});
    if (!byName_.empty())
        wakeList(name);
}

void Waiters::wakeAll()
{
    while (!timeOuts_.empty())
        wake(*timeOuts_.begin()->second);
}

void Waiters::close()
{
    closed_ = true;
    wakeAll();
    attemptWoken(limits::longestWait);
}

void Waiters::add(LongPoll& poll)
{
    Q_ASSERT(!poll.isWaiting());
    uint32_t nameIndex = 0;
    for (const std::string& name : keysOf(poll.names_)) {
        std::vector<Place>& list = byName_[name];
        poll.places_.push_back(uint32_t(list.size()));
        list.push_back({&poll, nameIndex++});
    }
    waitingForAny_ += poll.names_.empty() ? 1 : 0;
    internal_ += poll.internal_ ? 1 : 0;
    poll.timeOut_ = timeOuts_.emplace(poll.deadline_, poll.shared_from_this());
    if (*poll.timeOut_ == timeOuts_.begin())
        armTimeOut();
}

void Waiters::wake(LongPoll& poll)
{
    uint32_t nameIndex = 0;
    for (const std::string& name : keysOf(poll.names_)) {
        const auto found = byName_.find(name);
        std::vector<Place>& list = found->second;
        const uint32_t index = poll.places_[nameIndex++];
        Q_ASSERT(list[index].poll == &poll);
        const Place moved = list[index] = list.back();
        moved.poll->places_[moved.nameIndex] = index;
        list.pop_back();
        if (list.empty())
            byName_.erase(found);
    }
    poll.places_.clear();
    waitingForAny_ -= poll.names_.empty() ? 1 : 0;
    internal_ -= poll.internal_ ? 1 : 0;
    woken_.push_back(std::move(timeOuts_.extract(*poll.timeOut_).mapped()));
    poll.timeOut_.reset();
    if (!attemptTimer_.isActive())
        attemptTimer_.start(0);
}

void Waiters::wakeList(std::string_view name)
{
    const auto found = byName_.find(name);
    if (found == byName_.end())
        return;
    for (const Place& place : std::vector(found->second)) // a copy: waking takes each off the list
        wake(*place.poll);
}

void Waiters::attemptWoken(Duration budget)
{
    const auto until = SteadyClock::now() + budget;
    while (!woken_.empty() && SteadyClock::now() < until) {
        const std::shared_ptr<LongPoll> poll = std::move(woken_.front());
        woken_.pop_front();
        poll->attempt();
    }
    if (!woken_.empty())
        attemptTimer_.start(0);
}

void Waiters::timeOut()
{
    const auto now = SteadyClock::now();
    while (!timeOuts_.empty() && timeOuts_.begin()->first <= now)
        wake(*timeOuts_.begin()->second);
    if (!timeOuts_.empty())
        armTimeOut();
}

void Waiters::armTimeOut()
{
    const auto left =
        std::chrono::ceil<std::chrono::milliseconds>(timeOuts_.begin()->first - SteadyClock::now());
    timeOutTimer_.start(std::max(left, 0ms));
}

} // namespace regwatch
