#pragma once

#include "core/base/error.h"
#include "core/base/time.h"

#include <QSqlQuery>
#include <QVariant>

#include <map>

namespace regwatch::sqlite {

/// What tells one sort of regwatch's files from all others.
struct FileType {
    uint32_t applicationId = 0;
    uint32_t format = 0; ///< the newest that can be read
    Error notThisType;
    Error inUse;
};

/// An SQLite file, which it keeps locked from its first transaction on. Its calls block, belong to the thread
/// that made it, and throw an Error that names the cause but not the file. That is Damaged if the file is.
class Connection {
public:
    /// Creates the file if there is none, and leaves one of another type or a newer format as it is. An empty
    /// path keeps the database in memory.
    Connection(const QString& path, FileType type);
    ~Connection();
    Q_DISABLE_COPY_MOVE(Connection)

    /// Steps through the result of a statement, which cannot be run again meanwhile.
    class Rows {
    public:
        Rows(const Connection& connection, QSqlQuery& query) : connection_(connection), query_(query) {}
        ~Rows() { query_.finish(); }
        Q_DISABLE_COPY_MOVE(Rows)

        bool next();
        qint64 integer(int column) const { return query_.value(column).toLongLong(); }
        WallTime time(int column) const { return WallTime(Duration(integer(column))); }
        QByteArray bytes(int column) const { return query_.value(column).toByteArray(); }

    private:
        const Connection& connection_;
        QSqlQuery& query_;
    };

    /// `sql` must last for ever, as a literal does: it is prepared once.
    Rows run(const char* sql, const auto&... values) { return execute(sql, {bound(values)...}); }
    /// The first column of the first row, or zero.
    qint64 integer(const char* sql, const auto&... values)
    {
        Rows rows = run(sql, values...);
        return rows.next() ? rows.integer(0) : 0;
    }
    /// The same, or nothing.
    QByteArray bytes(const char* sql, const auto&... values)
    {
        Rows rows = run(sql, values...);
        return rows.next() ? rows.bytes(0) : QByteArray();
    }

    /// The one that the file has; zero if it is new.
    qint64 format() { return integer("PRAGMA user_version"); }
    /// Gives the file the type and its newest format.
    void writeFormat();

private:
    static QVariant bound(qint64 number) { return number; }
    static QVariant bound(WallTime time) { return qint64(time.time_since_epoch().count()); }
    static QVariant bound(const QString& text) { return text; }
    static QVariant bound(std::string_view bytes)
    {
        return QByteArray(bytes.empty() ? "" : bytes.data(), qsizetype(bytes.size())); // null would be NULL
    }
    Rows execute(const char* sql, std::initializer_list<QVariant> values);
    [[noreturn]] void fail(const QSqlError& error) const;

    FileType type_;
    /// Outlasts the statements, even if the constructor throws.
    struct Registration {
        ~Registration();
        QString name;
    } registration_;
    std::map<const char*, QSqlQuery> statements_;
};

} // namespace regwatch::sqlite
