#pragma once

#include "core/base/text.h"
#include "core/base/time.h"

#include <QTimer>

#include <deque>
#include <map>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <unordered_map>
#include <vector>

namespace regwatch {

class Waiters;

/// A request that may wait for a change. Each time it is woken, attempt() either answers it or waits again.
class LongPoll : public std::enable_shared_from_this<LongPoll> {
public:
    /// Without names it waits for a change to any register in the branch.
    LongPoll(Waiters& waiters, std::vector<std::string> names, Duration patience,
             std::string_view branch = {});
    Q_DISABLE_COPY_MOVE(LongPoll)
    virtual ~LongPoll() = default;

    /// Makes it answer with the current state, as at its time-out.
    void end();
    bool isWaiting() const { return timeOut_.has_value(); }
    /// For a poll of the window in this process, which is not one of the clients. Call it once.
    void setInternal();

protected:
    virtual void attempt() = 0;
    /// Very many names are indexed over several turns. Asked at the end, for what happened meanwhile.
    virtual bool hasChanged() const { return false; }

    const std::string& branch() const { return branch_; }
    const std::vector<std::string>& names() const { return names_; }
    /// Whether it must be answered now, even if nothing has changed.
    bool isOver() const;
    bool isEnded() const { return ended_; }
    void wait();

    /// For continuations, which must keep the poll alive.
    template <typename Self>
    static std::shared_ptr<Self> keep(Self* self)
    {
        return std::static_pointer_cast<Self>(self->shared_from_this());
    }

private:
    friend class Waiters;
    using Deadline = std::chrono::steady_clock::time_point;
    using TimeOuts = std::multimap<Deadline, std::shared_ptr<LongPoll>>;

    std::span<const std::string> keys() const { return names_.empty() ? std::span(&branch_, 1) : names_; }

    Waiters& waiters_;
    std::vector<std::string> names_;
    std::string branch_;
    Deadline deadline_;
    bool ended_ = false;
    bool internal_ = false;
    std::optional<TimeOuts::iterator> timeOut_; ///< set while it waits
    std::vector<uint32_t> places_;              ///< its index in the list of each key that is indexed
};

/// The long polls that wait for one topic, indexed by name, so that a change to one name costs nothing for
/// those that wait for others. Woken polls are answered on later turns of the event loop, a slice at a time.
class Waiters {
public:
    Waiters();
    Q_DISABLE_COPY_MOVE(Waiters)
    ~Waiters() = default;

    size_t size() const { return timeOuts_.size(); }
    size_t clients() const { return size() - internal_; }

    /// Wakes those that wait for this name or for a branch that holds it.
    void wake(std::string_view name);
    void wakeAll();
    /// Answers all now, and lets none wait from here on.
    void close();
    bool isClosed() const { return closed_; }

private:
    friend class LongPoll;
    struct Place {
        LongPoll* poll;
        uint32_t nameIndex;
    };

    using Index = std::unordered_map<std::string, std::vector<Place>, TextHash, std::equal_to<>>;

    void add(LongPoll& poll);
    // Each does a slice, and says whether that was the last.
    bool index(LongPoll& poll);
    bool unindex(LongPoll& poll);
    void wake(LongPoll& poll);
    void wakeList(const Index& index, std::string_view key);
    void attemptWoken(Duration budget);
    void timeOut();
    void armTimeOut();

    Index byName_;
    Index byBranch_;
    size_t longestBranch_ = 0;
    std::deque<std::weak_ptr<LongPoll>> partlyIndexed_;
    LongPoll::TimeOuts timeOuts_;
    std::deque<std::shared_ptr<LongPoll>> woken_;
    QTimer timeOutTimer_;
    QTimer attemptTimer_;
    size_t internal_ = 0;
    bool closed_ = false;
};

} // namespace regwatch
