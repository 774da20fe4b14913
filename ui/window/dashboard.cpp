#include "ui/window/dashboard.h"

#include "core/base/error_of.h"
#include "core/client/server_url.h"
#include "translations/language.h"
#include "ui/style/flat_style.h"
#include "ui/window/desktop/built_in_server.h"
#include "ui/window/dialogs/connect_dialog.h"
#include "ui/window/dialogs/prompts.h"
#include "ui/window/dialogs/start_dialog.h"
#include "ui/window/main_window.h"
#include "ui/window/menu_bar.h"
#include "ui/window/preferences.h"
#include "ui/window/session.h"

#include <QApplication>
#include <QProcess>
#include <QToolTip>
#include <QUrl>

namespace regwatch::ui {
namespace {

void useLanguage()
{
    const QString language = Preferences().language();
    installLanguage(language);
    QLocale::setDefault(language.isEmpty() ? QLocale::system() : QLocale(language));
}

} // namespace

Dashboard::Dashboard(Session* session) : session_(session), desktopTheme_(themeOf(QApplication::palette()))
{
    QApplication::setWindowIcon(QIcon(":/icons/regwatch.png"));
    QApplication::setStyle(createFlatStyle());
    QApplication::setQuitOnLastWindowClosed(false); // it may be in the tray, or still to come
    useTheme();
    useLanguage();
    connect(session, &Session::serverChanged, this, &Dashboard::greetServer);
    connect(session->feed(), &LiveFeed::stateChanged, this, &Dashboard::askForTokenIfRefused);
    connect(session, &Session::demoRequested, this, [this] {
        if (QProcess::startDetached(QApplication::applicationFilePath(), demoArguments()))
            session_->report(tr("The demo opens in a window of its own."));
        else
            showFailure(window(), tr("%1 cannot be started.").arg(QApplication::applicationFilePath()));
    });
    greetServer();
}

Dashboard::~Dashboard()
{
    if (window_)
        window_->saveLayout();
}

void Dashboard::useTheme() const
{
    const QString name = Preferences().theme();
    const QPalette palette = paletteFor(name == "dark"    ? Theme::Dark
                                        : name == "light" ? Theme::Light
                                                          : desktopTheme_);
    QApplication::setPalette(palette);
    QToolTip::setPalette(palette);
}

/// A new window is the one sure way to leave no text in the old language.
void Dashboard::buildWindow()
{
    if (window_) {
        window_->saveLayout();
        window_.reset();
        useLanguage();
    }
    window_ = std::make_unique<MainWindow>(session_);
    connect(window_->menus(), &MenuBar::themeChosen, this, &Dashboard::useTheme);
    connect(window_->menus(), &MenuBar::languageChosen, this, &Dashboard::buildWindow, Qt::QueuedConnection);
    connect(window(), &MainWindow::finished, this, [this] { emit finished(EXIT_SUCCESS); });
    window_->show();
}

void Dashboard::resume()
{
    QUrl remembered;
    if (!Preferences().reconnects() ||
        errorOf([&] { remembered = parseServerUrl(Preferences().lastServer()); })) {
        if (const StartDialog* dialog = StartDialog::showBuiltIn(session_, nullptr))
            connect(dialog, &QDialog::rejected, this, [this] { emit finished(EXIT_FAILURE); });
        return;
    }
    // While that server is down, the built-in one must not take its port and pass for it.
    if (const NetworkSettings network = NetworkSettings::saved(); !network.isAt(remembered)) {
        if (const std::optional<Error> error = errorOf([&] { session_->builtIn()->serve(network); }))
            startFailure_ = tr("The built-in server is not running: %1").arg(error->cause());
    }
    session_->attachWithKeptToken(remembered);
}

void Dashboard::bringUp() const
{
    if (window_)
        window_->bringUp();
}

void Dashboard::greetServer()
{
    hasAskedForToken_ = false;
    if (!window_ && session_->feed()->source())
        buildWindow();
    if (!startFailure_.isEmpty())
        showFailure(window(), std::exchange(startFailure_, {}));
}

void Dashboard::askForTokenIfRefused()
{
    if (session_->isRefused() && !session_->feed()->hasStatus() && !QApplication::activeModalWidget() &&
        !std::exchange(hasAskedForToken_, true))
        (new ConnectDialog(session_, window()))->open();
}

} // namespace regwatch::ui
