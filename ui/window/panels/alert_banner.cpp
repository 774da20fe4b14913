#include "ui/window/panels/alert_banner.h"

#include "core/text/alert_text.h"
#include "ui/format/format.h"
#include "ui/models/live_feed.h"
#include "ui/window/preferences.h"

#include <QApplication>
#include <QSystemTrayIcon>
#include <QToolButton>

namespace regwatch::ui {
namespace {

Tone toneOf(const Alert& alert)
{
    const auto has = [&](AlertGroup::Kind kind) {
        return std::ranges::find(alert.groups, kind, &AlertGroup::kind) != alert.groups.end();
    };
    if (has(AlertGroup::Kind::Silent) || has(AlertGroup::Kind::SettledDead))
        return &Colors::critical;
    return has(AlertGroup::Kind::Flapping) ? &Colors::late : &Colors::ok;
}

} // namespace

AlertBanner::AlertBanner(const LiveFeed* feed) : Banner(tr("Latest alert"))
{
    connect(addButton(tr("Show Missing")), &QToolButton::clicked, this, &AlertBanner::missingRequested);
    connect(addButton(tr("All Alerts")), &QToolButton::clicked, this, &AlertBanner::alertsRequested);
    connect(addButton(tr("Close")), &QToolButton::clicked, this, &QWidget::hide);
    connect(feed, &LiveFeed::statusChanged, this, &AlertBanner::take);
    connect(feed, &LiveFeed::sourceChanged, this, [this] {
        newestId_.reset();
        hide();
    });

    if (QSystemTrayIcon::isSystemTrayAvailable()) {
        tray_ = new QSystemTrayIcon(QApplication::windowIcon(), this);
        tray_->setToolTip("regwatch");
        tray_->show();
        const auto bringUp = [this] {
            window()->setWindowState(window()->windowState() & ~Qt::WindowMinimized);
            window()->activateWindow();
        };
        connect(tray_, &QSystemTrayIcon::activated, this, bringUp);
        connect(tray_, &QSystemTrayIcon::messageClicked, this, bringUp);
    }
}

QString AlertBanner::withoutMarkup(QString text)
{
    return text.replace('<', u'‹').replace('>', u'›').replace('&', u'＆');
}

void AlertBanner::take(const Status& status)
{
    const QList<Alert>& alerts = status.alerts.recent;
    const std::optional<QByteArray> known =
        std::exchange(newestId_, alerts.isEmpty() ? QByteArray() : alerts.last().id);
    if (alerts.isEmpty() || known == newestId_)
        return;

    announce(toneOf(alerts.last()), format::time(alerts.last().time),
             alertLines(alerts.last()).join("  ·  "));
    if (!known)
        return; // alerts from before the window saw this server raise no notification
    QStringList lines;
    for (auto alert = alerts.rbegin(); alert != alerts.rend() && alert->id != *known; ++alert)
        lines += alertLines(*alert);
    const QString text = lines.mid(0, 6).join('\n');
    emit raised(text);
    if (!Preferences().notifies())
        return;
    QApplication::alert(window());
    if (tray_)
        tray_->showMessage("regwatch", withoutMarkup(text), QSystemTrayIcon::Warning);
}

} // namespace regwatch::ui
