#include "core/store/sqlite/sqlite_file.h"

#include "core/base/bytes.h"
#include "core/base/limits.h"
#include "core/base/text.h"

#include <QFile>
#include <QFileInfo>
#include <QSqlDatabase>
#include <QSqlError>
#include <QSqlQuery>
#include <QUuid>
#include <QtEndian>

namespace regwatch {
namespace {

constexpr uint32_t applicationId = 0x72677774; // "rgwt"
constexpr size_t mostChunksRead = 2000;

[[noreturn]] void failWith(const QSqlError& error)
{
    constexpr int busy = 5; // SQLITE_BUSY
    if (error.nativeErrorCode().toInt() == busy)
        throw Error(Message::tr("it is in use by another program, probably another regwatch; watch that one "
                                "with --connect, or give this one another --store"),
                    Error::Kind::Unavailable)
            .withCause(Message::tr("it is in use by another program, probably another regwatch"));
    throw Error(error.databaseText().isEmpty() ? error.text() : error.databaseText(),
                Error::Kind::Unavailable);
}

/// Looks at the header itself, because SQLite may write to a file just to open it.
void createOrRecognise(const QString& path)
{
    if (const QFileInfo info(path); info.exists() && !info.isFile())
        throw Error(Message::tr("it is not a regular file"));
    QFile file(path);
    if (!file.open(QFile::ReadWrite, QFile::ReadOwner | QFile::WriteOwner))
        throw Error(file.errorString());
    const QByteArray header = file.read(100);
    if (header.isEmpty())
        return;
    const auto numberAt = [&](int offset) { return qFromBigEndian<uint32_t>(header.constData() + offset); };
    if (header.size() < 100 || !header.startsWith("SQLite format 3") || numberAt(68) != applicationId)
        throw Error(Message::tr("it is not a regwatch store, or its start is damaged"));
    if (const uint32_t format = numberAt(60); format > storeFormat) {
        throw Error(Message::tr("it has format %1 and this regwatch reads format %2; use a newer regwatch")
                        .arg(format)
                        .arg(storeFormat));
    }
}

QVariant blob(const std::string& data)
{
    return QByteArray::fromRawData(data.data(), qsizetype(data.size()));
}

QVariant integer(uint64_t number)
{
    return qint64(std::min<uint64_t>(number, INT64_MAX));
}

QVariant integer(WallTime time)
{
    return qint64(time.time_since_epoch().count());
}

} // namespace

SqliteFile::Connection::~Connection()
{
    QSqlDatabase::removeDatabase(name);
}

SqliteFile::SqliteFile(const QString& path) : connection_{QUuid::createUuid().toString()}
{
    createOrRecognise(path);
    if (!QSqlDatabase::isDriverAvailable("QSQLITE"))
        throw Error(Message::tr("Qt's SQLite driver is not installed (on Debian: libqt6sql6-sqlite)"));
    QSqlDatabase database = QSqlDatabase::addDatabase("QSQLITE", connection_.name);
    database.setDatabaseName(path);
    database.setConnectOptions("QSQLITE_BUSY_TIMEOUT=0");
    if (!database.open())
        failWith(database.lastError());

    // The default rollback journal suits batches better than a write-ahead log: new pages are written once.
    run("PRAGMA locking_mode = EXCLUSIVE");
    run("PRAGMA synchronous = FULL");
    run("PRAGMA secure_delete = OFF");
    run("PRAGMA cache_size = -512");
    run("PRAGMA page_size = 8192");
    run("BEGIN EXCLUSIVE"); // in this locking mode, the lock outlasts the transaction
    format_ = valueOf("PRAGMA user_version").toInt();
    run("ROLLBACK");
}

SqliteFile::~SqliteFile() = default;

void SqliteFile::verify(const CheckpointHead& head)
{
    if (valueOf("PRAGMA quick_check(1)").toString() != "ok")
        ByteReader::fail();
    QSqlQuery rows = run("SELECT last, data FROM events");
    while (rows.next()) {
        if (SavedChunk::decode(view(rows.value(1).toByteArray()), head).last != rows.value(0).toULongLong())
            ByteReader::fail();
    }
}

QByteArray SqliteFile::state(const QString& name)
{
    return valueOf("SELECT data FROM state WHERE name = ?", {name}).toByteArray();
}

QByteArray SqliteFile::batch(uint64_t number)
{
    return valueOf("SELECT data FROM batches WHERE number = ?", {integer(number)}).toByteArray();
}

std::vector<EventChunk> SqliteFile::events(Store::Direction direction, EventId id, const CheckpointHead& head)
{
    const bool forward = direction == Store::Direction::Forward;
    const std::string sql =
        std::string(
            "SELECT data FROM events WHERE newest >= ? AND count_so_far > ? AND bytes_so_far > ? AND ") +
        (forward ? "last > ? ORDER BY last"
                 : "last <= ifnull((SELECT min(last) FROM events WHERE last >= ?), 9e18) ORDER BY last DESC");
    QSqlQuery rows = run(sql.c_str(), {integer(head.retiredBefore), integer(head.eventsRetired.count),
                                       integer(head.eventsRetired.bytes), integer(id)});
    std::vector<EventChunk> chunks;
    for (size_t bytes = 0; bytes < limits::MiB && chunks.size() < mostChunksRead && rows.next();) {
        EventChunk chunk = SavedChunk::decode(view(rows.value(0).toByteArray()), head);
        bytes += chunk.data.size();
        if (forward || chunk.first < id)
            chunks.push_back(std::move(chunk));
    }
    if (rows.lastError().isValid())
        failWith(rows.lastError());
    return chunks;
}

void SqliteFile::write(const CheckpointSlice& slice)
{
    try {
        if (!std::exchange(inTransaction_, true)) {
            run("BEGIN");
            if (isNew())
                createTables();
        }
        uint64_t number = slice.firstBatch;
        for (const std::string& batch : slice.batches)
            run("REPLACE INTO batches VALUES (?, ?)", {integer(number++), blob(batch)});
        for (const SavedChunk& chunk : slice.events) {
            run("REPLACE INTO events VALUES (?, ?, ?, ?, ?)",
                {integer(chunk.last), integer(chunk.newest), integer(chunk.end.count),
                 integer(chunk.end.bytes), blob(chunk.sealed)});
        }
        if (slice.head)
            commit(slice);
    } catch (const Error&) {
        inTransaction_ = false;
        QSqlDatabase::database(connection_.name).rollback(); // fails if SQLite has done so by itself
        throw;
    }
}

void SqliteFile::createTables()
{
    run(("PRAGMA application_id = " + std::to_string(applicationId)).c_str());
    run("CREATE TABLE state (name TEXT PRIMARY KEY, data BLOB NOT NULL)");
    run("CREATE TABLE batches (number INTEGER PRIMARY KEY, data BLOB NOT NULL)");
    run("CREATE TABLE events (last INTEGER PRIMARY KEY, newest INTEGER NOT NULL, "
        "count_so_far INTEGER NOT NULL, bytes_so_far INTEGER NOT NULL, data BLOB NOT NULL)");
}

void SqliteFile::commit(const CheckpointSlice& slice)
{
    const CheckpointHead& head = *slice.head;
    if (format_ != storeFormat) {
        run(("PRAGMA user_version = " + std::to_string(storeFormat)).c_str());
        run("DELETE FROM state WHERE name = 'annex'");
    }
    run("REPLACE INTO state VALUES ('head', ?)", {blob(head.encode())});

    // Deleting comes last: a page that is freed and reused in one transaction must go through the journal.
    run("DELETE FROM batches WHERE number < ?", {integer(head.firstBatch)});
    run("DELETE FROM events WHERE last < ifnull((SELECT last FROM events WHERE newest >= ? AND "
        "count_so_far > ? AND bytes_so_far > ? ORDER BY last LIMIT 1), ?)",
        {integer(head.retiredBefore), integer(head.eventsRetired.count), integer(head.eventsRetired.bytes),
         integer(head.lastEvent + 1)});
    run("COMMIT");
    inTransaction_ = false;
    format_ = storeFormat;
}

QSqlQuery SqliteFile::run(const char* sql, const QVariantList& values)
{
    QSqlQuery query(QSqlDatabase::database(connection_.name));
    query.setForwardOnly(true);
    if (!query.prepare(sql))
        failWith(query.lastError());
    for (const QVariant& value : values)
        query.addBindValue(value);
    if (!query.exec())
        failWith(query.lastError());
    return query;
}

QVariant SqliteFile::valueOf(const char* sql, const QVariantList& values)
{
    QSqlQuery query = run(sql, values);
    return query.next() ? query.value(0) : QVariant();
}

} // namespace regwatch
