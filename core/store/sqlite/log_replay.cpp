#include "core/store/sqlite/log_replay.h"

#include "core/base/text.h"
#include "core/service/lifecycle_log.h"
#include "core/store/sqlite/disk_thread.h"
#include "core/store/sqlite/log_codec.h"
#include "core/store/sqlite/log_segment.h"
#include "core/text/timestamp.h"

#include <QFile>
#include <QtEndian>

#include <map>

namespace regwatch {
namespace {

struct FrameReader {
    /// The commands of the next frame, if it is whole.
    std::optional<std::string_view> next()
    {
        const size_t page = LogSegment::roundUpToPage(position);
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

/// Tells damage from the torn tail that a power cut leaves, in which later pages may have survived too.
///
/// A whole frame after padding shows that a sync had begun. The first such sync may have missed the bytes at
/// `position`, the second covered them, and the third began only when the second was done.
bool wasSynced(std::string_view data, size_t position)
{
    int syncs = 0;
    for (size_t page = LogSegment::roundUpToPage(position + 1); page < data.size() && syncs < 3;
         page += LogSegment::pageBytes) {
        if (data[page - 1] != '\0' || data[page] == '\0')
            continue;
        const size_t padding = data.find_last_not_of('\0', page - 1) + 1;
        if (padding < sizeof(Checksum))
            continue;
        const auto previous = qFromLittleEndian<Checksum>(data.data() + padding - sizeof(Checksum));
        syncs += FrameReader{data, previous, page}.next() ? 1 : 0;
    }
    return syncs == 3;
}

/// The paths of a log's segments, by the number of their first command.
std::multimap<uint64_t, QString> segmentsOf(const QString& storePath, uint64_t logId)
{
    std::multimap<uint64_t, QString> paths;
    for (const QString& path : logFilesOf(storePath)) {
        if (path.startsWith(LogSegment::pathPrefix(storePath, logId)))
            paths.emplace(path.section('-', -1).toULongLong(), path);
    }
    return paths;
}

} // namespace

void replayLog(const QString& storePath, const CheckpointHead& head,
               const std::function<void(const Command&, Moment)>& apply)
{
    const auto segments = segmentsOf(storePath, head.log.id);
    if (head.log.id != 0 && segments.empty()) {
        qCWarning(serverLog,
                  "The store was not closed, and its log is missing: any changes after %s are lost",
                  formatTimestamp(head.at.wall).c_str());
    }
    uint64_t next = head.log.commands;
    qint64 unusable = 0;
    for (const auto& [first, path] : segments) {
        QFile file(path);
        const QByteArray contents = file.open(QFile::ReadOnly) ? file.readAll() : QByteArray();
        if (file.error() != QFile::NoError)
            throw Error(path + ": " + file.errorString());
        FrameReader frames{view(contents), LogSegment::firstChecksum({head.log.id, first})};
        LogDecoder decoder;
        for (uint64_t number = first; number <= next;) {
            const auto commands = frames.next();
            if (!commands && wasSynced(frames.data, frames.position)) {
                throw Error(Message::tr("its log %1 is damaged; to start without the changes from there on, "
                                        "truncate that file to %2 bytes")
                                .arg(path, QString::number(frames.position)));
            }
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
