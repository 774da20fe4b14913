#include "ui/window/dashboard.h"

#include "core/client/server_url.h"
#include "translations/language.h"
#include "ui/style/flat_style.h"
#include "ui/window/main_window.h"
#include "ui/window/menu_bar.h"
#include "ui/window/preferences.h"
#include "ui/window/session.h"

#include <QApplication>
#include <QToolTip>
#include <QUrl>

namespace regwatch::ui {

Dashboard::Dashboard(Session* session) : session_(session), desktopTheme_(themeOf(QApplication::palette()))
{
    QApplication::setWindowIcon(QIcon(":/icons/regwatch.png"));
    QApplication::setStyle(createFlatStyle());
    useTheme();
    buildWindow();
}

Dashboard::~Dashboard()
{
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
    if (window_)
        window_->saveLayout();
    window_.reset();

    const QString language = Preferences().language();
    installLanguage(language);
    QLocale::setDefault(language.isEmpty() ? QLocale::system() : QLocale(language));

    window_ = std::make_unique<MainWindow>(session_);
    connect(window_->menus(), &MenuBar::themeChosen, this, &Dashboard::useTheme);
    connect(window_->menus(), &MenuBar::languageChosen, this, &Dashboard::buildWindow, Qt::QueuedConnection);
    window_->show();
}

int runDashboard(const DashboardOptions& options)
{
    Session session(options.embedded, options.readOnly);
    if (!options.embedded)
        session.attach(parseServerUrl(options.connectUrl), options.token);
    const Dashboard dashboard(&session);
    return QCoreApplication::exec();
}

} // namespace regwatch::ui
