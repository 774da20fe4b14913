#include "core/store/sqlite/log_segment.h"

#include "core/base/text.h"
#include "core/service/lifecycle_log.h"
#include "core/store/sqlite/disk_thread.h"
#include "core/store/sqlite/log_codec.h"

#include <QDir>
#include <QRegularExpression>
#include <QtEndian>

#include <fcntl.h>
#include <unistd.h>

namespace regwatch {
namespace {

QString segmentPrefix(const QString& storePath, uint64_t id)
{
    return storePath + "-log-" + QString::number(id, 16).rightJustified(16, '0') + '-';
}

constexpr size_t growthBytes = 64 * LogSegment::pageBytes;

size_t roundUpToPage(size_t size)
{
    return (size + LogSegment::pageBytes - 1) / LogSegment::pageBytes * LogSegment::pageBytes;
}

Checksum firstChecksum(LogMark start)
{
    return Checksum(start.id + start.commands);
}

struct FrameReader {
    /// The commands of the next frame, if it is whole.
    std::optional<std::string_view> next()
    {
        const size_t page = roundUpToPage(position);
        ByteReader in(data.substr(
            page < data.size() && data.find_first_not_of('\0', position) == page ? page : position));
        std::string_view commands;
        if (errorOf([&] { commands = in.text(); }) || commands.empty() || in.rest().size() < sizeof checksum)
            return std::nullopt;
        checksum = checksumOf(commands, checksum);
        if (qFromLittleEndian<Checksum>(in.rest().data()) != checksum)
            return std::nullopt;
        position = data.size() - in.rest().size() + sizeof checksum;
        return commands;
    }

    std::string_view data;
    Checksum checksum;
    size_t position = 0;
};

} // namespace

LogSegment::LogSegment(const QString& storePath, LogMark start, uint64_t serial)
    : start_(start), path_(QFile::encodeName(segmentPrefix(storePath, start.id) +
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

void replayLog(const QString& storePath, LogMark mark,
               const std::function<void(const Command&, Moment)>& apply)
{
    std::multimap<uint64_t, QString> paths;
    const QString prefix = segmentPrefix(storePath, mark.id);
    for (const QString& path : logFilesOf(storePath)) {
        if (path.startsWith(prefix))
            paths.emplace(path.section('-', -1).toULongLong(), path);
    }
    uint64_t next = mark.commands;
    qint64 unusable = 0;
    for (const auto& [first, path] : paths) {
        QFile file(path);
        const QByteArray contents = file.open(QFile::ReadOnly) ? file.readAll() : QByteArray();
        if (file.error() != QFile::NoError)
            throw Error(path + ": " + file.errorString());
        FrameReader frames{view(contents), firstChecksum({mark.id, first})};
        LogDecoder decoder;
        for (uint64_t number = first; number <= next;) {
            const auto commands = frames.next();
            if (!commands)
                break;
            for (ByteReader in(*commands); !in.atEnd(); ++number) {
                if (const auto [command, at] = decoder.read(in); number == next) {
                    apply(command, at);
                    ++next;
                }
            }
        }
        const size_t used = frames.data.find_last_not_of('\0') + 1;
        unusable += qint64(used - std::min(used, frames.position));
    }
    if (unusable > 0)
        qCWarning(serverLog,
                  "The store's log is cut off, as by a power cut: its last %lld bytes are left out",
                  unusable);
}

} // namespace regwatch
