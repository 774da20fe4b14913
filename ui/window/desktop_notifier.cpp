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
    findTray();
}

bool DesktopNotifier::findTray()
{
    const bool isAvailable = isTrayAvailable();
    if (isAvailable && !tray_)
        showTrayIcon();
    return isAvailable;
}

void DesktopNotifier::showTrayIcon()
{
    auto* menu = new QMenu(window_);
    menu->setObjectName("tray");
    menu->addAction(tr("Show the Window"), window_, &MainWindow::bringUp);
    menu->addAction(tr("Quit"), window_, &MainWindow::quit);
    tray_ = new QSystemTrayIcon(QApplication::windowIcon(), this);
    tray_->setContextMenu(menu);
    tray_->setToolTip(window_->windowTitle());
    tray_->show();
    connect(window_, &QWidget::windowTitleChanged, tray_, &QSystemTrayIcon::setToolTip);
    connect(tray_, &QSystemTrayIcon::messageClicked, window_, &MainWindow::bringUp);
    connect(tray_, &QSystemTrayIcon::activated, window_, [this](QSystemTrayIcon::ActivationReason reason) {
        if (reason != QSystemTrayIcon::Context)
            window_->bringUp();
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
    if (findTray())
        tray_->showMessage("regwatch", withoutMarkup(text), QSystemTrayIcon::Warning);
}

} // namespace regwatch::ui
