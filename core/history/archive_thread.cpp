#include "core/history/archive_thread.h"

#include "core/history/restored.h"
#include "core/history/set_aside.h"

#include <QDir>
#include <QSemaphore>
#include <QTemporaryFile>

namespace regwatch::history {

ArchiveThread::ArchiveThread(HistoryOptions options, std::function<void(const Error&)> failed)
    : options_(std::move(options)), failed_(std::move(failed))
{
}

ArchiveThread::~ArchiveThread()
{
    QSemaphore closed;
    worker_.run(
        [&] {
            archive_.reset(); // Qt lets only the thread that opened a database close it
            closed.release();
        },
        [](const auto&) {});
    closed.acquire();
}

void ArchiveThread::open(WallTime now, std::optional<Past> past, Then<Resumption> then)
{
    const auto result = std::make_shared<Resumption>();
    run(
        [this, now, result, past = std::make_shared<std::optional<Past>>(std::move(past))] {
            failure_.reset();
            if (!archive_) {
                adoptRestored(options_, now);
                archive_.emplace(options_, *past ? (*past)->observations.wall((*past)->from) : now);
            }
            if (*past) {
                archive_->record((*past)->observations);
                archive_->addCharts((*past)->charts, now);
            }
            *result = {archive_->resume(now), archive_->charts()};
        },
        [result, then = std::move(then)](const std::optional<Error>& error) {
            then(error ? Result<Resumption>(*error) : *result);
        });
}

void ArchiveThread::record(Observations observations, WhenReady done)
{
    run([this, kept = std::make_shared<Observations>(std::move(observations))] { archive().record(*kept); },
        std::move(done));
}

void ArchiveThread::save(WallTime now, Charts charts, Then<QString> then)
{
    call<QString>(
        [this, now, charts = std::move(charts)](Archive& archive) {
            archive.addCharts(charts, now);
            archive.save(now);
            return damageNotice();
        },
        std::move(then));
}

void ArchiveThread::copy(WallTime now, Then<std::shared_ptr<QFile>> then)
{
    using Copy = std::pair<std::shared_ptr<QFile>, std::optional<Error>>;
    call<Copy>(
        [now](Archive& archive) -> Copy {
            const auto file =
                std::make_shared<QTemporaryFile>(QDir::temp().filePath("regwatch-backup-XXXXXX"));
            if (!file->open())
                return {nullptr, Error(file->errorString())};
            return {file, archive.copyTo(file->fileName(), now)};
        },
        [then = std::move(then)](const Result<Copy>& copy) {
            if (!copy)
                then(copy.error());
            else if (copy->second)
                then(Error(QDir::tempPath() + ": " + copy->second->message()));
            else
                then(copy->first);
        });
}

void ArchiveThread::run(std::function<void()> work, WhenReady done)
{
    worker_.run(
        [this, work = std::move(work)] {
            try {
                return work();
            } catch (const Error& error) {
                close(error);
            } catch (const std::bad_alloc&) {
                close(shortOfMemory());
            }
            throw Error(failure_.value());
        },
        [this, done = std::move(done)](const std::optional<Error>& error) {
            if (error)
                failed_(*error);
            if (done)
                done(error);
        });
}

Archive& ArchiveThread::archive()
{
    if (!archive_)
        throw Error(Message::tr("it is not open"));
    return *archive_;
}

/// A damaged file would fail again and again, so it makes way for a new one.
void ArchiveThread::close(const Error& cause)
{
    archive_.reset();
    if (failure_)
        return;
    const QString& file = options_.file;
    QString problem =
        Message::tr("cannot use the history %1: %2").arg(file.isEmpty() ? "memory" : file, cause.message());
    if (cause.kind() == Error::Kind::Damaged && !file.isEmpty() && setAside(file, ".damaged"))
        problem = damageNotice();
    failure_ = Error(problem, Error::Kind::Unavailable);
}

QString ArchiveThread::damageNotice() const
{
    const QString moved = options_.file + ".damaged";
    if (options_.file.isEmpty() || !QFile::exists(moved))
        return {};
    return Message::tr("the history was damaged, and starts anew; delete or move the old one, %1").arg(moved);
}

} // namespace regwatch::history
