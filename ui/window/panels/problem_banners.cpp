#include "ui/window/panels/problem_banners.h"

#include "ui/format/format.h"
#include "ui/models/live_feed.h"
#include "ui/window/widgets/banner.h"
#include "ui/window/widgets/layouts.h"

#include <QToolButton>

namespace regwatch::ui {

ProblemBanners::ProblemBanners(LiveFeed* feed)
    : feed_(feed), connection_(new Banner(tr("Connection"))), store_(new Banner(tr("Store"))),
      delivery_(new Banner(tr("Delivery")))
{
    setLayout(column({connection_, store_, delivery_}, 1));

    connect(connection_->addButton(tr("Retry Now")), &QToolButton::clicked, feed, &LiveFeed::retryNow);
    connect(connection_->addButton(tr("Connect…")), &QToolButton::clicked, this,
            &ProblemBanners::connectRequested);
    connect(feed, &LiveFeed::stateChanged, this, &ProblemBanners::refresh);
    connect(feed, &LiveFeed::statusChanged, this, &ProblemBanners::refresh);
    refresh();
}

void ProblemBanners::refresh()
{
    const Status& status = feed_->status();
    describeConnection();

    if (status.storeProblem.isEmpty())
        store_->hide();
    else
        store_->announce(&Colors::critical, tr("The store is failing"), status.storeProblem);

    if (status.alerts.problem.isEmpty()) {
        delivery_->hide();
    } else {
        delivery_->announce(
            &Colors::late, tr("A channel is failing"),
            tr("%Ln alert(s) waiting: %1", nullptr, int(status.alerts.unsent)).arg(status.alerts.problem));
    }
}

void ProblemBanners::describeConnection()
{
    if (!feed_->isOffline())
        return connection_->hide();
    const std::optional<WallTime> since = feed_->staleSince();
    connection_->announce(
        &Colors::critical, since ? tr("Stale since %1").arg(format::time(*since)) : tr("Not connected"),
        tr("Retrying: %1").arg(feed_->connectionError() ? feed_->connectionError()->cause() : QString()));
}

} // namespace regwatch::ui
