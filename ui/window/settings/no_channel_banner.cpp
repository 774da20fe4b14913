#include "ui/window/settings/no_channel_banner.h"

#include "ui/window/session.h"
#include "ui/window/settings/settings_dialog.h"

#include <QToolButton>

namespace regwatch::ui {

NoChannelBanner::NoChannelBanner(Session* session)
    : Banner(tr("Channels")), session_(session), setUp_(addButton(tr("Set Up a Channel…")))
{
    connect(setUp_, &QToolButton::clicked, this,
            [this] { (new SettingsDialog(session_, config::Table::Channel, this))->open(); });
    connect(addButton(tr("Hide")), &QToolButton::clicked, this, [this] {
        isDismissed_ = true;
        hide();
    });
    connect(session->feed(), &LiveFeed::sourceChanged, this, [this] { isDismissed_ = false; });
    connect(session, &Session::accessChanged, this, &NoChannelBanner::refresh);
}

void NoChannelBanner::refresh()
{
    const LiveFeed* feed = session_->feed();
    const bool knowsChannels = feed->hasStatus() && feed->status().branch.isEmpty();
    if (isDismissed_ || !knowsChannels || !feed->status().alerts.channels.isEmpty())
        return hide();
    setUp_->setVisible(session_->canAct());
    announce(&Colors::dimmed, tr("No channel is set"),
             tr("When something goes wrong, it shows here, but nobody will be told."));
}

} // namespace regwatch::ui
