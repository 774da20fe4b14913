#include "core/store/sqlite/log_segment.h"

#include "core/base/bytes.h"
#include "core/base/error.h"

#include <QDir>
#include <QRegularExpression>
#include <QtEndian>

#include <fcntl.h>
#include <sys/uio.h>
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
    std::string length;
    ByteWriter(length).number(commands.size());
    checksum_ = checksumOf(commands, checksum_);
    const Checksum checksum = qToLittleEndian(checksum_);
    std::array<iovec, 3> frame{{{length.data(), length.size()},
                                {const_cast<char*>(commands.data()), commands.size()},
                                {const_cast<Checksum*>(&checksum), sizeof checksum}}};
    if (pageEnded_.exchange(false))
        size_ = roundUpToPage(size_);
    const size_t end = size_ + length.size() + commands.size() + sizeof checksum;
    // A write that makes the file longer would have the system write its last page again.
    if (end > fileSize_) {
        fileSize_ = roundUpToPage(end) + growthBytes;
        if (ftruncate(file_, off_t(fileSize_)) != 0)
            throw Error(qt_error_string(errno));
    }
    while (size_ < end) { // after a short write, the next one tells why
        ssize_t written = pwritev(file_, frame.data(), int(frame.size()), off_t(size_));
        if (written < 0)
            throw Error(qt_error_string(errno));
        size_ += written;
        for (iovec& part : frame) {
            const size_t taken = std::min(part.iov_len, size_t(written));
            part = {static_cast<char*>(part.iov_base) + taken, part.iov_len - taken};
            written -= ssize_t(taken);
        }
    }
    unsyncedEnd_ = end;
}

void LogSegment::sync()
{
    const size_t end = unsyncedEnd_.exchange(0);
    if (end == 0)
        return;
    pageEnded_ = true;
    if (fdatasync(file_) != 0)
        throw Error(qt_error_string(errno));
    // Only a start after a crash reads it, so it should not push other files out of the system's cache.
    // This writes any dirty page in its range, so it must spare the one that is being filled.
    posix_fadvise(file_, 0, off_t(end), POSIX_FADV_DONTNEED);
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
