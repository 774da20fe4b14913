#include "core/service/long_poll.h"

#include "core/base/limits.h"
#include "core/base/names.h"

namespace regwatch {
namespace {

using SteadyClock = std::chrono::steady_clock;

constexpr Duration attemptSlice = 2ms;

constexpr size_t keysPerSlice = 2000;
/// A woken poll with more keys leaves the index when its turn comes: one write may wake very many.
constexpr size_t keysUnindexedAtOnce = 8;

} // namespace

LongPoll::LongPoll(Waiters& waiters, std::vector<std::string> names, Duration patience,
                   std::string_view branch)
    : waiters_(waiters), names_(std::move(names)), branch_(branch)
{
    if (patience > 0s)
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
    return deadline_ == Deadline() || ended_ || waiters_.closed_ || SteadyClock::now() >= deadline_;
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
    if (!byBranch_.empty())
        forEachBranchOf(name, longestBranch_,
                        [this](std::string_view branch) { wakeList(byBranch_, branch); });
    if (!byName_.empty())
        wakeList(byName_, name);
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
    Q_ASSERT(!poll.isWaiting() && poll.places_.empty());
    internal_ += poll.internal_ ? 1 : 0;
    poll.timeOut_ = timeOuts_.emplace(poll.deadline_, poll.shared_from_this());
    if (*poll.timeOut_ == timeOuts_.begin())
        armTimeOut();
    longestBranch_ = std::max(longestBranch_, poll.branch_.size());
    if (!index(poll)) {
        partlyIndexed_.push_back(poll.weak_from_this());
        attemptTimer_.start(0);
    }
}

bool Waiters::index(LongPoll& poll)
{
    Index& lists = poll.names_.empty() ? byBranch_ : byName_;
    const std::span<const std::string> keys = poll.keys();
    for (const size_t end = std::min(keys.size(), poll.places_.size() + keysPerSlice);
         poll.places_.size() < end;) {
        std::vector<Place>& list = lists[keys[poll.places_.size()]];
        list.push_back({&poll, uint32_t(poll.places_.size())});
        poll.places_.push_back(uint32_t(list.size() - 1));
    }
    return poll.places_.size() == keys.size();
}

bool Waiters::unindex(LongPoll& poll)
{
    Index& lists = poll.names_.empty() ? byBranch_ : byName_;
    for (size_t done = 0; done < keysPerSlice && !poll.places_.empty(); ++done) {
        const auto found = lists.find(poll.keys()[poll.places_.size() - 1]);
        std::vector<Place>& list = found->second;
        const uint32_t index = poll.places_.back();
        Q_ASSERT(list[index].poll == &poll);
        const Place moved = list[index] = list.back();
        moved.poll->places_[moved.nameIndex] = index;
        poll.places_.pop_back();
        list.pop_back();
        if (list.empty())
            lists.erase(found);
    }
    return poll.places_.empty();
}

void Waiters::wake(LongPoll& poll)
{
    if (poll.places_.size() <= keysUnindexedAtOnce)
        unindex(poll);
    internal_ -= poll.internal_ ? 1 : 0;
    woken_.push_back(std::move(timeOuts_.extract(*poll.timeOut_).mapped()));
    poll.timeOut_.reset();
    if (!attemptTimer_.isActive())
        attemptTimer_.start(0);
}

void Waiters::wakeList(const Index& index, std::string_view key)
{
    const auto found = index.find(key);
    if (found == index.end())
        return;
    for (const Place& place : std::vector(found->second)) { // a copy: waking may take each off the list
        if (place.poll->isWaiting())
            wake(*place.poll);
    }
}

void Waiters::attemptWoken(Duration budget)
{
    const auto until = SteadyClock::now() + budget;
    while (!woken_.empty() && SteadyClock::now() < until) {
        std::shared_ptr<LongPoll> poll = std::move(woken_.front());
        woken_.pop_front();
        if (unindex(*poll))
            poll->attempt();
        else
            woken_.push_back(std::move(poll));
    }
    if (!partlyIndexed_.empty()) {
        const std::shared_ptr<LongPoll> poll = partlyIndexed_.front().lock();
        partlyIndexed_.pop_front();
        if (poll && poll->isWaiting() && !index(*poll))
            partlyIndexed_.push_back(poll);
        else if (poll && poll->isWaiting() && poll->hasChanged())
            wake(*poll);
    }
    if (!woken_.empty() || !partlyIndexed_.empty())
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
