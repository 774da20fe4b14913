#include "core/store/sqlite/sqlite_store.h"

#include "core/service/service.h"
#include "core/store/checkpoint/checkpoint_loader.h"
#include "core/store/sqlite/sqlite_file.h"
#include "core/text/duration.h"

#include <QFileInfo>

#include <csignal>

namespace regwatch {
namespace {

/// Leaves the disk most of the second that a crash may lose.
constexpr Duration sqliteCheckpointDelay = 300ms;
constexpr Duration alarmingLag = 10s;

std::optional<Error> errorOf(const std::function<void()>& work)
{
    try {
        work();
        return std::nullopt;
    } catch (const Error& error) {
        return error;
    } catch (const std::bad_alloc&) {
        return Error(Message::tr("there is not enough memory"));
    }
}

} // namespace

SqliteStore::SqliteStore(const QString& path, Clock clock)
    : MemoryStore(std::move(clock)), path_(QFileInfo(path).absoluteFilePath())
{
    std::signal(SIGXFSZ, SIG_IGN); // a limit on the file's size is then a full disk, not the end
    thread_.setObjectName("store");
    onThread_.moveToThread(&thread_);
    thread_.start();
}

SqliteStore::~SqliteStore()
{
    closeFile();
    thread_.quit();
    thread_.wait();
}

void SqliteStore::open(Service& service, WhenReady ready)
{
    CheckpointHead head;
    if (const auto error = errorOf([&] { head = load(service); })) {
        closeFile();
        ready(Error(Message::tr("cannot open the store %1: %2").arg(path_, error->message())));
        return;
    }
    checkpointer_.emplace(service, head, sqliteCheckpointDelay, std::bind_front(&SqliteStore::write, this));
    MemoryStore::open(service, [](const auto&) {});
    // No cursor may be given out before the jump in ids is saved, or a crash could let them be used again.
    checkpointer_->flush([this, ready = std::move(ready)](const std::optional<Error>& error) {
        serving_ = !error;
        ready(error);
    });
}

CheckpointHead SqliteStore::load(Service& service)
{
    std::optional<CheckpointHead> head;
    QByteArray data;
    waitFor([&] {
        file_ = std::make_unique<SqliteFile>(path_);
        if (file_->isNew())
            return;
        head = CheckpointHead::decode(view(file_->state("head")));
        data = file_->state("annex");
        file_->verify(*head);
    });
    if (!head)
        return {};
    // Built on this thread, so that its memory is in the heap that this thread reuses.
    CheckpointLoader loader(*head, view(data));
    while (loader.batchesLeft() > 0) {
        waitFor([&] { data = file_->batch(loader.nextBatch()); });
        loader.add(view(data));
    }
    continueTimeFrom(head->at);
    service.replace(loader.takeRegistry());
    return *head;
}

void SqliteStore::continueTimeFrom(Moment saved)
{
    // If the wall clock went back, the downtime is unknown. A second covers whatever a crash has lost.
    const Moment moment = MemoryStore::now();
    timeShift_ = saved.time + (moment.wall >= saved.wall ? moment.wall - saved.wall : 1s) - moment.time;
}

void SqliteStore::close(WhenReady done)
{
    serving_ = false;
    checkpointer_->flush([this, done = std::move(done)](const std::optional<Error>& error) {
        closeFile();
        if (error)
            done(Error(Message::tr("the last changes are lost: %1").arg(error->message())));
        else
            done({});
    });
}

Moment SqliteStore::now() const
{
    const Moment moment = MemoryStore::now();
    return {moment.time + timeShift_, moment.wall};
}

void SqliteStore::submit(const Command& command, Continuation then)
{
    if (serving_)
        MemoryStore::submit(command, std::move(then));
    else if (then)
        then({Error(Message::tr("the server is starting or stopping"), Error::Kind::Unavailable)});
}

void SqliteStore::readEvents(Direction direction, EventId id, Then<std::vector<EventChunk>> then)
{
    reads_.push({direction, id, std::move(then)});
    if (reads_.size() == 1)
        startRead();
}

void SqliteStore::startRead()
{
    const auto chunks = std::make_shared<std::vector<EventChunk>>();
    runBehind(
        [this, chunks, direction = reads_.front().direction, id = reads_.front().id] {
            if (file_)
                *chunks = file_->events(direction, id, CheckpointHead::decode(view(file_->state("head"))));
        },
        [this, chunks](const std::optional<Error>& error) {
            const auto then = std::move(reads_.front().then);
            reads_.pop();
            if (!reads_.empty())
                startRead();
            if (error)
                then(Error(Message::tr("cannot read the saved events: %1").arg(error->message()),
                           Error::Kind::Unavailable));
            else
                then(std::move(*chunks));
        });
}

QString SqliteStore::problem() const
{
    if (checkpointer_ && checkpointer_->failure())
        return checkpointer_->failure()->message();
    if (const Duration lag = writeLag(); lag > alarmingLag) {
        return Message::tr("the disk does not keep up: the changes of the last %1 are not saved")
            .arg(formatDuration(std::chrono::floor<std::chrono::seconds>(lag)));
    }
    return {};
}

void SqliteStore::write(CheckpointSlice slice, WhenReady done)
{
    runBehind(
        [this, slice = std::make_shared<CheckpointSlice>(std::move(slice))] {
            if (file_)
                file_->write(*slice);
        },
        [this, done = std::move(done)](const std::optional<Error>& error) {
            if (error)
                done(Error(Message::tr("cannot save to %1: %2").arg(path_, error->message()),
                           Error::Kind::Unavailable));
            else
                done({});
        });
}

void SqliteStore::closeFile()
{
    QMetaObject::invokeMethod(&onThread_, [this] { file_.reset(); }, Qt::BlockingQueuedConnection);
}

void SqliteStore::waitFor(const std::function<void()>& work)
{
    std::optional<Error> error;
    QMetaObject::invokeMethod(&onThread_, [&] { error = errorOf(work); }, Qt::BlockingQueuedConnection);
    if (error)
        throw Error(*error);
}

void SqliteStore::runBehind(std::function<void()> work, WhenReady done)
{
    QMetaObject::invokeMethod(&onThread_, [this, work = std::move(work), done = std::move(done)]() mutable {
        // Moved, so that what `done` holds is never destroyed on this thread.
        QMetaObject::invokeMethod(this, [error = errorOf(work), done = std::move(done)] { done(error); });
    });
}

} // namespace regwatch
