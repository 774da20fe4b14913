#include "core/store/sqlite/sqlite_thread.h"

#include "core/base/text.h"
#include "core/store/checkpoint/checkpoint_loader.h"

#include <QFileInfo>

namespace regwatch {

std::optional<std::pair<CheckpointHead, Registry>> SqliteThread::open()
{
    std::optional<CheckpointHead> head;
    QByteArray data;
    thread_.wait([&] {
        file_ = std::make_unique<SqliteFile>(path_);
        canonicalPath_ = QFileInfo(path_).canonicalFilePath();
        if (file_->isNew())
            return;
        head = CheckpointHead::decode(view(file_->state("head")));
        data = file_->state("annex");
        file_->verify(*head);
    });
    if (!head)
        return std::nullopt;
    // Built on this thread, so that its memory is in the heap that this thread reuses.
    CheckpointLoader loader(*head, view(data));
    while (loader.batchesLeft() > 0) {
        thread_.wait([&] { data = file_->batch(loader.nextBatch()); });
        loader.add(view(data));
    }
    return std::pair(*head, loader.takeRegistry());
}

void SqliteThread::close()
{
    thread_.wait([this] { file_.reset(); });
}

void SqliteThread::write(CheckpointSlice slice, WhenReady done)
{
    thread_.run(
        [this, slice = std::make_shared<CheckpointSlice>(std::move(slice))] {
            if (!file_) // taken for saved, it would have the log removed
                throw Error(Message::tr("the server is starting or stopping"));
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

void SqliteThread::readEvents(Store::Direction direction, EventId id, const CheckpointHead& bounds,
                              Then<std::vector<EventChunk>> then)
{
    reads_.push({direction, id, bounds, std::move(then)});
    if (reads_.size() == 1)
        startRead();
}

void SqliteThread::startRead()
{
    const auto chunks = std::make_shared<std::vector<EventChunk>>();
    const Read& read = reads_.front();
    thread_.run(
        [this, chunks, direction = read.direction, id = read.id, bounds = read.bounds] {
            if (file_)
                *chunks = file_->events(direction, id, bounds);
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

} // namespace regwatch
