#include "ui/window/panels/alert_list.h"

#include "core/text/alert_text.h"
#include "ui/format/format.h"
#include "ui/models/live_feed.h"
#include "ui/window/widgets/throttle.h"

#include <QScrollBar>

namespace regwatch::ui {

AlertList::AlertList(const LiveFeed* feed)
    : PlainTable(tr("Recent alerts"), {tr("Time"), tr("Alert")}, tr("No alerts")), feed_(feed)
{
    setSelectionMode(NoSelection);

    auto* throttle = new Throttle(this, 0ms, [this] { refresh(); });
    connect(feed, &LiveFeed::statusChanged, throttle, &Throttle::request);
    connect(feed, &LiveFeed::sourceChanged, throttle, &Throttle::request);
}

void AlertList::refresh()
{
    const QList<Alert>& alerts = feed_->status().alerts.recent;
    const QByteArray newestId = alerts.isEmpty() ? QByteArray() : alerts.last().id;
    const QByteArray known = std::exchange(newestId_, newestId);
    if (known == newestId)
        return;

    QList<QStringList> rows;
    int newRows = 0;
    for (auto alert = alerts.rbegin(); alert != alerts.rend(); ++alert) {
        if (alert->id == known)
            newRows = int(rows.size());
        QString time = format::time(alert->time);
        for (const QString& line : alertLines(*alert))
            rows.append({std::exchange(time, {}), line});
    }
    const int top = verticalScrollBar()->value();
    setRows(rows);
    verticalScrollBar()->setValue(top > 0 ? top + newRows : 0); // what is being read stays in place
}

} // namespace regwatch::ui
