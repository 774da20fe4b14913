#include "core/store/sqlite/log_segment.h"

#include "core/base/bytes.h"
#include "core/base/error.h"

#include <QDir>
#include <QRegularExpression>
#include <QtEndian>

#include <fcntl.h>
#include <unistd.h>

namespace regwatch {
namespace {

constexpr size_t growthBytes = 64 * LogSegment::pageBytes;

} // namespace

QString LogSegment::pathPrefix(const QString& storePath, uint64_t logId)
{
    return storePath + "-log-" + QString::number(logId, 16).rightJustified(16, '0') + '-';
}

LogSegment::LogSegment(const QString& storePath, LogMark start, uint64_t serial)
    : start_(start), path_(QFile::encodeName(pathPrefix(storePath, start.id) +
                                             QString("%1-%2").arg(serial).arg(start.commands))),
      checksum_(firstChecksum(start)), folder_(QFile::encodeName(QFileInfo(storePath).path()))
{
}

LogSegment::~LogSegment()
{
    if (discarded_)
        ::unlink(path_);
    if (file_ >= 0)
        ::close(file_);
}

void LogSegment::write(std::string_view commands)
{
    if (file_ < 0)
        file_ = ::open(path_, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, S_IRUSR | S_IWUSR);
    if (file_ < 0)
        throw Error(qt_error_string(errno));
    if (commands.empty())
        return;
    std::string frame;
    frame.reserve(commands.size() + 16);
    ByteWriter(frame).text(commands);
    checksum_ = checksumOf(commands, checksum_);
    const Checksum checksum = qToLittleEndian(checksum_);
    frame.append(reinterpret_cast<const char*>(&checksum), sizeof checksum);
    if (pageEnded_.exchange(false))
        size_ = roundUpToPage(size_);
    // A write that makes the file longer would have the system write its last page again.
    if (size_ + frame.size() > fileSize_) {
        fileSize_ = roundUpToPage(size_ + frame.size()) + growthBytes;
        if (ftruncate(file_, off_t(fileSize_)) != 0)
            throw Error(qt_error_string(errno));
    }
    for (std::string_view rest = frame; !rest.empty();) {
        const ssize_t written = pwrite(file_, rest.data(), rest.size(), off_t(size_));
        if (written < 0)
            throw Error(qt_error_string(errno));
        rest.remove_prefix(written);
        size_ += written;
    }
    unsynced_ = true;
}

void LogSegment::sync()
{
    if (!unsynced_.exchange(false))
        return;
    pageEnded_ = true;
    if (fdatasync(file_) != 0)
        throw Error(qt_error_string(errno));
    if (folder_.isEmpty())
        return;
    const int folder = ::open(std::exchange(folder_, {}), O_RDONLY | O_CLOEXEC);
    const auto closeFolder = qScopeGuard([folder] { ::close(folder); });
    if (folder < 0 || fsync(folder) != 0)
        throw Error(qt_error_string(errno));
}

QStringList logFilesOf(const QString& storePath)
{
    const QFileInfo store(storePath);
    const QRegularExpression segment('^' + QRegularExpression::escape(store.fileName()) +
                                     R"(-log-[0-9a-f]{16}-\d+-\d+$)");
    QStringList paths;
    for (const QString& name : store.dir().entryList(QDir::Files | QDir::Hidden).filter(segment))
        paths << store.dir().filePath(name);
    return paths;
}

} // namespace regwatch
