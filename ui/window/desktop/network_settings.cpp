#include "ui/window/desktop/network_settings.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/http/access.h"
#include "ui/window/preferences.h"

#include <QDir>
#include <QHostInfo>
#include <QNetworkInterface>
#include <QRandomGenerator>
#include <QRegularExpression>
#include <QSaveFile>
#include <QUrl>

namespace regwatch::ui {
namespace {

const QStringList reachNames{"local", "tokens", "open"};

/// An address rather than a name, which small devices often cannot look up.
QString hostOnNetwork()
{
    for (const QNetworkInterface& card : QNetworkInterface::allInterfaces()) {
        for (const QNetworkAddressEntry& entry : card.addressEntries()) {
            if (card.flags().testFlag(QNetworkInterface::IsRunning) && entry.ip().isGlobal() &&
                entry.ip().protocol() == QAbstractSocket::IPv4Protocol)
                return entry.ip().toString();
        }
    }
    return QHostInfo::localHostName();
}

} // namespace

NetworkSettings NetworkSettings::saved()
{
    const Preferences preferences;
    NetworkSettings settings;
    if (const qsizetype index = reachNames.indexOf(preferences.value("network/reach").toString()); index >= 0)
        settings.reach = Reach(index);
    if (const quint16 port = preferences.value("network/port").toString().toUShort())
        settings.port = port;
    return settings;
}

void NetworkSettings::save() const
{
    Preferences preferences;
    preferences.setValue("network/reach", reachNames[int(reach)]);
    preferences.setValue("network/port", int(port));
    preferences.sync();
    if (preferences.status() == QSettings::AccessError) {
        throw Error(Message::tr("This holds only until you quit, because %1 cannot be written.")
                        .arg(preferences.fileName()));
    }
}

http::AccessOptions NetworkSettings::toFlags() const
{
    if (reach == Reach::Tokens && !QFile::exists(tokensPath()))
        makeTokens();
    return {.listen = (reach == Reach::Local ? "localhost:" : ":") + QString::number(port),
            .tokensFile = reach == Reach::Tokens ? tokensPath() : QString(),
            .open = reach == Reach::Open};
}

bool NetworkSettings::isAt(const QUrl& url) const
{
    const QString host = url.host();
    const QHostAddress address(host);
    return url.port(url.scheme() == "https" ? 443 : 80) == port &&
           (host == "localhost" || host == QHostInfo::localHostName().toLower() || address.isLoopback() ||
            QNetworkInterface::allAddresses().contains(address));
}

QString NetworkSettings::deviceUrl() const
{
    return "http://" + (reach == Reach::Local ? "localhost" : hostOnNetwork()) + ':' + QString::number(port);
}

QString tokensPath()
{
    return QFileInfo(Preferences().fileName()).dir().filePath("tokens.txt");
}

void makeTokens()
{
    QByteArray text;
    for (const Role role : {Role::Viewer, Role::Device, Role::Operator}) {
        std::array<quint32, 6> random{};
        QRandomGenerator::system()->generate(random.begin(), random.end());
        const QByteArray secret(reinterpret_cast<const char*>(random.data()), sizeof random);
        text += toBytes(nameOf(role)) + ' ' + secret.toHex() + '\n';
    }
    QFileInfo(tokensPath()).dir().mkpath(".");
    QSaveFile file(tokensPath());
    if (!file.open(QIODevice::WriteOnly) || !file.setPermissions(QFile::ReadOwner | QFile::WriteOwner) ||
        file.write(text) < 0 || !file.commit())
        throw Error(Message::tr("Cannot write the tokens file %1: %2").arg(tokensPath(), file.errorString()));
}

QString tokenFor(Role role)
{
    const QRegularExpression line(R"(^\h*)" + toString(nameOf(role)) + R"(\h+([\w.~+/=-]+)(?!\S))",
                                  QRegularExpression::MultilineOption |
                                      QRegularExpression::CaseInsensitiveOption);
    QFile file(tokensPath());
    return file.open(QIODevice::ReadOnly) ? line.match(QTextStream(&file).readAll()).captured(1) : QString();
}

} // namespace regwatch::ui
