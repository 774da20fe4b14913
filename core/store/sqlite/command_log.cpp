#include "core/store/sqlite/command_log.h"

#include "core/base/limits.h"
#include "core/service/lifecycle_log.h"

#include <QRandomGenerator>

namespace regwatch {
namespace {

/// More would not reach the disk within the second that a power cut may lose.
constexpr size_t mostBytesPerSync = 4 * limits::MiB;
constexpr size_t mostUnwrittenBytes = 64 * limits::MiB;

} // namespace

CommandLog::CommandLog(QString storePath, LogTiming timing)
    : storePath_(std::move(storePath)), timing_(timing), id_(QRandomGenerator::system()->generate64() | 1)
{
    for (QTimer* timer : {&writeTimer_, &stallTimer_, &syncTimer_}) {
        timer->setSingleShot(true);
        timer->setTimerType(Qt::PreciseTimer);
    }
    writeTimer_.callOnTimeout([this] {
        if (writes_ == 0 && !unwritten_.empty())
            write();
        emit progressed();
    });
    stallTimer_.callOnTimeout(this, &CommandLog::checkForStall);
    syncTimer_.callOnTimeout(this, &CommandLog::syncNow);
}

void CommandLog::append(const Command& command, Moment at, bool onlyTellsTime)
{
    if (unwritten_.size() > mostUnwrittenBytes)
        fail(Error(Message::tr("the disk does not keep up")));
    ++appended_;
    if (!writeTimer_.isActive())
        writeTimer_.start(0);
    const auto error = errorOf([&] {
        if (!onlyTellsTime && !syncTimer_.isActive()) {
            unsynced_.push_back({at.time});
            syncTimer_.start(timing_.syncDelay);
        }
        if (!onlyTellsTime && !unsynced_.empty())
            unsynced_.back().end = appended_;
        if (encoder_)
            encoder_->append(unwritten_, command, at);
    });
    if (error)
        fail(*error);
}

void CommandLog::write()
{
    bytesSinceSync_ += unwritten_.size();
    if (bytesSinceSync_ > mostBytesPerSync)
        syncNow();
    const auto commands = std::make_shared<std::string>(std::exchange(unwritten_, std::move(spare_)));
    unwritten_.clear();
    const auto returned = std::make_shared<std::promise<void>>();
    lastWrite_ = returned->get_future();
    ++writes_;
    if (!stalled_ && !stallTimer_.isActive())
        stallTimer_.start(timing_.writePatience);
    writer_.run(
        [returned, segment = segments_.back(), commands] {
            const auto tell = qScopeGuard([&] { returned->set_value(); });
            segment->write(*commands);
        },
        [this, commands, holes = holes_, end = appended_](const std::optional<Error>& error) {
            if (commands->size() >= commands->capacity() / 8) // a burst's memory goes when it is over
                spare_ = std::move(*commands);
            if (--writes_ == 0) {
                stalled_ = false;
                stallTimer_.stop();
            }
            if (error && holes == holes_)
                fail(*error);
            else if (holes == holes_)
                written_ = end;
            if (writes_ == 0 && !unwritten_.empty())
                write();
            syncIfWanted();
            emit progressed();
        });
}

void CommandLog::checkForStall()
{
    // Blocking tells a slow disk from a writer that only lacked its turn, since this thread was busy or
    // paused.
    if (lastWrite_.wait_for(timing_.writePatience) == std::future_status::ready)
        return;
    stalled_ = true;
    if (nextStallWarning_.hasExpired()) {
        nextStallWarning_.setRemainingTime(1min);
        qCWarning(serverLog, "The disk is slow: writes are acknowledged from memory until it catches up");
    }
    emit progressed();
}

void CommandLog::syncNow()
{
    syncTimer_.stop();
    bytesSinceSync_ = 0;
    syncWanted_ = appended_;
    syncIfWanted();
}

void CommandLog::syncIfWanted()
{
    if (syncing_ || failure_ || synced_ >= std::min(syncWanted_, written_))
        return;
    syncing_ = true;
    syncer_.run(
        [segments = segments_] {
            for (const auto& segment : segments)
                segment->sync();
        },
        [this, end = written_](const std::optional<Error>& error) {
            syncing_ = false;
            if (error)
                fail(*error);
            else
                noteSynced(end);
            emit progressed();
        });
}

void CommandLog::noteSynced(uint64_t commands)
{
    synced_ = std::max(synced_, commands);
    while (!unsynced_.empty() && unsynced_.front().end <= synced_)
        unsynced_.pop_front();
    if (unsynced_.empty())
        syncTimer_.stop();
    syncIfWanted();
}

void CommandLog::fail(const Error& cause)
{
    if (failure_ && encoder_) // it began after the hole, so nothing could ever read it
        dropSegment(segments_.size() - 1);
    failure_ = Error(Message::tr("cannot save to %1: %2").arg(storePath_, cause.message()),
                     Error::Kind::Unavailable);
    encoder_.reset();
    unwritten_ = {};
    holeEnd_ = UINT64_MAX;
    ++holes_;
    writeTimer_.start(0);
}

void CommandLog::checkpointBegins()
{
    // Checkpoints that keep failing must not leave a segment each.
    if (std::exchange(checkpointPending_, true) && encoder_)
        return;
    if (!unwritten_.empty())
        write();
    if (!encoder_)
        holeEnd_ = written_ = appended_;
    segments_.push_back(std::make_shared<LogSegment>(storePath_, LogMark{id_, appended_}, ++segmentsBegun_));
    encoder_.emplace();
    write();
}

void CommandLog::checkpointSaved(uint64_t commands)
{
    checkpointPending_ = false;
    while (segments_.size() > 1 && segments_[1]->first() <= commands)
        dropSegment(0);
    if (commands >= holeEnd_)
        failure_.reset();
    noteSynced(commands);
    writeTimer_.start(0);
}

void CommandLog::discard()
{
    encoder_.reset();
    unwritten_ = {};
    while (!segments_.empty())
        dropSegment(0);
}

void CommandLog::dropSegment(size_t index)
{
    segments_[index]->discard();
    syncer_.run([segment = std::move(segments_[index])] {}); // removing a file can block too
    segments_.erase(segments_.begin() + std::ptrdiff_t(index));
}

} // namespace regwatch
