#include "ui/window/history/availability_view.h"

#include "ui/models/live_feed.h"
#include "ui/window/charts/chart_frame.h"
#include "ui/window/history/availability_table.h"
#include "ui/window/history/uptime_look.h"
#include "ui/window/widgets/choice_buttons.h"
#include "ui/window/widgets/label.h"
#include "ui/window/widgets/layouts.h"
#include "ui/window/widgets/throttle.h"

#include <QKeyEvent>

namespace regwatch::ui {
namespace {

struct AvailabilityRange {
    Duration length;
    Duration bucket;
};
constexpr std::array<AvailabilityRange, 3> availabilityRanges{{{24h, 15min}, {7 * 24h, 2h}, {30 * 24h, 8h}}};
constexpr int mostStrips = 200;

} // namespace

AvailabilityView::AvailabilityView(const LiveFeed* feed)
    : feed_(feed), table_(new AvailabilityTable),
      ranges_(new ChoiceButtons(tr("Availability over %1"), {tr("1 day"), tr("1 week"), tr("1 month")})),
      back_(flatButton("‹ " + tr("Back"), tr("Go back to the branch above (Backspace)"))),
      csv_(flatButton(tr("Export CSV…"), tr("Export the figures of all that is in this branch"))),
      remark_(new Label({}, &Colors::dimmed)), throttle_(new Throttle(this, 0ms, [this] { fetch(); }))
{
    useSurface(this);
    QToolButton* png = flatButton(tr("Save PNG…"));
    setLayout(column({row({ranges_, back_, {}, csv_, png}, 2, {8, 4, 8, 2}),
                      {table_, 1},
                      row({{remark_, 1}, UptimeLook::makeKey()}, 6, {12, 3, 12, 3})},
                     0));

    connect(ranges_, &ChoiceButtons::chosen, this, [this] {
        childToSelect_ = table_->currentChild();
        reload();
    });
    connect(back_, &QToolButton::clicked, this, &AvailabilityView::leave);
    connect(table_, &AvailabilityTable::childChosen, this, &AvailabilityView::enter);
    connect(table_, &AvailabilityTable::readingChanged, this, &AvailabilityView::showRemark);
    connect(png, &QToolButton::clicked, this, [this] { ChartFrame::saveImage(strips()); });
    connect(csv_, &QToolButton::clicked, this, [this] {
        const Availability& shown = table_->availability();
        emit exportRequested(tr("Export Availability"), "availability",
                             availabilityCsvParts(shown.total.branch, shown.period));
    });
    connect(feed, &LiveFeed::stateChanged, throttle_, &Throttle::request);
    connect(feed, &LiveFeed::statusChanged, this, [this] {
        if (feed_->now() - fetchedAt_ >= (table_->topLevelItemCount() == 0 ? 5s : 30s))
            throttle_->request();
    });
    connect(feed, &LiveFeed::sourceChanged, this, [this] {
        request_.reset();
        path_.clear();
        reload();
    });
    reload();
}

QWidget* AvailabilityView::strips() const
{
    return table_;
}

Duration AvailabilityView::length() const
{
    return availabilityRanges.at(size_t(ranges_->choice())).length;
}

void AvailabilityView::enter(const BranchAvailability& child)
{
    if (child.leaf) {
        emit registerChosen(child.branch, length());
        return;
    }
    path_ += child.branch;
    reload();
}

void AvailabilityView::leave()
{
    if (path_.isEmpty())
        return;
    childToSelect_ = path_.takeLast();
    table_->setFocus();
    reload();
}

void AvailabilityView::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Backspace || event->key() == Qt::Key_Escape)
        leave();
    else
        QWidget::keyPressEvent(event);
}

void AvailabilityView::reload()
{
    table_->setAvailability({}, {});
    back_->setEnabled(!path_.isEmpty());
    csv_->setEnabled(false);
    remark_->setText(tr("Loading…"));
    isOutdated_ = true;
    throttle_->requestNow();
}

void AvailabilityView::fetch()
{
    if (request_ || !feed_->source() || (feed_->isOffline() && !isOutdated_))
        return;
    isOutdated_ = false;
    fetchedAt_ = feed_->now();
    const WallTime now = feed_->toWallTime(fetchedAt_);
    const AvailabilityQuery query{.branch = path_.isEmpty() ? feed_->status().branch : path_.last(),
                                  .period = {now - length(), now},
                                  .buckets =
                                      int(length() / availabilityRanges.at(size_t(ranges_->choice())).bucket),
                                  .limit = mostStrips};
    request_ = std::make_unique<QObject>();
    feed_->source()->fetchAvailability(query, request_.get(),
                                       [this](const Result<Availability>& availability) {
                                           request_.release()->deleteLater();
                                           if (isOutdated_)
                                               throttle_->requestNow();
                                           else
                                               take(availability);
                                       });
}

void AvailabilityView::take(const Result<Availability>& availability)
{
    if (!availability) {
        remark_->setTone(&Colors::late);
        return remark_->setText(tr("No history: %1").arg(availability.error().message()));
    }
    const QByteArray child = std::exchange(childToSelect_, {});
    table_->setAvailability(*availability, child.isEmpty() ? table_->currentChild() : child);
    csv_->setEnabled(!availability->children.isEmpty());
}

void AvailabilityView::showRemark()
{
    const Availability& shown = table_->availability();
    const QString reading = table_->reading();
    remark_->setTone(reading.isEmpty() ? &Colors::dimmed : nullptr);
    remark_->setText(!reading.isEmpty()         ? reading
                     : shown.children.isEmpty() ? tr("Nothing was recorded in this period.")
                     : shown.more
                         ? tr("These are the worst %1. The export has all.").arg(shown.children.size())
                         : tr("Worst first. Enter or a double click opens a row; ← and → read its strip."));
}

} // namespace regwatch::ui
