#pragma once

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/base/time.h"

#include <QSqlQuery>
#include <QVariant>

#include <map>
#include <optional>

namespace regwatch::history {

/// The SQLite file of a history, always within a transaction: what is not committed is lost with this object.
/// Each method throws an Error, which is Damaged if the file is.
class Database {
public:
    /// An empty path keeps it in memory. A file that is no history of this format is left as it is.
    explicit Database(const QString& path);
    ~Database();
    Q_DISABLE_COPY_MOVE(Database)

    /// Steps through the result of a statement, which cannot be run again meanwhile.
    class Rows {
    public:
        explicit Rows(QSqlQuery& query) : query_(query) {}
        ~Rows() { query_.finish(); }
        Q_DISABLE_COPY_MOVE(Rows)

        bool next();
        qint64 integer(int column) const { return query_.value(column).toLongLong(); }
        WallTime time(int column) const { return WallTime(Duration(integer(column))); }
        QByteArray bytes(int column) const { return query_.value(column).toByteArray(); }

    private:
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

    /// If the file is far larger than `maxBytes`, as after that was lowered, it gives up its free pages.
    void commit(qint64 maxBytes = INT64_MAX);
    /// Right after a commit. Returns what went wrong, unless it is damage to this database.
    std::optional<Error> copyTo(const QString& path);
    qint64 usedBytes();

private:
    static QVariant bound(qint64 number) { return number; }
    static QVariant bound(WallTime time) { return qint64(time.time_since_epoch().count()); }
    static QVariant bound(std::string_view bytes)
    {
        return QByteArray(bytes.empty() ? "" : bytes.data(), qsizetype(bytes.size())); // null would be NULL
    }
    Rows execute(const char* sql, std::initializer_list<QVariant> values);

    /// Outlasts the statements, even if the constructor throws.
    struct Connection {
        ~Connection();
        QString name;
    } connection_;
    std::map<const char*, QSqlQuery> statements_;
};

} // namespace regwatch::history
