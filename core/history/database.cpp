#include "core/history/database.h"

#include "core/base/error_of.h"

#include <QFile>
#include <QFileInfo>
#include <QSqlError>
#include <QUuid>
#include <QtEndian>

namespace regwatch::history {
namespace {

// These three numbers are repeated in the statements below.
constexpr uint32_t applicationId = 0x72677768; // "rgwh"
constexpr uint32_t format = 1;
constexpr qint64 pageBytes = 4096;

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

[[noreturn]] void fail(const QSqlError& error)
{
    const int code = error.nativeErrorCode().toInt() & 0xff;
    if (code == 5) // SQLITE_BUSY
        throw Error(Message::tr("it is in use by another program; give this server another --history"),
                    Error::Kind::Unavailable);
    const bool isDamage = code == 11 || code == 26; // SQLITE_CORRUPT, SQLITE_NOTADB
    throw Error(error.databaseText().isEmpty() ? error.text() : error.databaseText(),
                isDamage ? Error::Kind::Damaged : Error::Kind::Unavailable);
}

/// Looks at the header itself, because SQLite may write to a file just to open it.
void createOrRecognise(const QString& path)
{
    if (const QFileInfo info(path); info.exists() && !info.isFile())
        throw Error(Message::tr("it is not a regular file"));
    QFile file(path);
    if (!file.open(QFile::ReadWrite, QFile::ReadOwner | QFile::WriteOwner))
        throw Error(file.errorString());
    const QByteArray header = file.read(100).leftJustified(100, '\0');
    const auto numberAt = [&](int offset) { return qFromBigEndian<uint32_t>(header.constData() + offset); };
    if (file.size() > 0 && numberAt(68) != applicationId)
        throw Error(Message::tr("it is not a history, or its start is damaged; move it away to start anew"));
    if (numberAt(60) > format) {
        throw Error(Message::tr("it has format %1 and this regwatch reads format %2; use a newer regwatch")
                        .arg(numberAt(60))
                        .arg(format));
    }
}

} // namespace

Database::Connection::~Connection()
{
    QSqlDatabase::removeDatabase(name);
}

Database::Database(const QString& path) : connection_{QUuid::createUuid().toString()}
{
    if (!path.isEmpty())
        createOrRecognise(path);
    QSqlDatabase database = QSqlDatabase::addDatabase("QSQLITE", connection_.name);
    database.setDatabaseName(path.isEmpty() ? ":memory:" : path);
    database.setConnectOptions("QSQLITE_BUSY_TIMEOUT=0");
    if (!database.open())
        fail(database.lastError());
    for (const char* sql :
         {"PRAGMA locking_mode = EXCLUSIVE", "PRAGMA secure_delete = OFF", "PRAGMA cache_size = -512",
          "PRAGMA page_size = 4096", "PRAGMA journal_mode = TRUNCATE", "BEGIN EXCLUSIVE"})
        run(sql);
    if (integer("PRAGMA user_version") == 0) {
        run("PRAGMA application_id = 0x72677768");
        run("PRAGMA user_version = 1");
    }
    for (const char* sql : schema) // so a new table needs no new format
        run(sql);
    commit();
}

Database::~Database() = default;

bool Database::Rows::next()
{
    if (query_.next())
        return true;
    if (query_.lastError().isValid())
        fail(query_.lastError());
    return false;
}

Database::Rows Database::execute(const char* sql, std::initializer_list<QVariant> values)
{
    auto statement = statements_.find(sql);
    if (statement == statements_.end()) {
        QSqlQuery query(QSqlDatabase::database(connection_.name));
        query.setForwardOnly(true);
        if (!query.prepare(sql))
            fail(query.lastError());
        statement = statements_.emplace(sql, std::move(query)).first;
    }
    QSqlQuery& query = statement->second;
    for (int index = 0; const QVariant& value : values)
        query.bindValue(index++, value);
    if (!query.exec())
        fail(query.lastError());
    return Rows(query);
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
    std::optional<Error> error = errorOf([&] { execute("VACUUM INTO ?", {path}); });
    if (error && error->kind() == Error::Kind::Damaged)
        throw Error(*error);
    run("BEGIN");
    return error;
}

} // namespace regwatch::history
