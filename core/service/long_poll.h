#pragma once

#include "core/base/text.h"
#include "core/base/time.h"

#include <QTimer>

#include <deque>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <unordered_map>
#include <vector>

namespace regwatch {

class Waiters;

/// A request that may wait for a change. Each time it is woken, attempt() either answers it or waits again.
class LongPoll : public std::enable_shared_from_this<LongPoll> {
public:
    /// Without names it waits for a change to any register.
    LongPoll(Waiters& waiters, std::vector<std::string> names, Duration patience);
    Q_DISABLE_COPY_MOVE(LongPoll)
    virtual ~LongPoll() = default;

    /// Makes it answer with the current state, as at its time-out.
    void end();
    bool isWaiting() const { return timeOut_.has_value(); }
    /// For a poll of the window in this process, which is not one of the clients. Call it once.
    void setInternal();

protected:
    virtual void attempt() = 0;

    const std::vector<std::string>& names() const { return names_; }
    /// Whether it must be answered now, even if nothing has changed.
    bool isOver() const;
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

    Waiters& waiters_;
    std::vector<std::string> names_;
    Deadline deadline_;
    bool ended_ = false;
    bool internal_ = false;
    std::optional<TimeOuts::iterator> timeOut_; ///< set while it waits
    std::vector<uint32_t> places_;              ///< its index in the list of each name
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

    /// Wakes those that wait for this name or for any.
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

    void add(LongPoll& poll);
    void wake(LongPoll& poll);
    void wakeList(std::string_view name);
    void attemptWoken(Duration budget);
    void timeOut();
    void armTimeOut();

    std::unordered_map<std::string, std::vector<Place>, TextHash, std::equal_to<>> byName_; ///< "" is any
    LongPoll::TimeOuts timeOuts_;
    std::deque<std::shared_ptr<LongPoll>> woken_;
    QTimer timeOutTimer_;
    QTimer attemptTimer_;
    size_t waitingForAny_ = 0;
    size_t internal_ = 0;
    bool closed_ = false;
};

} // namespace regwatch
