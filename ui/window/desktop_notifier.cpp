#include "ui/window/desktop_notifier.h"

#include "core/text/alert_text.h"
#include "ui/models/live_feed.h"
#include "ui/window/preferences.h"

#include <QApplication>
#include <QSystemTrayIcon>
#include <QWidget>

namespace regwatch::ui {

DesktopNotifier::DesktopNotifier(const LiveFeed* feed, QWidget* window) : QObject(window), window_(window)
{
    connect(feed, &LiveFeed::statusChanged, this, &DesktopNotifier::take);
    connect(feed, &LiveFeed::sourceChanged, this, [this] { newestId_.reset(); });

    if (QSystemTrayIcon::isSystemTrayAvailable()) {
        tray_ = new QSystemTrayIcon(QApplication::windowIcon(), this);
        tray_->setToolTip("regwatch");
        tray_->show();
        const auto bringUp = [this] {
            window_->setWindowState(window_->windowState() & ~Qt::WindowMinimized);
            window_->activateWindow();
        };
        connect(tray_, &QSystemTrayIcon::activated, this, bringUp);
        connect(tray_, &QSystemTrayIcon::messageClicked, this, bringUp);
    }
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
