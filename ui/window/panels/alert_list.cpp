#include "ui/window/panels/alert_list.h"

#include "core/text/alert_text.h"
#include "ui/format/format.h"
#include "ui/models/live_feed.h"
#include "ui/style/theme.h"
#include "ui/views/flat_header.h"
#include "ui/views/row_delegate.h"
#include "ui/window/widgets/throttle.h"

#include <QPainter>
#include <QScrollBar>

namespace regwatch::ui {

AlertList::AlertList(const LiveFeed* feed) : feed_(feed)
{
    setAccessibleName(tr("Recent alerts"));
    setHeader(new FlatHeader(this));
    header()->setStretchLastSection(true);
    setItemDelegate(new RowDelegate(FlatHeader::padding, this));
    setHeaderLabels({tr("Time"), tr("Alert")});
    setFrameShape(QFrame::NoFrame);
    setRootIsDecorated(false);
    setUniformRowHeights(true);
    setSelectionMode(NoSelection);
    setColumnWidth(0, fontMetrics().height() * 10);

    auto* throttle = new Throttle(this, 0ms, [this] { refresh(); });
    connect(feed, &LiveFeed::statusChanged, throttle, &Throttle::request);
    connect(feed, &LiveFeed::sourceChanged, throttle, &Throttle::request);
}

void AlertList::refresh()
{
    const QList<Alert>& alerts = feed_->status().alerts.recent;
    const QByteArray newestId = alerts.isEmpty() ? QByteArray() : alerts.last().id;
    if (std::exchange(newestId_, newestId) == newestId)
        return;

    const int top = verticalScrollBar()->value();
    const int rowsBefore = topLevelItemCount();
    clear();
    for (auto alert = alerts.rbegin(); alert != alerts.rend(); ++alert) {
        QString time = format::time(alert->time);
        for (const QString& line : alertLines(*alert)) {
            auto* item = new QTreeWidgetItem(this, {std::exchange(time, {}), line});
            item->setToolTip(1, format::toolTip(line));
        }
    }
    doItemsLayout();
    verticalScrollBar()->setValue(top > 0 ? top + topLevelItemCount() - rowsBefore : 0);
}

void AlertList::paintEvent(QPaintEvent* event)
{
    QTreeWidget::paintEvent(event);
    if (topLevelItemCount() == 0) {
        QPainter painter(viewport());
        painter.setPen(Colors::of(palette()).dimmed);
        painter.drawText(viewport()->rect(), Qt::AlignCenter, tr("No alerts"));
    }
}

} // namespace regwatch::ui
