#pragma once

#include "core/base/status.h"
#include "ui/window/widgets/banner.h"

class QSystemTrayIcon;

namespace regwatch::ui {

class LiveFeed;

/// Shows the latest alert until it is closed, and raises new ones on the desktop where there is a tray.
class AlertBanner : public Banner {
    Q_OBJECT

public:
    explicit AlertBanner(const LiveFeed* feed);

    /// Notification servers may take a message for markup, and there is no telling which do.
    static QString withoutMarkup(QString text);

signals:
    void missingRequested();
    void alertsRequested();
    /// An alert came that was not there when the window first saw this server.
    void raised(const QString& text);

private:
    void take(const Status& status);

    QSystemTrayIcon* tray_ = nullptr;
    std::optional<QByteArray> newestId_; ///< empty if the server has no alerts; nothing before it has said so
};

} // namespace regwatch::ui
