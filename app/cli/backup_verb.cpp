#include "app/cli/invocation.h"
#include "core/store/sqlite/log_segment.h"

#include <QFileInfo>
#include <QSaveFile>
#include <QtEndian>

namespace regwatch::cli {
namespace {

constexpr qsizetype sqliteHeaderBytes = 100;

/// An SQLite file begins by saying how many pages it has, and of what size.
bool isWholeDatabase(const QByteArray& header, qint64 size)
{
    return header.size() == sqliteHeaderBytes && header.startsWith("SQLite format 3") &&
           qint64(qFromBigEndian<quint16>(header.data() + 16)) *
                   qFromBigEndian<quint32>(header.data() + 28) ==
               size;
}

/// Warns only if it matters, since cron mails whatever a nightly backup prints.
void finishBackup(Invocation& call)
{
    call.source().fetchConfiguration(&call, [&](const Result<QByteArray>& toml) {
        if (!toml || toml->contains("<secret")) {
            printError(
                Verb::tr("the backup leaves out the configuration's secrets; after a restore, `config show` "
                         "marks those to type again"));
        }
        call.finish(Success);
    });
}

ExitCode runBackup(Invocation& call)
{
    const QString path = call.arguments(1, 1).first();
    if (const QFileInfo info(path); info.exists() && !logFilesOf(info.canonicalFilePath()).isEmpty())
        throw Error(Verb::tr("%1 is a server's store; name another file").arg(path));
    QSaveFile file(path); // an earlier backup stays until this one is whole
    const auto cannotWrite = [&] { return Verb::tr("cannot write %1: %2").arg(path, file.errorString()); };
    if (!file.open(QFile::WriteOnly))
        throw Error(cannotWrite());
    file.setPermissions(QFile::ReadOwner | QFile::WriteOwner);

    QByteArray header;
    const auto take = [&](const QByteArray& piece) {
        header += piece.left(sqliteHeaderBytes - header.size());
        if (file.write(piece) < 0)
            call.fail(Negative, cannotWrite());
    };
    const client::Endpoint server = call.endpoint();
    client::HttpConnection connection(server);
    connection.send(
        {.path = "/operator/backup", .wait = 10min, .takeBody = take}, [&](const client::Reply& reply) {
            if (!reply.succeeded())
                call.fail(client::explainFailure(server, reply));
            else if (!isWholeDatabase(header, file.pos()))
                call.fail(client::explainBadReply(server, Verb::tr("the reply is not a whole backup")));
            else if (!file.commit())
                call.fail(Negative, cannotWrite());
            else
                finishBackup(call);
        });
    return call.exec();
}

} // namespace

Verb backupVerb()
{
    return {.name = "backup",
            .arguments = Verb::tr("FILE"),
            .summary = Verb::tr("Save the server's state and events in one file."),
            .details = Verb::tr("The server goes on running. To restore, start one with that file as its "
                                "--store.\nThe secrets of the configuration are left out."),
            .example = "regwatch-backup.db",
            .run = runBackup};
}

} // namespace regwatch::cli
