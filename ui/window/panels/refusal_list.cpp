#include "ui/window/panels/refusal_list.h"

#include "ui/format/format.h"
#include "ui/models/live_feed.h"
#include "ui/style/theme.h"
#include "ui/views/flat_header.h"
#include "ui/views/row_delegate.h"
#include "ui/window/widgets/throttle.h"

#include <QPainter>

namespace regwatch::ui {

RefusalList::RefusalList(const LiveFeed* feed) : feed_(feed)
{
    setAccessibleName(tr("Refused requests"));
    setHeader(new FlatHeader(this));
    header()->setStretchLastSection(true);
    setItemDelegate(new RowDelegate(FlatHeader::padding, this));
    setHeaderLabels({tr("Time"), tr("Sender"), tr("HTTP Request"), tr("Register"), tr("Cause")});
    setFrameShape(QFrame::NoFrame);
    setRootIsDecorated(false);
    setUniformRowHeights(true);
    for (const auto& [column, lines] :
         {std::pair(TimeColumn, 6), {SenderColumn, 10}, {RequestColumn, 8}, {RegisterColumn, 14}})
        setColumnWidth(column, fontMetrics().height() * lines);

    connect(this, &QTreeWidget::itemActivated, this, [this](const QTreeWidgetItem* item) {
        if (const QByteArray name = item->data(RegisterColumn, Qt::UserRole).toByteArray(); !name.isEmpty())
            emit registerChosen(name);
    });
    auto* throttle = new Throttle(this, 0ms, [this] { refresh(); });
    connect(feed, &LiveFeed::statusChanged, throttle, &Throttle::request);
    connect(feed, &LiveFeed::sourceChanged, this, [this] {
        fetch_.reset();
        shownCount_ = 0;
        clear();
    });
}

void RefusalList::refresh()
{
    const Status& status = feed_->status();
    const bool isCurrent = status.refused == shownCount_ && status.uptime >= shownAt_;
    if (isCurrent || fetch_ || !feed_->source() || feed_->isPaused())
        return;
    fetch_ = std::make_unique<QObject>();
    feed_->source()->fetchRefusals(
        fetch_.get(), [this, count = status.refused, uptime = status.uptime](const auto& refusals) {
            fetch_.release()->deleteLater();
            if (!refusals)
                return;
            shownCount_ = count;
            shownAt_ = uptime;
            fill(*refusals);
        });
}

/// Reuses the rows, so that the scroll position and the keyboard's place stay.
void RefusalList::fill(const QList<Refusal>& refusals)
{
    while (topLevelItemCount() > refusals.size())
        delete topLevelItem(topLevelItemCount() - 1);
    for (int row = 0; row < refusals.size(); ++row) {
        const Refusal& refusal = refusals[row];
        QTreeWidgetItem* item = row < topLevelItemCount() ? topLevelItem(row) : new QTreeWidgetItem(this);
        const QString name = QString::fromUtf8(refusal.name);
        const QStringList cells{
            format::time(refusal.time), refusal.sender(), QString::fromUtf8(refusal.request),
            refusal.registers > 1 ? tr("%1 and %2 more").arg(name, locale().toString(refusal.registers - 1))
                                  : name,
            QString::number(refusal.status) + " · " + refusal.cause};
        for (int column = 0; column < cells.size(); ++column) {
            item->setText(column, cells[column]);
            item->setToolTip(column, format::toolTip(cells[column]));
        }
        item->setData(RegisterColumn, Qt::UserRole, refusal.name);
    }
}

void RefusalList::paintEvent(QPaintEvent* event)
{
    QTreeWidget::paintEvent(event);
    if (topLevelItemCount() == 0) {
        QPainter painter(viewport());
        painter.setPen(Colors::of(palette()).dimmed);
        painter.drawText(viewport()->rect(), Qt::AlignCenter, tr("No refused requests"));
    }
}

} // namespace regwatch::ui
