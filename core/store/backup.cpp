#include "core/store/backup.h"

#include "core/base/error_of.h"
#include "core/base/limits.h"
#include "core/history/history.h"
#include "core/history/restored.h"
#include "core/store/sqlite/sqlite_thread.h"

#include <QDir>
#include <QPointer>
#include <QSaveFile>
#include <QtEndian>

namespace regwatch {
namespace {

constexpr qint64 pieceBytes = 256 * limits::KiB;

} // namespace

Backup::Backup(Service& service) : QObject(&service), service_(service), collector_(service, {}, 0)
{
    collector_.leaveOutSecrets();
}

Backup::~Backup()
{
    thread_.run([this] { removeFiles(); });
}

void Backup::make(History* history, WhenReady ready)
{
    ready_ = std::move(ready);
    if (!history)
        return begin({});
    // The history comes first. It is then a little behind the store, as after a kill, and catches up the same
    // way.
    history->copy([self = QPointer(this)](const Result<std::shared_ptr<QFile>>& file) {
        if (!self || !self->ready_)
            return;
        if (file)
            return self->begin(*file);
        // Not without it unasked: this backup may be about to replace one that has the history.
        self->finish(Error(Message::tr("%1; to go without the history, give --no-history or history=off")
                               .arg(file.error().message())));
    });
}

void Backup::begin(const std::shared_ptr<QFile>& historyFile)
{
    connect(&service_, &Service::replaced, this,
            [this] { finish(Error(Message::tr("the registry was loaded anew meanwhile; try again"))); });
    thread_.run(
        [this, historyFile] {
            historyFile_ = historyFile;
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
    thread_.run([this] { removeFiles(); }, [this](const auto&) { deleteLater(); });
}

void Backup::removeFiles()
{
    database_.reset();
    file_.reset();
    historyFile_.reset();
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
            if (slice->head) {
                database_.reset();
                size_ = file_->size() + (historyFile_ ? historyFile_->size() : 0);
            }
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
            QFile& file = file_->atEnd() && historyFile_ ? *historyFile_ : *file_;
            *piece = file.read(pieceBytes);
            if (file.error() != QFile::NoError)
                throw Error(file.errorString());
        },
        [piece, then = std::move(then)](const std::optional<Error>& error) {
            error ? then(*error) : then(*piece);
        });
}

qint64 sqliteFileBytes(const QByteArray& header)
{
    if (header.size() < sqliteHeaderBytes || !header.startsWith("SQLite format 3"))
        return 0;
    return qint64(qFromBigEndian<quint16>(header.data() + 16)) * qFromBigEndian<quint32>(header.data() + 28);
}

void takeHistoryOutOf(const QString& storeFile, const QString& historyFile)
{
    QFile store(storeFile);
    if (!QFileInfo(storeFile).isFile() || !store.open(QFile::ReadWrite))
        return; // the store will say what is wrong
    const qint64 storeBytes = sqliteFileBytes(store.read(sqliteHeaderBytes));
    const qint64 historyBytes = store.seek(storeBytes) ? sqliteFileBytes(store.peek(sqliteHeaderBytes)) : 0;
    if (storeBytes == 0 || historyBytes == 0 || errorOf([&] { SqliteThread(storeFile).open(); }))
        return;
    const auto cannotRestore = [&](const QString& cause) {
        return Error(
            Message::tr("cannot restore the history to %1: %2; to go without it, run: truncate -s %3 %4")
                .arg(historyFile, cause, QString::number(storeBytes), storeFile));
    };
    if (store.size() < storeBytes + historyBytes)
        throw cannotRestore(Message::tr("the end of the backup is missing"));
    QSaveFile restored(history::restoredFileOf(historyFile));
    if (restored.open(QFile::WriteOnly))
        restored.setPermissions(QFile::ReadOwner | QFile::WriteOwner);
    for (bool goesOn = restored.isOpen(); goesOn && !store.atEnd();)
        goesOn = restored.write(store.read(pieceBytes)) > 0;
    if (!restored.isOpen() || !store.atEnd() || !restored.commit() || !store.resize(storeBytes))
        throw cannotRestore(store.error() != QFile::NoError ? store.errorString() : restored.errorString());
}

} // namespace regwatch
