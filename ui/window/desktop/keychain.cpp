#include "ui/window/desktop/keychain.h"

#include "ui/window/preferences.h"

#include <QUrl>
#include <qt6keychain/keychain.h>

namespace regwatch::ui::keychain {
namespace {

constexpr auto service = "regwatch";

void noteToken(const QUrl& server, bool isKept)
{
    QStringList servers = Preferences().serversInKeychain();
    servers.removeAll(server.toString());
    if (isKept)
        servers += server.toString();
    Preferences().setServersInKeychain(servers);
}

/// The job has no parent and deletes itself, since the keychain may call back into it until it has finished.
void start(QKeychain::Job* job, const QUrl& server, const QString& failure, QObject* context, Done then)
{
    job->setInsecureFallback(false); // which is a plain file
    job->setKey(server.toString());
    QObject::connect(job, &QKeychain::Job::finished, context, [job, failure, then = std::move(then)] {
        then(job->error() == QKeychain::NoError ? std::optional<Error>()
                                                : Error(failure + "\n\n" + job->errorString()));
    });
    job->start();
}

} // namespace

bool hasToken(const QUrl& server)
{
    return Preferences().serversInKeychain().contains(server.toString());
}

void readToken(const QUrl& server, QObject* context, Then<QString> then)
{
    auto* job = new QKeychain::ReadPasswordJob(service);
    start(job, server, Message::tr("The keychain did not give the token. Please type it."), context,
          [job, then = std::move(then)](const std::optional<Error>& error) {
              then(error ? Result<QString>(*error) : job->textData());
          });
}

void keepToken(const QUrl& server, const QString& token, QObject* context, Done then)
{
    auto* job = new QKeychain::WritePasswordJob(service);
    job->setTextData(token);
    QObject::connect(job, &QKeychain::Job::finished, job, [job, server] {
        if (job->error() == QKeychain::NoError)
            noteToken(server, true);
    });
    start(job, server,
          Message::tr("You are connected, but the token is not kept: this desktop has no keychain, or it is "
                      "locked. regwatch will ask for the token again when it next starts."),
          context, std::move(then));
}

void forgetToken(const QUrl& server, QObject* context, Done then)
{
    noteToken(server, false);
    start(new QKeychain::DeletePasswordJob(service), server,
          Message::tr("The token is no longer used, but it could not be removed from the keychain."), context,
          std::move(then));
}

} // namespace regwatch::ui::keychain
