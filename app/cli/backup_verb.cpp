#include "app/cli/invocation.h"
#include "core/store/backup.h"
#include "core/store/sqlite/log_segment.h"

#include <QFileInfo>
#include <QSaveFile>

namespace regwatch::cli {
namespace {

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
    const auto end = [&](const client::Reply& reply) {
        const qint64 storeBytes = sqliteFileBytes(header);
        if (!reply.succeeded())
            call.fail(client::explainFailure(server, reply));
        else if (storeBytes == 0 || storeBytes > file.pos())
            call.fail(client::explainBadReply(server, Verb::tr("the reply is not a whole backup")));
        else if (!file.commit())
            call.fail(Negative, cannotWrite());
        else
            finishBackup(call);
    };
    const char* query = call.has("no-history") ? "history=off" : "";
    connection.send({.path = "/operator/backup", .query = query, .wait = 10min, .takeBody = take}, end);
    return call.exec();
}

} // namespace

Verb backupVerb()
{
    return {.name = "backup",
            .arguments = Verb::tr("FILE"),
            .summary = Verb::tr("Save the server's state, events and history in one file."),
            .details = Verb::tr("The server goes on running. To restore, start one with that file as its "
                                "--store.\nThe secrets of the configuration are left out."),
            .example = "regwatch-backup.db",
            .options = {{"no-history", Verb::tr("Leave out the history, which may take a gigabyte.")}},
            .run = runBackup};
}

} // namespace regwatch::cli
