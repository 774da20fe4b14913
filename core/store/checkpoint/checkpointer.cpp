#include "core/store/checkpoint/checkpointer.h"

#include "core/base/limits.h"
#include "core/service/service.h"

#include <QPointer>

namespace regwatch {
namespace {

constexpr Duration checkpointRetryDelay = 1s;
constexpr uint64_t leastCompactionBytes = 16 * limits::KiB;

} // namespace

Checkpointer::Checkpointer(Service& service, CheckpointHead saved, Duration delay, Writer writer)
    : service_(service), saved_(std::move(saved)), delay_(delay), writer_(std::move(writer))
{
    timer_.setSingleShot(true);
    timer_.setTimerType(Qt::PreciseTimer);
    timer_.callOnTimeout(this, &Checkpointer::begin);
    connect(&service, &Service::applied, this, &Checkpointer::noticeChange);
    schedule();
    if (service.registry().revisions().current() != saved_.revision)
        noticeChange();
}

void Checkpointer::flush(WhenReady done)
{
    waitingForNext_.push_back(std::move(done));
    schedule();
}

void Checkpointer::hurry()
{
    if (!collector_ && !failure_ && timer_.interval() > 0)
        timer_.start(0);
}

void Checkpointer::noticeChange()
{
    if (firstUncollected_ != never)
        return;
    firstUncollected_ = service_.now().time;
    firstUnsaved_ = std::min(firstUnsaved_, firstUncollected_);
    schedule();
}

void Checkpointer::schedule()
{
    if (collector_)
        return;
    // Even without a change, old events must go, and the head must learn if the wall clock was set.
    Duration wait = std::max(delay_, std::clamp<Duration>(service_.options().retention.age / 10, 1s, 1min));
    if (!waitingForNext_.empty())
        wait = {};
    else if (failure_)
        wait = checkpointRetryDelay;
    else if (firstUnsaved_ != never)
        wait = std::max(firstUnsaved_ + delay_ - service_.now().time, Duration());
    timer_.start(std::chrono::ceil<std::chrono::milliseconds>(wait));
}

void Checkpointer::begin()
{
    waitingForThis_ = std::exchange(waitingForNext_, {});
    // The compaction keeps pace with the changes, so at most twice as much is written as has changed.
    collector_.emplace(service_, saved_, std::max(lastChangedBytes_, leastCompactionBytes));
    writeSlice();
}

void Checkpointer::writeSlice()
{
    CheckpointSlice slice;
    try {
        slice = collector_->next(CheckpointCollector::sliceBudget);
    } catch (const std::bad_alloc&) {
        end(Error(Message::tr("there is not enough memory to save the changes")));
        return;
    }
    if (slice.head)
        firstUncollected_ = never;
    WhenReady next = [this, alive = QPointer(this), head = slice.head](const std::optional<Error>& error) {
        if (!alive)
            return;
        if (!error && !head) {
            writeSlice();
            return;
        }
        if (!error) {
            saved_ = *head;
            firstUnsaved_ = firstUncollected_;
            lastChangedBytes_ = collector_->changedBytes();
        }
        end(error);
    };
    writer_(std::move(slice), std::move(next));
}

void Checkpointer::end(const std::optional<Error>& error)
{
    collector_.reset();
    const std::vector<WhenReady> waiting = std::exchange(waitingForThis_, {});
    if (error && !failure_ && waiting.empty())
        qCCritical(serverLog, "Store failed, will keep trying: %s", error->what());
    else if (!error && failure_)
        qCInfo(serverLog, "Store recovered: all changes are saved");
    failure_ = error;
    schedule();
    for (const WhenReady& done : waiting)
        done(error);
}

} // namespace regwatch
