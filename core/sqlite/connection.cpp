#include "core/sqlite/connection.h"

#include <QFile>
#include <QFileInfo>
#include <QSqlError>
#include <QUuid>
#include <QtEndian>

namespace regwatch::sqlite {
namespace {

/// Looks at the header itself, because SQLite may write to a file just to open it.
void createOrRecognise(const QString& path, const FileType& type)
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
    if (header.size() < 100 || !header.startsWith("SQLite format 3") || numberAt(68) != type.applicationId)
        throw Error(type.notThisType);
    if (const uint32_t format = numberAt(60); format > type.format) {
        throw Error(Message::tr("it has format %1 and this regwatch reads format %2; use a newer regwatch")
                        .arg(format)
                        .arg(type.format));
    }
}

} // namespace

Connection::Registration::~Registration()
{
    QSqlDatabase::removeDatabase(name);
}

Connection::Connection(const QString& path, FileType type)
    : type_(std::move(type)), registration_{QUuid::createUuid().toString()}
{
    if (!path.isEmpty())
        createOrRecognise(path, type_);
    if (!QSqlDatabase::isDriverAvailable("QSQLITE"))
        throw Error(Message::tr("Qt's SQLite driver is not installed (on Debian: libqt6sql6-sqlite)"));
    QSqlDatabase database = QSqlDatabase::addDatabase("QSQLITE", registration_.name);
    database.setDatabaseName(path.isEmpty() ? ":memory:" : path);
    database.setConnectOptions("QSQLITE_BUSY_TIMEOUT=0");
    if (!database.open())
        fail(database.lastError());
    run("PRAGMA locking_mode = EXCLUSIVE");
    run("PRAGMA synchronous = FULL");
    run("PRAGMA secure_delete = OFF");
    run("PRAGMA cache_size = -512");
}

Connection::~Connection() = default;

bool Connection::Rows::next()
{
    if (query_.next())
        return true;
    if (query_.lastError().isValid())
        connection_.fail(query_.lastError());
    return false;
}

void Connection::writeFormat()
{
    QSqlQuery query(QSqlDatabase::database(registration_.name)); // a pragma takes no bound values
    if (!query.exec("PRAGMA application_id = " + QString::number(type_.applicationId)) ||
        !query.exec("PRAGMA user_version = " + QString::number(type_.format)))
        fail(query.lastError());
}

Connection::Rows Connection::execute(const char* sql, std::initializer_list<QVariant> values)
{
    auto statement = statements_.find(sql);
    if (statement == statements_.end()) {
        QSqlQuery query(QSqlDatabase::database(registration_.name));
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
    return {*this, query};
}

void Connection::fail(const QSqlError& error) const
{
    const int code = error.nativeErrorCode().toInt() & 0xff;
    if (code == 5) // SQLITE_BUSY
        throw Error(type_.inUse);
    const bool isDamage = code == 11 || code == 26; // SQLITE_CORRUPT, SQLITE_NOTADB
    throw Error(error.databaseText().isEmpty() ? error.text() : error.databaseText(),
                isDamage ? Error::Kind::Damaged : Error::Kind::Unavailable);
}

} // namespace regwatch::sqlite
