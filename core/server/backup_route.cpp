#include "core/base/text.h"
#include "core/server/history_routes.h"
#include "core/server/routes.h"
#include "core/store/backup.h"

#include <QPointer>

namespace regwatch {
namespace {

/// Discards the backup when the reply that holds this has ended, however it does.
struct HeldBackup {
    explicit HeldBackup(Backup* held) : backup(held) {}
    Q_DISABLE_COPY_MOVE(HeldBackup)
    ~HeldBackup()
    {
        if (backup)
            backup->discard();
    }

    QPointer<Backup> backup;
};

/// The backup is there for as long as the reply is open.
void streamBackup(Backup* backup, const http::Reply& reply)
{
    if (!reply.isOpen())
        return;
    backup->read([backup, reply](const Result<QByteArray>& piece) {
        if (!piece)
            reply.abort();
        else if (piece->isEmpty())
            reply.endStream();
        else
            reply.write(view(*piece), [backup, reply] { streamBackup(backup, reply); });
    });
}

void sendBackup(Service& service, History* history, const http::Reply& reply)
{
    if (std::ranges::any_of(service.findChildren<Backup*>(), &Backup::isWanted)) {
        reply.send(Error(Message::tr("another backup is under way; try again when it is done"),
                         Error::Kind::Unavailable));
        return;
    }
    auto* const backup = new Backup(service);
    reply.onHangUp([held = std::make_shared<HeldBackup>(backup), reply] { reply.abort(); });
    backup->make(history, [backup, reply](const std::optional<Error>& error) {
        if (error) {
            reply.send(*error);
            return;
        }
        reply.beginStream("application/vnd.sqlite3", backup->size());
        streamBackup(backup, reply);
    });
}

} // namespace

void addBackupRoute(http::HttpServer& server, Service& service, History& history)
{
    const auto getBackup = [&](const http::Request& request, const http::Reply& reply) {
        const Query query(request.head.query);
        const std::string_view wanted = query.value("history").value_or("on");
        const bool withHistory = equalsIgnoringCase(wanted, "on");
        if (!withHistory && !equalsIgnoringCase(wanted, "off"))
            throw Error(Message::tr("history: must be on or off"));
        routes::whenCurrent(service, reply, [&service, &history, withHistory, reply] {
            sendBackup(service, withHistory ? &history : nullptr, reply);
        });
    };
    server.route(http::Method::Get, "/operator/backup", Role::Operator, getBackup, http::Reach::WholeServer);
}

} // namespace regwatch
