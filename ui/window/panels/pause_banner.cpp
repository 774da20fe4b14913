#include "ui/window/panels/pause_banner.h"

#include "ui/format/format.h"
#include "ui/models/live_feed.h"

#include <QToolButton>

namespace regwatch::ui {

PauseBanner::PauseBanner(LiveFeed* feed) : Banner(tr("Pause"))
{
    const auto refresh = [this, feed] {
        if (!feed->isPaused())
            return hide();
        const QString time = format::time(feed->toWallTime(feed->now()));
        announce(&Colors::accent, tr("Paused"),
                 tr("The view stands at %1. The server keeps running.").arg(time));
    };
    connect(addButton(tr("Resume")), &QToolButton::clicked, feed, [feed] { feed->setPaused(false); });
    connect(feed, &LiveFeed::pausedChanged, this, refresh);
    QMetaObject::invokeMethod(this, refresh,
                              Qt::QueuedConnection); // shown without a parent, it would be a window
}

} // namespace regwatch::ui
