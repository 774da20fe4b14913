#pragma once

#include "core/base/status.h"

#include <QObject>

class QSystemTrayIcon;

namespace regwatch::ui {

class LiveFeed;

/// Raises new alerts on the desktop, as notifications where there is a tray.
class DesktopNotifier : public QObject {
    Q_OBJECT

public:
    DesktopNotifier(const LiveFeed* feed, QWidget* window);

    /// Notification servers may take a message for markup, and there is no telling which do.
    static QString withoutMarkup(QString text);

signals:
    /// An alert came that was not there when the window first saw this server.
    void raised(const QString& text);

private:
    void take(const Status& status);

    QWidget* window_;
    QSystemTrayIcon* tray_ = nullptr;
    std::optional<QByteArray> newestId_; ///< empty if the server has no alerts; nothing before it has said so
};

} // namespace regwatch::ui
