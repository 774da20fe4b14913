#pragma once

#include "app/desktop.h"
#include "tests/support/reserved_port.h"
#include "tests/ui/window/window_fixture.h"

namespace regwatch::test {

/// The program as a desktop launches it, with a real server, and with settings, data and a port of its own.
class DesktopFixture : public WindowFixture {
public:
    /// Launches nothing yet.
    DesktopFixture();

    ReservedPort port; ///< the one in the settings
    std::unique_ptr<Desktop> desktop;

    /// Ends the run, if there is one, and starts another.
    void launch(const QStringList& flags = {});
    ui::MainWindow* window() const override { return desktop->dashboard().window(); }
    /// The address of the server on show, once the window is live; else empty.
    QString liveUrl() const;
    QString builtInUrl() const { return QString("http://127.0.0.1:%1").arg(port.number()); }
    /// Fills in the Connect dialog, which it opens if need be, and sends it.
    void connectTo(const QString& address, const QString& token = {}) const;
    /// For another server on that port. With a token, it takes no request without.
    Options otherServer(quint16 onPort, const QByteArray& token = {}) const;
};

} // namespace regwatch::test
