#include "core/store/sqlite/sqlite_store.h"

#include "core/base/limits.h"
#include "core/service/service.h"
#include "core/store/sqlite/log_replay.h"
#include "core/text/duration.h"

#include <QFileInfo>

#include <csignal>

namespace regwatch {
namespace {

// A checkpoint is due when the first of these is reached.
constexpr Duration longestCheckpointDelay = 1h;
constexpr uint64_t mostReplayWork = 1'000'000; // in small writes of a batch; a fraction of a second
constexpr uint64_t mostUnsavedEventBytes = limits::MiB;

constexpr Duration alarmingLag = 10s;

} // namespace

SqliteStore::SqliteStore(const QString& path, Clock clock, LogTiming timing)
    : clock_(std::move(clock)), timing_(timing), file_(QFileInfo(path).absoluteFilePath())
{
    std::signal(SIGXFSZ, SIG_IGN); // a limit on the file's size is then a full disk, not the end
    watchTimer_.callOnTimeout(this, &SqliteStore::watchLog);
}

void SqliteStore::open(Service& service, WhenReady ready)
{
    service_ = &service;
    CheckpointHead head;
    if (const auto error = errorOf([&] { head = load(); })) {
        file_.close();
        const QString form = Message::tr("cannot open the store %1: %2");
        ready(error->reworded(form.arg(file_.path(), error->message()),
                              form.arg(file_.path(), error->cause())));
        return;
    }
    const QStringList earlierLogs = logFilesOf(file_.canonicalPath());
    queue_.emplace(service, log_.emplace(file_.canonicalPath(), timing_));
    checkpointer_.emplace(service, head, longestCheckpointDelay, std::bind_front(&SqliteStore::write, this));
    service.apply({Command::Kind::Resume, {}, service.options().policy, true}, now());
    connect(&service, &Service::applied, this, &SqliteStore::countWork);
    // Each run has a log of its own, which follows this checkpoint. So no log is ever replayed on another
    // state than its own, such as a restored backup.
    checkpointer_->flush([this, earlierLogs, ready = std::move(ready)](const std::optional<Error>& error) {
        serving_ = !error;
        if (error) {
            log_->discard();
        } else {
            for (const QString& path : earlierLogs)
                QFile::remove(path);
            watchTimer_.start(1s);
        }
        ready(error);
    });
}

CheckpointHead SqliteStore::load()
{
    auto checkpoint = file_.open();
    if (!checkpoint)
        return {};
    auto& [head, registry] = *checkpoint;
    service_->replace(std::move(registry));
    Moment last = head.at;
    replayLog(file_.canonicalPath(), head, [&](const Command& command, Moment at) {
        service_->apply(command, at);
        last = at.time >= last.time ? at : last;
    });
    // If the wall clock went back, the downtime is unknown. A second covers whatever a power cut has lost.
    const Moment moment = clock_();
    timeShift_ = last.time + (moment.wall >= last.wall ? moment.wall - last.wall : 1s) - moment.time;
    return head;
}

void SqliteStore::close(WhenReady done)
{
    serving_ = false;
    watchTimer_.stop();
    queue_->drain([this, done = std::move(done)](const std::optional<Error>& logFailure) {
        stopping_ = true;
        checkpointer_->flush([this, done, logFailure](const std::optional<Error>& error) {
            if (!error)
                log_->discard();
            file_.close();
            if (error && logFailure) {
                done(Error(Message::tr("the last changes are lost: %1").arg(error->message())));
                return;
            }
            if (error)
                qCWarning(serverLog, "The last changes are in the store's log only: %s", error->what());
            done({});
        });
    });
}

Moment SqliteStore::now() const
{
    const Moment moment = clock_();
    return {moment.time + timeShift_, moment.wall};
}

void SqliteStore::submit(const Command& command, Continuation then)
{
    if (serving_)
        queue_->submit(command, std::move(then));
    else if (then)
        then({Error(Message::tr("the server is starting or stopping"), Error::Kind::Unavailable)});
}

void SqliteStore::countWork(const Command& command, const Outcome& outcome)
{
    constexpr size_t bytesPerWork = 64;
    constexpr size_t eventOverhead = 20;
    // The sync that follows an action ends a page of the log.
    size_t bytes = std::holds_alternative<Action::Kind>(command.type) ? LogSegment::pageBytes : 0;
    for (const Command::Item& item : command.items)
        bytes += item.value.size() + item.metadata.size() + item.name.size();
    replayWork_ += 2 + command.items.size() + bytes / bytesPerWork;
    newEvents_.count += outcome.events.size();
    for (const Event& event : outcome.events)
        newEvents_.bytes += eventOverhead + event.name.size() + event.value.size() + event.metadata.size();
    if (replayWork_ > mostReplayWork ||
        newEvents_.bytes > std::min(mostUnsavedEventBytes, service_->options().policy.maxBytes / 16))
        checkpointer_->hurry();
}

void SqliteStore::write(CheckpointSlice slice, WhenReady done)
{
    if (!slice.head) {
        file_.write(std::move(slice), std::move(done));
        return;
    }
    const uint64_t commands = queue_->applied();
    slice.head->log = stopping_ ? LogMark() : LogMark{log_->id(), commands};
    if (!stopping_)
        log_->checkpointBegins();
    replayWork_ = 0;
    newEvents_ = {};
    collectedEvents_ = slice.head->eventsSaved;
    file_.write(std::move(slice),
                [this, commands, done = std::move(done)](const std::optional<Error>& error) {
                    if (!error)
                        log_->checkpointSaved(commands);
                    done(error);
                });
}

void SqliteStore::readEvents(Direction direction, EventId id, Then<std::vector<EventChunk>> then)
{
    // Checkpoints are too rare to be all that retires events.
    CheckpointHead bounds;
    bounds.eventsSaved = {collectedEvents_.count + newEvents_.count,
                          collectedEvents_.bytes + newEvents_.bytes};
    bounds.retireEvents(service_->options(), now().wall);
    file_.readEvents(direction, id, bounds, std::move(then));
}

Duration SqliteStore::writeLag() const
{
    return log_ && log_->unsyncedSince() != never ? now().time - log_->unsyncedSince() : Duration();
}

QString SqliteStore::problem() const
{
    return checkpointer_ && checkpointer_->failure() ? checkpointer_->failure()->message() : logProblem();
}

QString SqliteStore::logProblem() const
{
    if (log_ && log_->failure())
        return log_->failure()->message();
    if (const Duration lag = writeLag(); lag > alarmingLag) {
        return Message::tr("the disk does not keep up: the changes of the last %1 are not saved")
            .arg(formatDuration(std::chrono::floor<std::chrono::seconds>(lag)));
    }
    return {};
}

void SqliteStore::watchLog()
{
    if (log_->failure())
        checkpointer_->hurry();
    const QString problem = logProblem();
    if (std::exchange(logProblemTold_, !problem.isEmpty()) == !problem.isEmpty())
        return;
    if (logProblemTold_)
        qCCritical(serverLog, "Store failed, will keep trying: %s", qUtf8Printable(problem));
    else
        qCInfo(serverLog, "Store recovered: its log is up to date");
}

} // namespace regwatch
