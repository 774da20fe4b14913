#include "core/store/open_store.h"

#include "core/store/backup.h"
#include "core/store/redis/redis_store.h"
#include "core/store/sqlite/sqlite_store.h"

#include <QCryptographicHash>
#include <QDir>
#include <QRegularExpression>
#include <QStandardPaths>

namespace regwatch {
namespace {

bool createPrivateFolder(const QString& folder)
{
    if (!QFileInfo::exists(folder) && QDir().mkpath(folder))
        QFile::setPermissions(folder, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
    return QFileInfo::exists(folder);
}

QString defaultStorePath()
{
    const QString folder = QStandardPaths::writableLocation(QStandardPaths::AppDataLocation);
    if (!createPrivateFolder(folder))
        throw Error(Message::tr("cannot create the folder %1; name another place with --store").arg(folder));
    return folder + "/registry.db";
}

/// A mistyped address must not quietly give a server a registry of its own.
bool looksLikeAddress(const QString& text)
{
    static const QRegularExpression address(R"(^[^/]*:|://|^rediss?//)",
                                            QRegularExpression::CaseInsensitiveOption);
    return text.contains(address);
}

} // namespace

std::unique_ptr<Store> createStore(const QString& address)
{
    const QString text = QString(address).remove(QChar::ByteOrderMark).trimmed();
    if (text.isEmpty())
        return std::make_unique<SqliteStore>(defaultStorePath());
    if (text.compare("memory", Qt::CaseInsensitive) == 0)
        return std::make_unique<MemoryStore>();
    if (RedisAddress::hasRedisScheme(text))
        return std::make_unique<RedisStore>(RedisAddress::parse(text));
    if (looksLikeAddress(text)) { // not repeated in the message: it may hold a password
        throw Error(Message::tr("--store takes \"memory\", a file, redis://HOST:PORT/DB or "
                                "redis+sentinel://HOST:PORT/NAME; write ./ before a file name with a colon"));
    }
    // A shell leaves the tilde of --store=~/file alone.
    return std::make_unique<SqliteStore>(text.startsWith("~/") ? QDir::homePath() + text.mid(1) : text);
}

QString prepareHistoryFile(const Store& store, const QString& port, const QString& chosen)
{
    if (dynamic_cast<const SqliteStore*>(&store)) {
        QString file = chosen.isEmpty() ? store.description() + ".history" : chosen;
        takeHistoryOutOf(store.description(), file);
        return file;
    }
    if (!chosen.isEmpty() || !dynamic_cast<const RedisStore*>(&store))
        return chosen;
    const QString folder = QStandardPaths::writableLocation(QStandardPaths::AppDataLocation);
    createPrivateFolder(folder); // if that fails, so does the history, and says so
    const QByteArray hash =
        QCryptographicHash::hash((store.description() + ' ' + port).toUtf8(), QCryptographicHash::Sha1);
    return folder + "/redis-" + hash.toHex().first(8) + ".history";
}

} // namespace regwatch
