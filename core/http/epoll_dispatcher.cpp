#include "core/http/epoll_dispatcher.h"

#include "core/base/error.h"
#include "core/http/timer_queue.h"

#include <QSocketNotifier>

#include <array>
#include <atomic>
#include <vector>

#include <poll.h>
#include <sys/epoll.h>
#include <sys/eventfd.h>
#include <unistd.h>

namespace regwatch::http {
namespace {

/// By QSocketNotifier::Type.
constexpr std::array<uint32_t, 3> epollFlags = {EPOLLIN, EPOLLOUT, EPOLLPRI};

/// Few enough that timers and queued calls get their turn within about a millisecond under full load.
constexpr int socketsPerTurn = 128;

class EpollDispatcher final : public TimerQueue {
public:
    EpollDispatcher()
    {
        epoll_event event{.events = EPOLLIN, .data = {.fd = alarm_}};
        if (epoll_ < 0 || alarm_ < 0 || epoll_ctl(epoll_, EPOLL_CTL_ADD, alarm_, &event) != 0)
            throw Error(Message::tr("Cannot set up the server's event loop: %1").arg(qt_error_string()));
    }

    ~EpollDispatcher() override
    {
        ::close(alarm_);
        ::close(epoll_);
    }

    bool processEvents(QEventLoop::ProcessEventsFlags flags) override
    {
        interrupted_.store(false, std::memory_order_relaxed);
        emit awake();
        const bool woken = woken_.exchange(false);
        QCoreApplication::sendPostedEvents();

        const bool mayWait = flags.testFlag(QEventLoop::WaitForMoreEvents) && !woken;
        if (mayWait)
            emit aboutToBlock();
        if (interrupted_)
            return false;

        applyChanges();
        std::array<epoll_event, socketsPerTurn> events;
        const int count = wait(events.data(), mayWait ? msUntilNextTimer() : 0,
                               !flags.testFlag(QEventLoop::ExcludeSocketNotifiers));
        for (int i = 0; i < count; ++i)
            deliver(events[i].data.fd, events[i].events);
        return fireDueTimers() || count > 0 || woken;
    }

    void registerSocketNotifier(QSocketNotifier* notifier) override
    {
        const auto descriptor = size_t(notifier->socket());
        if (descriptor >= watches_.size())
            watches_.resize(descriptor + 1);
        watches_[descriptor].notifiers[notifier->type()] = notifier;
        changed_.push_back(int(descriptor));
    }

    void unregisterSocketNotifier(QSocketNotifier* notifier) override
    {
        const int descriptor = int(notifier->socket());
        if (size_t(descriptor) >= watches_.size() ||
            watches_[descriptor].notifiers[notifier->type()] != notifier)
            return;
        Watch& watch = watches_[descriptor];
        watch.notifiers[notifier->type()] = nullptr;
        // The last one cannot wait: the descriptor may be closed, and its number reused, within this turn.
        if (watch.wanted() != 0)
            changed_.push_back(descriptor);
        else if (std::exchange(watch.applied, 0) != 0)
            epoll_ctl(epoll_, EPOLL_CTL_DEL, descriptor, nullptr);
    }

    /// Qt calls this for every posted event, so it makes a system call only if the thread sleeps.
    void wakeUp() override
    {
        if (!woken_.exchange(true) && sleeping_)
            eventfd_write(alarm_, 1);
    }

    void interrupt() override
    {
        interrupted_ = true;
        wakeUp();
    }

private:
    struct Watch {
        std::array<QSocketNotifier*, epollFlags.size()> notifiers{};
        uint32_t applied = 0; ///< what the kernel watches for

        uint32_t wanted() const
        {
            uint32_t flags = 0;
            for (size_t type = 0; type < notifiers.size(); ++type)
                flags |= notifiers[type] ? epollFlags[type] : 0;
            return flags;
        }
    };

    /// A notifier that was switched on and off again since the last wait costs no system call.
    void applyChanges()
    {
        for (const int descriptor : changed_) {
            Watch& watch = watches_[descriptor];
            epoll_event event{.events = watch.wanted(), .data = {.fd = descriptor}};
            if (event.events == watch.applied)
                continue;
            if (epoll_ctl(epoll_, watch.applied ? EPOLL_CTL_MOD : EPOLL_CTL_ADD, descriptor, &event) == 0)
                watch.applied = event.events;
            else
                qErrnoWarning("Cannot watch descriptor %d", descriptor);
        }
        changed_.clear();
    }

    int wait(epoll_event* events, int timeoutMs, bool forSockets)
    {
        // wakeUp() sets woken_ and then reads sleeping_; this does the reverse, so one sees the other.
        sleeping_ = timeoutMs != 0;
        if (woken_)
            timeoutMs = 0;
        int count = 0;
        if (forSockets) {
            count = epoll_wait(epoll_, events, socketsPerTurn, timeoutMs);
        } else {
            pollfd alarm{.fd = alarm_, .events = POLLIN};
            count = ::poll(&alarm, 1, timeoutMs);
            events[0] = {.events = EPOLLIN, .data = {.fd = alarm_}};
        }
        sleeping_.store(false, std::memory_order_relaxed);
        return count;
    }

    void deliver(int descriptor, uint32_t happened)
    {
        if (descriptor == alarm_) {
            eventfd_t ignored = 0;
            eventfd_read(alarm_, &ignored);
            return;
        }
        for (size_t type = 0; type < epollFlags.size(); ++type) {
            // Looked up afresh, since any handler may remove notifiers or give the number to a new socket.
            const Watch& watch = watches_[descriptor];
            if (watch.notifiers[type] && (watch.applied & epollFlags[type]) &&
                (happened & (epollFlags[type] | EPOLLHUP | EPOLLERR))) {
                QEvent event(QEvent::SockAct);
                QCoreApplication::sendEvent(watch.notifiers[type], &event);
            }
        }
    }

    const int epoll_ = epoll_create1(EPOLL_CLOEXEC);
    const int alarm_ = eventfd(0, EFD_CLOEXEC | EFD_NONBLOCK);
    std::vector<Watch> watches_; ///< by descriptor
    std::vector<int> changed_;
    std::atomic<bool> woken_ = false;
    std::atomic<bool> sleeping_ = false;
    std::atomic<bool> interrupted_ = false;
};

} // namespace

QAbstractEventDispatcher* createServerDispatcher()
{
    return new EpollDispatcher;
}

} // namespace regwatch::http
