#include "ui/window/panels/refusal_list.h"

#include "ui/format/format.h"
#include "ui/models/live_feed.h"
#include "ui/window/widgets/throttle.h"

namespace regwatch::ui {

RefusalList::RefusalList(const LiveFeed* feed)
    : PlainTable(tr("Refused requests"),
                 {tr("Time"), tr("Sender"), tr("HTTP Request"), tr("Register"), tr("Cause")},
                 tr("No refused requests")),
      feed_(feed)
{
    for (const auto& [column, lines] :
         {std::pair(SenderColumn, 10), {RequestColumn, 8}, {RegisterColumn, 14}})
        setColumnWidth(column, fontMetrics().height() * lines);

    connect(this, &QTreeWidget::activated, this, [this](const QModelIndex& index) {
        if (const QByteArray name = refusals_.at(index.row()).name; !name.isEmpty())
            emit registerChosen(name);
    });
    auto* throttle = new Throttle(this, 0ms, [this] { refresh(); });
    connect(feed, &LiveFeed::statusChanged, throttle, &Throttle::request);
    connect(feed, &LiveFeed::sourceChanged, this, [this] {
        fetch_.reset();
        shownCount_ = 0;
        fill({});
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

void RefusalList::fill(const QList<Refusal>& refusals)
{
    refusals_ = refusals;
    QList<QStringList> rows;
    for (const Refusal& refusal : refusals) {
        QString names = QString::fromUtf8(refusal.name);
        if (refusal.registers > 1)
            names = tr("%1 and %2 more").arg(names, format::count(refusal.registers - 1));
        rows.append({format::time(refusal.time), refusal.sender(), QString::fromUtf8(refusal.request), names,
                     QString::number(refusal.status) + " · " + refusal.cause});
    }
    setRows(rows);
}

} // namespace regwatch::ui
