#include "tests/ui/window/desktop_fixture.h"

namespace regwatch::test {

DesktopFixture::DesktopFixture()
{
    dashboard.reset();
    qputenv("XDG_DATA_HOME", folder.path().toUtf8());
    qunsetenv("REGWATCH_WEBHOOK");
    qunsetenv("REGWATCH_TOKEN");
    ui::NetworkSettings{.port = port.number()}.save();
}

void DesktopFixture::launch(const QStringList& flags)
{
    if (desktop)
        std::exchange(desktop, {})->stop();
    desktop = std::make_unique<Desktop>(Options::parse(QStringList{"regwatch", "--error-dialog"} + flags));
}

QString DesktopFixture::liveUrl() const
{
    const ui::LiveFeed* feed = desktop->session().feed();
    return feed->isLive() ? feed->source()->url() : QString();
}

void DesktopFixture::connectTo(const QString& address, const QString& token) const
{
    if (!dialog())
        press("Ctrl+O");
    fill("address", address);
    fill("token", token);
    press("Return");
}

Options DesktopFixture::otherServer(quint16 onPort, const QByteArray& token) const
{
    QStringList arguments{"regwatch", "--listen", "localhost:" + QString::number(onPort), "--store",
                          "memory"};
    if (QFile tokens(folder.filePath("other-tokens"));
        !token.isEmpty() && tokens.open(QIODevice::WriteOnly)) {
        tokens.write("operator " + token);
        arguments << "--tokens" << tokens.fileName();
    }
    return Options::parse(arguments);
}

} // namespace regwatch::test
