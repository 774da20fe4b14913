#include "ui/window/desktop_notifier.h"

#include "core/text/alert_text.h"
#include "ui/models/live_feed.h"
#include "ui/window/main_window.h"
#include "ui/window/preferences.h"

#include <QApplication>
#include <QMenu>

namespace regwatch::ui {

DesktopNotifier::DesktopNotifier(const LiveFeed* feed, MainWindow* window) : QObject(window), window_(window)
{
    connect(feed, &LiveFeed::statusChanged, this, &DesktopNotifier::take);
    connect(feed, &LiveFeed::sourceChanged, this, [this] { newestId_.reset(); });

    if (!isTrayAvailable())
        return;
    auto* menu = new QMenu(window);
    menu->setObjectName("tray");
    menu->addAction(tr("Show the Window"), window, &MainWindow::bringUp);
    menu->addAction(tr("Quit"), window, &MainWindow::quit);
    tray_ = new QSystemTrayIcon(QApplication::windowIcon(), this);
    tray_->setContextMenu(menu);
    tray_->show();
    connect(window, &QWidget::windowTitleChanged, tray_, &QSystemTrayIcon::setToolTip);
    connect(tray_, &QSystemTrayIcon::messageClicked, window, &MainWindow::bringUp);
    connect(tray_, &QSystemTrayIcon::activated, window, [window](QSystemTrayIcon::ActivationReason reason) {
        if (reason != QSystemTrayIcon::Context)
            window->bringUp();
    });
}

void DesktopNotifier::hideInTray()
{
    const QString text =
        tr("Still watching. Click this icon to see the window again, or quit from its menu.");
    window_->hide();
    tray_->showMessage("regwatch", text);
    emit announced(text);
}

QString DesktopNotifier::withoutMarkup(QString text)
{
    return text.replace('<', u'‹').replace('>', u'›').replace('&', u'＆');
}

void DesktopNotifier::take(const Status& status)
{
    const QList<Alert>& alerts = status.alerts.recent;
    const std::optional<QByteArray> known =
        std::exchange(newestId_, alerts.isEmpty() ? QByteArray() : alerts.last().id);
    // Alerts from before the window saw this server raise no notification.
    if (alerts.isEmpty() || !known || known == newestId_)
        return;

    QStringList lines;
    for (auto alert = alerts.rbegin(); alert != alerts.rend() && alert->id != *known; ++alert)
        lines += alertLines(*alert);
    const QString text = lines.mid(0, 6).join('\n');
    emit raised(text);
    if (!Preferences().notifies())
        return;
    QApplication::alert(window_);
    if (tray_)
        tray_->showMessage("regwatch", withoutMarkup(text), QSystemTrayIcon::Warning);
}

} // namespace regwatch::ui
