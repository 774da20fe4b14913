#include "core/store/sqlite/sqlite_file.h"

#include "core/base/bytes.h"
#include "core/base/error_of.h"
#include "core/base/limits.h"
#include "core/base/text.h"

namespace regwatch {
namespace {

constexpr size_t mostChunksRead = 2000;

sqlite::FileType storeFileType()
{
    return {0x72677774, // "rgwt"
            storeFormat, Error(Message::tr("it is not a regwatch store, or its start is damaged")),
            Error(Message::tr("it is in use by another program, probably another regwatch; watch that one "
                              "with --connect, or give this one another --store"),
                  Error::Kind::Unavailable)
                .withCause(Message::tr("it is in use by another program, probably another regwatch"))};
}

qint64 integer(uint64_t number)
{
    return qint64(std::min<uint64_t>(number, INT64_MAX));
}

} // namespace

SqliteFile::SqliteFile(const QString& path) : database_(path, storeFileType())
{
    // The default rollback journal suits batches better than a write-ahead log: new pages are written once.
    database_.run("PRAGMA page_size = 8192");
    database_.run("BEGIN EXCLUSIVE"); // the lock outlasts the transaction
    format_ = database_.format();
    database_.run("ROLLBACK");
}

void SqliteFile::verify(const CheckpointHead& head)
{
    if (database_.bytes("PRAGMA quick_check(1)") != "ok")
        ByteReader::fail();
    for (auto row = database_.run("SELECT last, data FROM events"); row.next();) {
        if (SavedChunk::decode(view(row.bytes(1)), head).last != EventId(row.integer(0)))
            ByteReader::fail();
    }
}

QByteArray SqliteFile::state(const QString& name)
{
    return database_.bytes("SELECT data FROM state WHERE name = ?", name);
}

QByteArray SqliteFile::batch(uint64_t number)
{
    return database_.bytes("SELECT data FROM batches WHERE number = ?", integer(number));
}

std::vector<EventChunk> SqliteFile::events(Store::Direction direction, EventId id, const CheckpointHead& head)
{
    static const std::string kept =
        "SELECT data FROM events WHERE newest >= ? AND count_so_far > ? AND bytes_so_far > ? AND ";
    static const std::string after = kept + "last > ? ORDER BY last";
    static const std::string upTo =
        kept + "last <= ifnull((SELECT min(last) FROM events WHERE last >= ?), 9e18) ORDER BY last DESC";
    const bool forward = direction == Store::Direction::Forward;
    auto rows =
        database_.run((forward ? after : upTo).c_str(), head.retiredBefore, integer(head.eventsRetired.count),
                      integer(head.eventsRetired.bytes), integer(id));
    std::vector<EventChunk> chunks;
    for (size_t bytes = 0; bytes < limits::MiB && chunks.size() < mostChunksRead && rows.next();) {
        EventChunk chunk = SavedChunk::decode(view(rows.bytes(0)), head);
        bytes += chunk.data.size();
        if (forward || chunk.first < id)
            chunks.push_back(std::move(chunk));
    }
    return chunks;
}

void SqliteFile::write(const CheckpointSlice& slice)
{
    try {
        if (!std::exchange(inTransaction_, true)) {
            database_.run("BEGIN");
            if (isNew())
                createTables();
        }
        database_.run("DELETE FROM events WHERE last > ?", integer(slice.eventsAfter));
        uint64_t number = slice.firstBatch;
        for (const std::string& batch : slice.batches)
            database_.run("REPLACE INTO batches VALUES (?, ?)", integer(number++), batch);
        for (const SavedChunk& chunk : slice.events) {
            database_.run("REPLACE INTO events VALUES (?, ?, ?, ?, ?)", integer(chunk.last), chunk.newest,
                          integer(chunk.end.count), integer(chunk.end.bytes), chunk.sealed);
        }
        if (slice.head)
            commit(*slice.head);
    } catch (...) {
        inTransaction_ = false;
        errorOf([this] { database_.run("ROLLBACK"); }); // fails if SQLite has done so by itself
        throw;
    }
}

void SqliteFile::createTables()
{
    database_.writeFormat();
    database_.run("CREATE TABLE state (name TEXT PRIMARY KEY, data BLOB NOT NULL)");
    database_.run("CREATE TABLE batches (number INTEGER PRIMARY KEY, data BLOB NOT NULL)");
    database_.run("CREATE TABLE events (last INTEGER PRIMARY KEY, newest INTEGER NOT NULL, "
                  "count_so_far INTEGER NOT NULL, bytes_so_far INTEGER NOT NULL, data BLOB NOT NULL)");
}

void SqliteFile::commit(const CheckpointHead& head)
{
    if (format_ != storeFormat) {
        database_.writeFormat();
        database_.run("DELETE FROM state WHERE name = 'annex'");
    }
    database_.run("REPLACE INTO state VALUES ('head', ?)", head.encode());

    // Deleting comes last: a page that is freed and reused in one transaction must go through the journal.
    database_.run("DELETE FROM batches WHERE number < ?", integer(head.firstBatch));
    database_.run("DELETE FROM events WHERE last < ifnull((SELECT last FROM events WHERE newest >= ? AND "
                  "count_so_far > ? AND bytes_so_far > ? ORDER BY last LIMIT 1), ?)",
                  head.retiredBefore, integer(head.eventsRetired.count), integer(head.eventsRetired.bytes),
                  integer(head.lastEvent + 1));
    database_.run("COMMIT");
    inTransaction_ = false;
    format_ = storeFormat;
}

} // namespace regwatch
