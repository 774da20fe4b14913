#pragma once

#include "core/base/status.h"

#include <QSystemTrayIcon>

namespace regwatch::ui {

class LiveFeed;
class MainWindow;

/// Raises new alerts on the desktop, as notifications where there is a tray, and keeps the window's icon
/// there.
class DesktopNotifier : public QObject {
    Q_OBJECT

public:
    DesktopNotifier(const LiveFeed* feed, MainWindow* window);

    /// Replaceable, since a display for tests has no tray.
    static inline bool (*isTrayAvailable)() = &QSystemTrayIcon::isSystemTrayAvailable;
    /// Whether there is a tray, which then has our icon. At login it may come later than regwatch does.
    bool findTray();
    /// Hides the window, and tells the user that the program goes on.
    void hideInTray();

    /// Notification servers may take a message for markup, and there is no telling which do.
    static QString withoutMarkup(QString text);

signals:
    void announced(const QString& text);
    /// An alert came that was not there when the window first saw this server.
    void raised(const QString& text);

private:
    void showTrayIcon();
    void take(const Status& status);

    MainWindow* window_;
    QSystemTrayIcon* tray_ = nullptr;
    std::optional<QByteArray> newestId_; ///< empty if the server has no alerts; nothing before it has said so
};

} // namespace regwatch::ui
