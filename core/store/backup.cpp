#include "core/store/backup.h"

#include "core/base/limits.h"
#include "core/service/service.h"

#include <QDir>
#include <QPointer>

namespace regwatch {

Backup::Backup(Service& service) : QObject(&service), service_(service), collector_(service, {}, 0)
{
    collector_.leaveOutSecrets();
}

Backup::~Backup()
{
    thread_.run([this] { removeFile(); });
}

void Backup::make(WhenReady ready)
{
    ready_ = std::move(ready);
    connect(&service_, &Service::replaced, this,
            [this] { finish(Error(Message::tr("the registry was loaded anew meanwhile; try again"))); });
    thread_.run(
        [this] {
            file_ = std::make_unique<QTemporaryFile>(QDir::temp().filePath("regwatch-backup-XXXXXX"));
            if (!file_->open())
                throw Error(QDir::tempPath() + ": " + file_->errorString());
            database_ = std::make_unique<SqliteFile>(file_->fileName());
        },
        [this](const std::optional<Error>& error) { error ? finish(error) : collect(true); });
}

void Backup::discard()
{
    wanted_ = false;
    ready_ = {};
    thread_.run([this] { removeFile(); }, [this](const auto&) { deleteLater(); });
}

void Backup::removeFile()
{
    database_.reset();
    file_.reset();
}

void Backup::collect(bool storeMayHaveEvents)
{
    if (!ready_)
        return;
    // Memory has only the newest events, and drops those that the store has saved at any time.
    const EventLog& events = service_.events();
    const EventId beforeMemory = events.chunks().empty() ? events.last() : events.chunks().front().previous;
    if (!storeMayHaveEvents || collector_.lastEvent() >= beforeMemory) {
        CheckpointSlice slice;
        if (const auto error = errorOf([&] { slice = collector_.next(CheckpointCollector::sliceBudget); }))
            finish(error);
        else
            write(std::move(slice), true);
        return;
    }
    service_.store().readEvents(Store::Direction::Forward, collector_.lastEvent(),
                                [self = QPointer(this)](const Result<std::vector<EventChunk>>& chunks) {
                                    if (self && chunks)
                                        self->write(self->collector_.take(*chunks), !chunks->empty());
                                    else if (self)
                                        self->finish(chunks.error());
                                });
}

void Backup::write(CheckpointSlice slice, bool storeMayHaveEvents)
{
    if (!ready_)
        return;
    const bool isLast = slice.head.has_value();
    thread_.run(
        [this, slice = std::make_shared<CheckpointSlice>(std::move(slice))] {
            database_->write(*slice);
            if (slice->head)
                database_.reset();
        },
        [this, isLast, storeMayHaveEvents](const std::optional<Error>& error) {
            if (error)
                finish(Error(QDir::tempPath() + ": " + error->message()));
            else
                isLast ? finish({}) : collect(storeMayHaveEvents);
        });
}

void Backup::finish(const std::optional<Error>& error)
{
    if (const WhenReady ready = std::exchange(ready_, {}); ready && error)
        ready(
            Error(Message::tr("cannot make the backup: %1").arg(error->message()), Error::Kind::Unavailable));
    else if (ready)
        ready({});
}

void Backup::read(Then<QByteArray> then)
{
    const auto piece = std::make_shared<QByteArray>();
    thread_.run(
        [this, piece] {
            *piece = file_->read(256 * limits::KiB);
            if (file_->error() != QFile::NoError)
                throw Error(file_->errorString());
        },
        [piece, then = std::move(then)](const std::optional<Error>& error) {
            error ? then(*error) : then(*piece);
        });
}

} // namespace regwatch
