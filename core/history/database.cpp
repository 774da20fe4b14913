#include "core/history/database.h"

#include "core/base/error_of.h"

namespace regwatch::history {
namespace {

constexpr qint64 pageBytes = 4096; // repeated in a statement below

/// Times are Unix microseconds, and the end of what is not over is the largest integer.
constexpr std::array schema{
    "CREATE TABLE IF NOT EXISTS saves (kind INT, stop INT, data BLOB)",
    "CREATE TABLE IF NOT EXISTS confined_charts (branch BLOB PRIMARY KEY, saved INT, data BLOB)",
    "CREATE TABLE IF NOT EXISTS runs (id INTEGER PRIMARY KEY, last_page INT, level INT, start INT, stop INT, "
    "bytes INT)",
    "CREATE TABLE IF NOT EXISTS pages (id INTEGER PRIMARY KEY, run INT, last_name BLOB, data BLOB)",
    "CREATE INDEX IF NOT EXISTS pages_by_name ON pages (run, last_name)",
    "CREATE TABLE IF NOT EXISTS watched (slot INTEGER PRIMARY KEY, name BLOB, since INT, down INT, "
    "excused_until INT)",
    "CREATE TABLE IF NOT EXISTS spans (stop INT, start INT, name BLOB, kind INT, "
    "PRIMARY KEY (stop, start, name, kind)) WITHOUT ROWID",
    "CREATE TABLE IF NOT EXISTS marks (kind INT, branch BLOB, start INT, stop INT, "
    "PRIMARY KEY (kind, branch, start)) WITHOUT ROWID"};

sqlite::FileType historyFileType()
{
    return {0x72677768, // "rgwh"
            1, Error(Message::tr("it is not a history, or its start is damaged; move it away to start anew")),
            Error(Message::tr("it is in use by another program; give this server another --history"),
                  Error::Kind::Unavailable)};
}

} // namespace

Database::Database(const QString& path) : Connection(path, historyFileType())
{
    run("PRAGMA page_size = 4096");
    run("PRAGMA journal_mode = TRUNCATE");
    run("BEGIN EXCLUSIVE");
    if (format() == 0)
        writeFormat();
    for (const char* sql : schema) // so a new table needs no new format
        run(sql);
    commit();
}

qint64 Database::usedBytes()
{
    return pageBytes * (integer("PRAGMA page_count") - integer("PRAGMA freelist_count"));
}

void Database::commit(qint64 maxBytes)
{
    run("COMMIT");
    if (pageBytes * integer("PRAGMA page_count") / 5 * 4 > maxBytes)
        run("VACUUM");
    run("BEGIN");
}

std::optional<Error> Database::copyTo(const QString& path)
{
    run("COMMIT");
    std::optional<Error> error = errorOf([&] { run("VACUUM INTO ?", path); });
    if (error && error->kind() == Error::Kind::Damaged)
        throw Error(*error);
    run("BEGIN");
    return error;
}

} // namespace regwatch::history
