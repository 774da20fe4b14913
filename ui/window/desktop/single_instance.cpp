#include "ui/window/desktop/single_instance.h"

#include "ui/window/preferences.h"

#include <QCryptographicHash>
#include <QDir>
#include <QLocalSocket>

namespace regwatch::ui {
namespace {

/// In a folder of the user's own, where nobody else can put a socket that would swallow the launch.
QString instanceSocketPath()
{
    const QByteArray display = qgetenv("DISPLAY") + ' ' + qgetenv("WAYLAND_DISPLAY");
    const QByteArray digest = QCryptographicHash::hash(display, QCryptographicHash::Sha256).toHex().left(8);
    return QFileInfo(Preferences().fileName()).dir().filePath(".window-" + digest);
}

} // namespace

bool SingleInstance::handOver()
{
    // The system accepts a connection even for a program that hangs, so only an answer counts.
    QLocalSocket first;
    first.connectToServer(instanceSocketPath());
    return first.waitForConnected() && first.waitForReadyRead(5000);
}

SingleInstance::SingleInstance()
{
    connect(this, &QLocalServer::newConnection, this, [this] {
        QLocalSocket* second = nextPendingConnection();
        connect(second, &QLocalSocket::disconnected, second, &QObject::deleteLater);
        second->write("\n");
        emit launchedAgain();
    });
    QFileInfo(instanceSocketPath()).dir().mkpath(".");
    removeServer(instanceSocketPath()); // as left by a crash
    listen(instanceSocketPath()); // without it, a second launch finds the port in use and offers the server
}

} // namespace regwatch::ui
